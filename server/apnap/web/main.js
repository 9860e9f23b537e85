/** Starts the page: picks the screen, and hands keys to it. */

import { signedOutBar } from "./accounts/signing.js";
import { calls } from "./lobby/calls.js";
import { roomScreen } from "./lobby/room.js";
import { openCompany } from "./people/actions.js";
import { challengeBar } from "./people/challenges.js";
import { currentRoute } from "./routes.js";
import { Session } from "./session.js";
import { siteHeader } from "./site/header.js";
import { standingNotices } from "./site/notices.js";
import { pageAt } from "./site/pages.js";
import { tableKey, tableScreen } from "./table/screen.js";
import { Chat } from "./ui/chat.js";
import { closeAllDialogs, closeDialog, dialogIsOpen, drawDialogs, placeFocus } from "./ui/dialogs.js";
import { act, h, mount, redraw, startDrawing } from "./ui/dom.js";
import { guardAgainstHaste } from "./ui/haste.js";
import { drawPeek } from "./ui/peek.js";
import { capital, field, form, notify, passingNotices, textBox } from "./ui/widgets.js";

const session = new Session();
const show = mount(/** @type {Element} */ (document.getElementById("page")));
let password = "";
Chat.openCompany = (people) => openCompany(session, people);

/** @param {import("./wire/connection.js").Refusal} refusal */
function barredScreen(refusal) {
  return h("main.centred", null, h("section.panel", null,
    h("h2", null, "Apnap"),
    h("p", { role: "alert" }, capital(refusal.message)),
    refusal.code === "password" && form("stacked", () => session.connection.open(password),
      field("Server password", textBox(password, (text) => (password = text), { type: "password", autocomplete: "current-password" })),
      h("button.button.main", null, "Enter"))));
}

/** The match that the address names, once the server has sent it. */
function shownMatch() {
  const { screen, match } = currentRoute();
  return screen === "match" && session.match?.table.match === match ? session.match : null;
}

/** The page that the address names, once there is enough to draw it. */
function shownPage() {
  return session.decks.builtin.length && !session.connection.barred ? pageAt(currentRoute().screen) : undefined;
}

function currentScreen() {
  const { connection, welcome, replay } = session;
  const route = currentRoute();
  const match = shownMatch();
  if (connection.barred) return barredScreen(connection.barred);
  if (route.screen === "replay" && replay) return replay.draw();
  const page = shownPage();
  if (page && welcome) return page.draw(session, welcome, route);
  if (!match || !welcome) return h("main.centred.muted", null, "Connecting…");
  const scene = match.currentScene(connection.online && !session.paused);
  return scene ? tableScreen(match, scene, route.invite) : roomScreen(session, welcome, match, route.invite);
}

function trouble() {
  const { connection, welcome, paused } = session;
  if (welcome && !connection.online && !connection.barred && !connection.switching) return "The connection is lost. Reconnecting…";
  return paused && "The server cannot reach its storage. Play and clocks are paused until it can.";
}

function draw() {
  const problem = trouble();
  const screen = currentScreen();
  const called = calls(session);
  const challenged = challengeBar(session);
  show([
    h("div.screen", { inert: dialogIsOpen(), "data-situation": `${screen.props.class} ${screen.props.key}` },
      called, challenged, signedOutBar(session), standingNotices(), shownPage() && siteHeader(session, currentRoute().screen), screen),
    problem && h("p.banner", { role: "alert" }, problem),
    drawDialogs(),
    passingNotices(),
  ]);
  placeFocus();
  guardAgainstHaste();
  drawPeek();
  document.title = called.length ? "● Your table has begun · Apnap" : session.match?.control ? "● Your move · Apnap"
    : challenged ? "● A challenge · Apnap" : "Apnap";
}

/** @param {KeyboardEvent} event */
function keyAction(event) {
  const key = { " ": "Space", Escape: "Esc" }[event.key] ?? (event.key.length === 1 ? event.key.toUpperCase() : event.key);
  if (dialogIsOpen()) return key === "Esc" ? closeDialog : undefined;
  const { target } = event;
  if (target instanceof HTMLElement && target.matches("input:not([type=range]), textarea, select")) {
    return key === "Esc" ? () => target.blur() : undefined;
  }
  if (currentRoute().screen === "replay") return session.replay?.moves.find((move) => move.key === key)?.run;
  const match = shownMatch();
  return match ? tableKey(match, key) : undefined;
}

addEventListener("keydown", (event) => {
  const action = event.key && !(event.ctrlKey || event.metaKey || event.altKey) && keyAction(event);
  if (!action) return;
  event.preventDefault();
  act(action);
});
// At the table Space means "pass", so a button that was clicked must not keep the focus.
addEventListener("click", ({ target, detail }) => {
  if (detail && target instanceof Element) /** @type {HTMLElement | null} */ (target.closest(".table button"))?.blur();
});
addEventListener("hashchange", () => {
  closeAllDialogs();
  act(() => session.followRoute());
});
addEventListener("resize", redraw);
addEventListener("storage", () => {
  redraw();
  session.hearOtherTab();
});
addEventListener("scroll", ({ target }) => target instanceof Element && target.matches(".permanents, .stack ol") && redraw(), true);
setInterval(() => document.querySelector(".clock.running") && redraw(), 1000);

startDrawing(draw, (error) => {
  if (error instanceof TypeError) reportError(error); // a fault of ours, not a refusal
  notify(error instanceof Error ? error.message : String(error));
});
session.connection.open();
