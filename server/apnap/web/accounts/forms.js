/** Dialogs that ask for a password or a name, and those that show a secret once. */

import { closeDialog, openDialog } from "../ui/dialogs.js";
import { h } from "../ui/dom.js";
import { saveFile } from "../ui/files.js";
import { button, capital, checkBox, field, form, inputOf, mainButton, notify, textBox } from "../ui/widgets.js";
import { Refusal } from "../wire/connection.js";

/** @import { Child, Props } from "../ui/dom.js" */

const VERBATIM = { autocapitalize: "off", autocorrect: "off", spellcheck: "false" };

/** What has been typed into one dialog. */
export class Entries {
  /** @type {Record<string, string>} */
  values = {};
  revealed = false;

  /** @param {string} label @param {string} name @param {Props} [props] */
  text(label, name, props) {
    return field(label, textBox(this.values[name] ?? "", (text) => (this.values[name] = text), { name, required: true, ...VERBATIM, ...props }));
  }

  /** @param {string} label @param {string} name @param {"current" | "new"} kind */
  password(label, name, kind) {
    return this.text(label, name, { type: this.revealed ? "text" : "password", autocomplete: `${kind}-password` });
  }

  /** It goes under a new password. */
  advice() {
    return [
      h("small", null, "At least 8 characters.", !isSecureContext && " This connection is not encrypted, so choose one that you use nowhere else."),
      checkBox("Show what I type", this.revealed, (on) => (this.revealed = on)),
    ];
  }
}

/**
 * A refusal is shown in the dialog, which keeps what was typed.
 * @param {string} title @param {string} verb @param {(entries: Entries) => Child} content
 * @param {(values: Record<string, string>) => Promise<unknown>} submit @param {Child} [others] buttons beside the main one
 */
export function ask(title, verb, content, submit, others) {
  const entries = new Entries();
  let objection = "";
  let unseen = false;
  const reveal = (/** @type {HTMLElement} */ line) => {
    if (unseen) line.scrollIntoView({ block: "nearest" }); // a short screen may have it below the fold
    unseen = false;
  };
  const attempt = async () => {
    objection = "";
    try {
      await submit(entries.values);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      [objection, unseen] = [capital(error.message), true];
    }
  };
  let focused = false;
  const drawn = (/** @type {HTMLElement} */ fields) => {
    if (!focused) /** @type {HTMLElement | null} */ (fields.querySelector(".field input"))?.focus();
    focused = true;
  };
  openDialog(title, () => form("stacked", attempt,
    h("div.stacked", { drawn }, content(entries)),
    objection && h("p.bad", { role: "alert", drawn: reveal }, objection),
    h("div.buttons", null, others, h("button.button.main", null, verb))), { sticky: true });
}

/** @param {string} label @param {string} secret @param {Child} explanation @param {string} file what a saved copy says */
export function showSecret(label, secret, explanation, file) {
  const copy = () => navigator.clipboard.writeText(secret).then(() => notify("It is copied."));
  const onfocus = (/** @type {Event} */ event) => inputOf(event).select();
  openDialog(`Keep this ${label.toLowerCase()}`, () => [
    explanation,
    field(label, h("input.secret", { value: secret, readonly: true, onfocus })),
    h("div.buttons", null,
      navigator.clipboard && button("Copy", copy),
      button("Save as a file", () => saveFile(`apnap-${label.toLowerCase().replace(" ", "-")}.txt`, `${file}\n`)),
      mainButton("I have kept it", closeDialog)),
  ], { sticky: true });
}

/** @param {string} name @param {string} code */
export function showRecoveryCode(name, code) {
  showSecret("Recovery code", code,
    h("p", null, "If you forget your password, this code is the only way back in. It works once, and is shown only now. Any earlier code no longer works."),
    `The recovery code of ${name} at ${location.origin}: ${code}`);
}
