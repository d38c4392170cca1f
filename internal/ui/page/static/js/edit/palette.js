// The one dialog of the editor: a list to search, which can also take a text that it does not have.
import { clamp, el } from '../dom.js';
import { icon } from '../icons.js';
import { emblem } from './symbols.js';

/** @typedef {{name: string, group?: string, doc?: string, note?: string, family?: string}} Choice */

const mostShown = 200;

/**
 * Returns the choices that have every word, those whose names fit best first.
 * @template {Choice} T
 * @param {T[]} choices
 * @param {string} query
 */
function search(choices, query) {
  const fold = (/** @type {string} */ text) => text.toLowerCase().replaceAll('_', ' ');
  const wanted = fold(query);
  const rank = (/** @type {T} */ { name, group = '', doc = '', note = '' }) => {
    const has = (/** @type {string} */ text) => wanted.split(/\s+/).every((word) => fold(text).includes(word));
    return [fold(name) === wanted, fold(name).startsWith(wanted), has(name), has(`${name} ${group} ${note}`), has(`${name} ${doc}`)].indexOf(true);
  };
  return choices.map((choice) => ({ choice, rank: rank(choice) })).filter((found) => found.rank >= 0).sort((a, b) => a.rank - b.rank).map(({ choice }) => choice);
}

/**
 * Asks the user to choose. The answer is undefined if they do not.
 * @template {Choice} T
 * @param {string} title
 * @param {T[]} choices
 * @param {{typed?: (text: string) => T, start?: string, hint?: string, at?: {x: number, y: number}}} options makes a choice of any text; the text to start with; what is being asked for; where a menu opens
 * @returns {Promise<T | undefined>}
 */
export function pick(title, choices, { typed, start = '', hint = '', at } = {}) {
  const input = el('input', { role: 'combobox', 'aria-label': title, 'aria-controls': 'palette-list', 'aria-expanded': 'true', placeholder: choices.length > 0 ? 'Search' : 'Type a name', autocomplete: 'off', spellcheck: 'false' });
  const list = el('div', { id: 'palette-list', role: 'listbox', 'aria-label': title, tabindex: -1 });
  const about = el('p', { class: 'about' });
  const dialog = el('dialog', { id: 'palette', class: at ? 'menu' : '', 'aria-label': title }, el('h2', {}, title), el('label', {}, icon(choices.length > 0 ? 'search' : 'twist'), input), list, about);
  /** @type {{choice: T, row: HTMLElement}[]} */
  let shown = [];
  let active = 0;

  const activate = (/** @type {number} */ index) => {
    active = clamp(index, 0, shown.length - 1);
    shown.forEach(({ row }, i) => { row.ariaSelected = String(i === active); });
    input.setAttribute('aria-activedescendant', shown[active]?.row.id ?? '');
    about.textContent = shown[active]?.choice.doc ?? hint;
  };
  return new Promise((resolve) => {
    const end = (/** @type {T | undefined} */ choice) => {
      dialog.close();
      dialog.remove();
      resolve(choice);
    };
    const fill = () => {
      const query = input.value.trim();
      const found = [...(query ? search(choices, query) : choices).slice(0, mostShown), ...query && typed ? [typed(query)] : []];
      shown = found.map((choice, i) => {
        const row = el('div', { id: `choice-${i}`, role: 'option' }, choice.family ? emblem(choice.family) : '', el('b', {}, choice.name),
          el('span', { class: 'cut' }, at ? '' : choice.doc ?? ''), el('small', {}, choice.note ?? (query ? choice.group ?? '' : '')));
        row.onclick = () => end(choice);
        row.onpointermove = () => activate(i);
        return { choice, row };
      });
      list.replaceChildren(...shown.flatMap(({ choice, row }, i) => (!query && choice.group && choice.group !== found[i - 1]?.group ? [el('h3', { role: 'presentation' }, choice.group), row] : [row])));
      if (found.length === 0 && query) list.append(el('p', { class: 'hint' }, 'Nothing matches.'));
      list.scrollTop = 0;
      activate(0);
    };
    dialog.onkeydown = (event) => {
      event.stopPropagation();
      const by = { ArrowDown: 1, ArrowUp: -1, PageDown: 10, PageUp: -10 }[event.key];
      if (by) {
        activate(active + by);
        shown[active]?.row.scrollIntoView({ block: 'nearest' });
      } else if (event.key === 'Escape') end(undefined);
      else if (event.key !== 'Enter' || event.isComposing) return;
      else if (shown[active]) end(shown[active].choice);
      event.preventDefault();
    };
    dialog.oncancel = () => end(undefined);
    dialog.onpointerdown = ({ target }) => target === dialog && end(undefined);
    input.oninput = fill;
    input.value = start;
    about.hidden = Boolean(at) || !(hint || choices.some(({ doc }) => doc));
    fill();
    document.body.appendChild(dialog).showModal();
    input.select();
    if (!at) return;
    dialog.style.left = `${Math.min(at.x, innerWidth - dialog.offsetWidth - 8)}px`;
    dialog.style.top = `${Math.max(Math.min(at.y, innerHeight - dialog.offsetHeight - 8), 8)}px`;
  });
}

/** @type {(title: string, start: string) => Promise<string | undefined>} asks for a name */
export const ask = async (title, start) => (await pick(title, [], { start, typed: (name) => ({ name, note: 'Enter' }) }))?.name;
