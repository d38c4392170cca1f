// Making elements. Strings only ever become text.

/**
 * Returns an element that index.html has.
 * @param {string} id
 */
export function byId(id) {
  const element = document.getElementById(id);
  if (!element) throw new Error(`the page has no #${id}`);
  return element;
}

/**
 * @template {keyof HTMLElementTagNameMap} T
 * @param {T} tag
 * @param {Record<string, string | number>} attributes
 * @param {(Node | string)[]} children
 */
export function el(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  element.append(...children);
  return element;
}

/**
 * Leaves equal text alone, so that a selection in it lasts and nothing is laid out again.
 * @param {Element} element
 * @param {string} text
 */
export function setText(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

/** @type {WeakMap<Element, string>} */
const drawnFrom = new WeakMap();

/**
 * Makes an element's children anew, unless the data is what they were made from.
 * @param {Element} element
 * @param {unknown} data
 * @param {() => (Node | string)[]} make
 */
export function fill(element, data, make) {
  const text = JSON.stringify([data]);
  if (drawnFrom.get(element) === text) return;
  drawnFrom.set(element, text);
  element.replaceChildren(...make());
}

/**
 * Gives a list one child for each item and keeps those that it has, so that
 * focus, and a click that has begun, outlast a frame.
 * @param {Element} list
 * @param {number} count
 * @param {() => HTMLElement} make
 */
export function resize(list, count, make) {
  while (list.children.length > count) list.lastElementChild?.remove();
  while (list.children.length < count) list.append(make());
  return /** @type {HTMLElement[]} */ ([...list.children]);
}

/** @param {number} share from 0 to 1 */
export function bar(share) {
  const part = el('i');
  part.style.width = `${share * 100}%`;
  return el('div', { class: 'bar' }, part);
}

/**
 * Handles keys while an element has the focus, ahead of the page's shortcuts.
 * @param {HTMLElement} element
 * @param {Record<string, (event: KeyboardEvent) => void>} handlers by KeyboardEvent.key
 */
export function onKeys(element, handlers) {
  element.addEventListener('keydown', (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey || !Object.hasOwn(handlers, event.key)) return;
    event.preventDefault();
    handlers[event.key](event);
  });
}

/**
 * @param {number} value
 * @param {number} low
 * @param {number} high
 */
export const clamp = (value, low, high) => Math.max(low, Math.min(high, value));
