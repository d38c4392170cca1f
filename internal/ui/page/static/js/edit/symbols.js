// The editor's icons, on the page's grid of 16, and its buttons.
import { el } from '../dom.js';
import { picture } from '../icons.js';

/** @type {Record<string, string>} */
const paths = {
  choice: 'M5.3 5.6A2.7 2.7 0 1 1 8 8.3v1.4M8 12.7v.01',
  series: 'M2.5 8h11M9.5 4l4 4l-4 4',
  decorator: 'M8 2.5L13.5 8L8 13.5L2.5 8z',
  test: 'M3.5 6h9M3.5 10h9',
  work: 'M9 2L4 9h4l-1 5l5-7H8z',
  mode: 'M8 2.5a5.5 5.5 0 1 0 0 11a5.5 5.5 0 0 0 0-11M8 7a1 1 0 1 0 0 2a1 1 0 0 0 0-2',
  transition: 'M3 12.5V9a3 3 0 0 1 3-3h7M10 3l3 3l-3 3',
  entry: 'M5.5 5.5h5v5h-5z',
  group: 'M3 4.5h10M3 8h10M3 11.5h6',
  file: 'M4 2h5l3.5 3.5V14H4zM9 2v3.5h3.5',
  hole: 'M8 4v8M4 8h8',
  broken: 'M8 3.5V9M8 12v.01',
  program: 'M6 1.5h4v3H6zM1.5 11.5h4v3h-4zM10.5 11.5h4v3h-4zM8 4.5V8M3.5 11.5V8h9v3.5',
  creature: 'M3 2.5L5.5 5h5L13 2.5V9a5 5 0 0 1-10 0zM6 8.5v.01M10 8.5v.01',
  species: 'M3 13C2 6 6 3 13 3c0 7-3 10-8 9M3 13l6-6',
  scenario: 'M2 4l4-1.5L10 4l4-1.5V12l-4 1.5L6 12l-4 1.5zM6 2.5V12M10 4v9.5',
  add: 'M8 3v10M3 8h10',
  less: 'M3 8h10',
  wrap: 'M5 2.5H2.5v11H5M11 2.5h2.5v11H11M6.5 6.5h3v3h-3z',
  change: 'M2.5 5.5h10M10 3l2.5 2.5L10 8M13.5 10.5h-10M6 8l-2.5 2.5L6 13',
  duplicate: 'M6 6h7.5v7.5H6zM10 3.5v-1H2.5V10h1',
  delete: 'M2.5 4.5h11M6 4.5v-2h4v2M4 4.5l.7 9h6.6l.7-9',
  more: 'M3.5 8v.01M8 8v.01M12.5 8v.01',
  undo: 'M5.5 3L2.5 6l3 3M2.5 6H10a3.5 3.5 0 0 1 0 7H7',
  redo: 'M10.5 3l3 3l-3 3M13.5 6H6a3.5 3.5 0 0 0 0 7h3',
  compare: 'M2 8h4c2 0 2-4 4-4h4M6 8c2 0 2 4 4 4h4',
  keep: 'M6 2h4M6.5 2v4.5L3 13.5h10L9.5 6.5V2M4.8 10h6.4',
  clear: 'M5 5l6 6m0-6l-6 6',
  braces: 'M6 3C3 3 5.5 8 2.5 8C5.5 8 3 13 6 13M10 3c3 0 .5 5 3.5 5c-3 0-.5 5-3.5 5',
  fit: 'M2.5 6V2.5H6M10 2.5h3.5V6M13.5 10v3.5H10M6 13.5H2.5V10',
};

/** @param {string} name */
export const symbol = (name) => picture(paths[name] ?? paths.file, { class: 'icon', viewBox: '0 0 16 16' });

/** @param {string} family is shown by a shape and a colour */
export const emblem = (family) => el('span', { class: 'emblem', 'data-family': family }, symbol(family));

/**
 * @param {string} name
 * @param {string} shape of its icon, or "" for none
 * @param {(event: MouseEvent) => unknown} act
 * @param {{keys?: string, bare?: boolean}} options the keys that do the same; whether the icon stands alone
 */
export function button(name, shape, act, { keys = '', bare = false } = {}) {
  const made = el('button', { type: 'button', class: bare ? 'quiet square' : 'quiet', 'aria-label': name, title: keys ? `${name} (${keys})` : name }, shape && symbol(shape), bare ? '' : name);
  made.onclick = act;
  return made;
}
