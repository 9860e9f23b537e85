/**
 * The second half of a double click or a double key press must not act on what the first half
 * brought up. A part of the page names what it is showing in `data-situation`. For a moment after
 * any of those changes, the spot last clicked is covered and the key last pressed is dead; other
 * spots and keys work at once.
 */

const SETTLING_MS = 450;

const shield = /** @type {HTMLElement} */ (document.getElementById("shield"));
let situation = "";
let lastKey = "";
let timer = 0;

/** To be called after each drawing. */
export function guardAgainstHaste() {
  const now = [...document.querySelectorAll("[data-situation]")].map((part) => part.getAttribute("data-situation")).join("\n");
  if (now === situation) return;
  situation = now;
  shield.hidden = false;
  clearTimeout(timer);
  timer = setTimeout(() => (shield.hidden = true), SETTLING_MS);
}

addEventListener("click", ({ clientX, clientY, detail }) => {
  if (!detail) return; // made by a key
  lastKey = "";
  shield.style.translate = `${clientX}px ${clientY}px`;
}, true);

// Nor may the covered click take the focus, or select text.
shield.addEventListener("mousedown", (event) => event.preventDefault());

addEventListener("keydown", (event) => {
  const { key, target, repeat } = event;
  const typing = target instanceof Element && target.matches("input, textarea, select");
  const acts = key === "Escape" || key === "Enter" || (!typing && key?.length === 1);
  const again = key === lastKey && (!shield.hidden || (repeat && !typing));
  lastKey = key;
  shield.style.translate = "";
  if (!acts || !again) return;
  event.preventDefault();
  event.stopImmediatePropagation();
}, true);
