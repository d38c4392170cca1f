// The page's shortcuts, and the help sheet that lists them.
import { byId, el } from './dom.js';

/** @type {Map<string, (key: string) => void>} */
const actions = new Map();
/** @type {Map<string, HTMLElement[]>} the sheet's lines, by group */
const sheet = new Map();

/**
 * Lists keys on the help sheet.
 * @param {string} group
 * @param {string[]} keys
 * @param {string} meaning
 */
export function describe(group, keys, meaning) {
  sheet.set(group, [...sheet.get(group) ?? [], el('dt', {}, ...keys.map((key) => el('kbd', {}, key))), el('dd', {}, meaning)]);
}

/**
 * Binds keys, as the sheet names them, wherever the focus is, unless it is in a field.
 * @param {string} group
 * @param {Record<string, (key: string) => void>} bindings
 * @param {string} meaning
 * @param {string[]} shown
 */
export function shortcut(group, bindings, meaning, shown = Object.keys(bindings)) {
  describe(group, shown, meaning);
  for (const [key, action] of Object.entries(bindings)) actions.set(key, action);
}

/** @type {Record<string, string>} */
const names = { ' ': 'Space', Escape: 'Esc', '=': '+' };

export function startKeys() {
  const help = /** @type {HTMLDialogElement} */ (byId('help'));
  const open = () => {
    byId('help-keys').replaceChildren(...[...sheet].map(([group, lines]) => el('section', {}, el('h3', {}, group), el('dl', {}, ...lines))));
    help.showModal();
  };
  byId('help-open').onclick = open;
  byId('help-close').onclick = () => help.close();
  shortcut('Page', { '?': open }, 'This sheet');
  describe('Page', ['Tab'], 'The next part of the page');

  // Space presses a control only if Tab has led there. After a click it plays, and does not click again.
  let tabbed = false;
  const spaceIsOurs = (/** @type {Element} */ target) => !(tabbed && target.matches('button, select, input'));
  document.addEventListener('pointerdown', () => { tabbed = false; }, true);

  document.addEventListener('keydown', (event) => {
    const { target } = event;
    tabbed ||= event.key === 'Tab';
    if (event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey || help.open || !(target instanceof Element)) return;
    const key = names[event.key] ?? event.key.toUpperCase();
    if (target.matches('input:not([type="checkbox"])')) {
      if (key === 'Esc') byId('map').focus();
    } else if (actions.has(key) && (key !== 'Space' || spaceIsOurs(target))) {
      event.preventDefault();
      actions.get(key)?.(key);
    }
  });
}
