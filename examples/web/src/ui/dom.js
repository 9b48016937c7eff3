// Views describe the page with `h`, and `render` changes only what differs, so that focus and
// running animations survive an update. A string always becomes a text node, never markup.

/**
 * @typedef {object} Special
 * @property {string | number} [key] Tells siblings apart. A new key makes a new element.
 * @property {Record<string, string | number>} [vars] CSS custom properties.
 * @property {(element: any) => void} [created] Called once the element is in the page.
 *
 * @typedef {Special & Record<string, unknown>} Props Attributes, and handlers such as `onclick`.
 * @typedef {{ selector: string, props: Props, children: Child[] }} View
 * @typedef {View | string | number | false | null | undefined} Leaf
 * @typedef {Leaf | Leaf[]} Child
 */

const LIVE_PROPERTIES = ["value", "checked"];

/** @type {WeakMap<Node, View>} */
const drawnAs = new WeakMap();

/**
 * @param {string} selector A tag and its classes, as in `button.primary`.
 * @param {Props} props
 * @param {...Child} children
 * @returns {View}
 */
export function h(selector, props = {}, ...children) {
  return { selector, props, children };
}

/**
 * @param {Element} parent
 * @param {Child[]} children
 */
export function render(parent, children) {
  // An element that no view drew is left where it is.
  const spare = [...parent.childNodes].filter((node) => node instanceof Text || drawnAs.has(node));
  const nodes = children.flat().flatMap((child) => {
    if (!child && child !== 0) return [];
    const index = spare.findIndex((node) => fits(node, child));
    const [node] = index < 0 ? [] : spare.splice(index, 1);
    return typeof child === "object" ? drawElement(node, child) : drawText(node, String(child));
  });
  for (const node of spare) node.remove();
  nodes.forEach((node, index) => {
    const present = parent.childNodes[index] ?? null;
    if (present !== node) parent.insertBefore(node, present);
  });
}

/**
 * @param {Node} node
 * @param {View | string | number} child
 */
function fits(node, child) {
  if (typeof child !== "object") return node instanceof Text;
  const old = drawnAs.get(node);
  return old?.selector === child.selector && old.props.key === child.props.key;
}

/**
 * @param {Node | undefined} old
 * @param {string} text
 * @returns {Node}
 */
function drawText(old, text) {
  const node = old ?? new Text();
  if (node.nodeValue !== text) node.nodeValue = text;
  return node;
}

/**
 * @param {Node | undefined} old
 * @param {View} view
 * @returns {Node}
 */
function drawElement(old, view) {
  const element = old instanceof HTMLElement ? old : create(view);
  const { key, created, vars = {}, ...props } = view.props;
  render(element, view.children);
  for (const name in drawnAs.get(element)?.props)
    if (!(name in view.props)) set(element, name, null);
  for (const [name, value] of Object.entries(props)) set(element, name, value);
  for (const [name, value] of Object.entries(vars))
    element.style.setProperty(`--${name}`, `${value}`);
  drawnAs.set(element, view);
  return element;
}

/** @param {View} view */
function create({ selector, props }) {
  const [tag = "", ...classes] = selector.split(".");
  const element = document.createElement(tag);
  element.classList.add(...classes);
  queueMicrotask(() => props.created?.(element));
  return element;
}

/**
 * @param {HTMLElement} element
 * @param {string} name
 * @param {unknown} value
 */
function set(element, name, value) {
  if (name.startsWith("on") || LIVE_PROPERTIES.includes(name)) {
    if (Reflect.get(element, name) !== value) Reflect.set(element, name, value);
  } else if (value == null || (value === false && !name.startsWith("aria-"))) {
    element.removeAttribute(name);
  } else if (element.getAttribute(name) !== String(value)) {
    element.setAttribute(name, String(value));
  }
}
