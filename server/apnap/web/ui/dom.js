/**
 * Screens are functions from state to a tree of `h(...)`. Drawing patches the page to match the
 * tree, so focus, scrolling and hovering survive. Strings only ever become text nodes.
 */

/**
 * @typedef {HTMLElement | SVGElement} Tag
 * @typedef {Record<string, any>} Props attributes and `on...` handlers; also `key` (identity among
 *   siblings), `class` (a list, falsy entries skipped), `style` (by CSS name) and `drawn(element)`
 * @typedef {{tag: string, props: Props, children: Tree[], text?: string, node?: Node}} Tree
 * @typedef {Tree | string | number | false | null | undefined | Children} Child
 * @typedef {Array<Child>} Children
 */

const SVG_TAGS = new Set(["svg", "path", "circle", "g"]);
const LIVE_PROPERTIES = new Set(["value", "checked"]);

/** @type {(() => void)[]} */
let afterwards = [];
let drawPage = () => {};
/** @type {(error: unknown) => void} */
let report = reportError;
let scheduled = false;

/** @param {string} selector as in "div.card.tapped" @param {Props | null} [props] @param {Children} children @returns {Tree} */
export function h(selector, props, ...children) {
  const [tag, ...classes] = selector.split(".");
  const all = [...classes, ...(props?.class ?? [])].filter(Boolean).join(" ");
  return { tag, props: { ...props, class: all || undefined }, children: flatten(children, []) };
}

/** @param {Children} children @param {Tree[]} into */
function flatten(children, into) {
  for (const child of children) {
    if (Array.isArray(child)) flatten(child, into);
    else if (child && typeof child === "object") into.push(child);
    else if (child || child === 0) into.push({ tag: "", props: {}, children: [], text: String(child) });
  }
  return into;
}

/** @param {Tree} tree */
const identity = ({ tag, props }) => `${tag} ${props.key ?? props.class?.split(" ", 1)[0]}`;

/** @param {Node} parent @param {Tree[]} before @param {Tree[]} after */
function patchChildren(parent, before, after) {
  /** @type {Map<string, Tree[]>} */
  const spare = new Map();
  for (const old of before) {
    if (!spare.get(identity(old))?.push(old)) spare.set(identity(old), [old]);
  }
  const reused = after.map((tree) => spare.get(identity(tree))?.shift());
  for (const old of [...spare.values()].flat()) parent.removeChild(/** @type {Node} */ (old.node));
  let cursor = parent.firstChild;
  after.forEach((tree, index) => {
    const node = patch(reused[index], tree);
    if (node === cursor) cursor = node.nextSibling;
    else parent.insertBefore(node, cursor);
  });
}

/** @param {Tree | undefined} old @param {Tree} tree @returns {Node} */
function patch(old, tree) {
  if (old === tree && tree.node) return tree.node;
  if (tree.text !== undefined) {
    tree.node = old?.node ?? document.createTextNode("");
    if (old?.text !== tree.text) tree.node.nodeValue = tree.text;
    return tree.node;
  }
  const space = SVG_TAGS.has(tree.tag) ? "2000/svg" : "1999/xhtml";
  const element = /** @type {Tag} */ (old?.node ?? document.createElementNS(`http://www.w3.org/${space}`, tree.tag));
  tree.node = element;
  patchChildren(element, old?.children ?? [], tree.children);
  for (const name in { ...old?.props, ...tree.props }) setProp(element, name, old?.props[name], tree.props[name]);
  return element;
}

/** @param {Tag} element @param {string} name @param {any} was @param {any} value */
function setProp(element, name, was, value) {
  if (LIVE_PROPERTIES.has(name)) {
    if (Reflect.get(element, name) !== value) Reflect.set(element, name, value);
  } else if (name === "drawn") {
    if (value) afterwards.push(() => value(element));
  } else if (was === value || name === "key") {
    return;
  } else if (name.startsWith("on")) {
    Reflect.set(element, name, value ? (/** @type {Event} */ event) => handle(element, event, value) : null);
  } else if (name === "style") {
    for (const property in { ...was, ...value }) element.style.setProperty(property, value?.[property] ?? "");
  } else if (value === undefined || value === null || value === false) {
    element.removeAttribute(name);
  } else {
    element.setAttribute(name, value === true ? "" : value);
  }
}

/**
 * A button or form whose request is still on its way does not make another.
 * @param {Tag} element @param {Event} event @param {(event: Event) => unknown} handler
 */
function handle(element, event, handler) {
  const once = event.type === "click" || event.type === "submit";
  if (once && element.hasAttribute("aria-disabled")) return event.preventDefault();
  act(async () => {
    const result = handler(event);
    if (!once || !(result instanceof Promise)) return result;
    element.setAttribute("aria-disabled", "true");
    await result.finally(() => element.removeAttribute("aria-disabled"));
  });
}

/** Gives a function that makes `root` hold what it is given. @param {Element} root */
export function mount(root) {
  /** @type {Tree[]} */
  let shown = [];
  return (/** @type {Child} */ content) => {
    const before = shown;
    patchChildren(root, before, (shown = flatten([content], [])));
    const calls = afterwards;
    afterwards = [];
    for (const call of calls) call();
  };
}

/** @param {() => void} draw draws the whole page @param {(error: unknown) => void} failed */
export function startDrawing(draw, failed) {
  drawPage = draw;
  report = failed;
  redraw();
}

/** Draws the page soon; many calls in a row cost one drawing. */
export function redraw() {
  if (scheduled) return;
  scheduled = true;
  setTimeout(() => {
    scheduled = false;
    drawPage();
  });
}

/** Runs an action, reports its failure, and shows what it changed. @param {() => unknown} action */
export async function act(action) {
  try {
    redraw();
    await action();
  } catch (error) {
    report(error);
  }
  redraw();
}
