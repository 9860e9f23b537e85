/** A rating, match by match. */

import { h } from "../ui/dom.js";
import { when } from "./parts.js";

const FIRST_RATING = 1500;
const ROUND_TO = 50;

/** @param {[number, number][]} points times and ratings, the oldest first @param {number} matches played in all, which may be more */
export function ratingGraph(points, matches) {
  const ratings = [...(matches === points.length ? [FIRST_RATING] : []), ...points.map(([, rating]) => rating)];
  if (ratings.length < 2) return null;
  const low = ROUND_TO * Math.floor((Math.min(...ratings) - 1) / ROUND_TO);
  const high = ROUND_TO * Math.ceil((Math.max(...ratings) + 1) / ROUND_TO);
  const line = ratings.map((rating, n) => `${(100 * n) / (ratings.length - 1)},${(100 * (high - rating)) / (high - low)}`).join(" ");
  const [first, last] = [points[0], points[points.length - 1]];
  return h("div.graph", { role: "img", "aria-label": `From ${ratings[0]} to ${last[1]}, and at best ${Math.max(...ratings)}` },
    h("div.scale", null, [high, (high + low) / 2, low].map((mark) => h("small", null, mark))),
    h("svg", { viewBox: "0 0 100 100", preserveAspectRatio: "none" },
      h("path.grid", { d: "M0,0H100M0,50H100M0,100H100" }),
      h("path.under", { d: `M0,100 ${line} 100,100` }),
      h("path.course", { d: `M${line}` })),
    h("div.dates", null, [first, last].map(([time]) => h("small", null, when(time)))));
}
