/** The bar that says what is being asked, with its buttons, and the panel above it. */

import { h } from "../ui/dom.js";
import { peek } from "../ui/peek.js";
import { button, capital } from "../ui/widgets.js";
import { CANCEL, NOBODY } from "../wire/records.js";
import { closeUp } from "./pieces.js";

/**
 * @import { Action, Control } from "../decisions/control.js"
 * @import { Child } from "../ui/dom.js"
 * @import { Match } from "./match.js"
 * @import { Scene } from "./scene.js"
 */

/** @param {Match} match @returns {Action[]} */
export function actionsOf(match) {
  const { control } = match;
  if (!control) return match.passingTurn === NOBODY ? [] : [{ label: "Stop passing", key: "Esc", run: () => match.setFlow({}) }];
  const cancel = { label: "Cancel", key: "Esc", run: () => control.host.answer([CANCEL]) };
  return [...(control.decision.cancellable ? [cancel] : []), ...control.actions()];
}

/** @param {Action} action */
export function actionButton({ label, key, run, disabled }) {
  return button([h("span.label", null, label), key && h("kbd", { "aria-hidden": "true" }, key)], run, {
    key: key ?? "", class: [key === "Space" && "main"], disabled, "aria-keyshortcuts": key === "Esc" ? "Escape" : key,
  });
}

/** @param {Scene} scene @param {Control} control */
function source(scene, control) {
  const object = scene.view.objects.get(control.decision.source);
  return object && h("span.source.mention", peek(() => closeUp(scene, object)), scene.nameOf(object.id));
}

/** Whose decision it is, if the viewer controls another player (723.5). @param {Scene} scene @param {Control} control */
function behalf(scene, { decision }) {
  return decision.acts_for !== NOBODY && ["For ", scene.named(decision.acts_for), ": "];
}

/** @param {Control} control */
export function tray(control) {
  const content = control.panel();
  if (!content) return null;
  const menu = ["priority", "pay"].includes(control.decision.kind);
  const fold = () => (menu ? control.escape() : (control.folded = !control.folded));
  return h("section.tray", { class: [control.folded && "folded", menu && "menu"], "aria-label": "Choices", "data-situation": control.folded ? "folded" : "tray" },
    h("header", null,
      h("b", null, menu ? "Choose what to do" : control.prompt()),
      button(menu ? "Close" : control.folded ? "Show the choices" : "See the board", fold, { class: ["quiet"] })),
    !control.folded && content);
}

/** @param {Match} match @param {Scene} scene @returns {Child} */
function idleText(match, scene) {
  if (scene.view.result) return "The game is over.";
  const waiting = scene.waiting === NOBODY ? "Waiting…" : ["Waiting for ", scene.named(scene.waiting), "…"];
  if (match.seat === NOBODY) return ["You are watching. ", waiting];
  if (scene.waiting === match.seat) return ["Pausing, so that nobody can tell what you hold…"];
  return [scene.view.players[match.seat].lost && "You are out of this game. ", waiting];
}

/** @param {Match} match @param {Scene} scene */
export function prompt(match, scene) {
  const { control } = match;
  const pending = control && !match.answered;
  const props = { class: [control && "asking"], "data-decision": pending && control.decision.kind, "data-number": match.number, "data-situation": match.situation };
  return h("div.prompt", props,
    control && source(scene, control),
    h("div.question", { "aria-live": "polite", tabindex: 0 },
      h("strong", null, control ? [behalf(scene, control), control.prompt()] : idleText(match, scene)),
      match.objection ? h("span.objection", { role: "alert" }, scene.prose(capital(match.objection))) : h("span.hint", null, control?.hint())),
    h("div.buttons", null, actionsOf(match).map(actionButton)));
}
