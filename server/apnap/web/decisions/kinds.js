/** The control for each kind of decision. */

import { Choice, Confirm, Mulligan, Ordering } from "./choosing.js";
import { Attack, Block } from "./combat.js";
import { Naming } from "./naming.js";
import { Division, NumberChoice } from "./numbers.js";
import { Payment, Priority } from "./priority.js";

/** @type {Record<string, typeof import("./control.js").Control>} */
export const CONTROLS = {
  priority: Priority,
  mulligan: Mulligan,
  confirm: Confirm,
  mode: Choice,
  target: Choice,
  choose: Choice,
  order: Ordering,
  number: NumberChoice,
  divide: Division,
  attack: Attack,
  block: Block,
  pay: Payment,
};

/** @param {import("../wire/records.js").Decision} decision */
export function controlFor({ kind, topic }) {
  return topic === "name" ? Naming : CONTROLS[kind];
}
