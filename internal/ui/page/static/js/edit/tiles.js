// What a row of the outline and a box of the diagram have in common: their parts, and their live state.
/** @import { Item } from './items.js' */
import { el, fill } from '../dom.js';
import { icon } from '../icons.js';
import { resultOf, statusIcon, statusOf, withValues } from '../status.js';
import { placeOf } from './live.js';
import { session } from './session.js';
import { emblem } from './symbols.js';

/** @typedef {{item: Item, element: HTMLElement, live: HTMLElement}} Tile */

/** @type {Set<string>} the keys of items whose children are not shown */
export const folded = new Set();

/** @type {(item: Item) => Item[]} */
export const shownChildren = (item) => (folded.has(item.key) ? [] : item.children);

/** @type {(item: Item, id: string, className: string, label?: string) => Tile} */
export function tileOf(item, id, className, label = item.label) {
  const worst = item.findings.find(({ severity }) => severity === 'error') ?? item.findings[0];
  const line = item.value && !item.value.from ? item.value.line : -1;
  const live = el('span', { class: 'live' });
  const element = el('div', { id, class: `tile ${className}`, role: 'treeitem', 'data-id': item.id, 'data-type': item.type, 'data-family': item.family, title: [item.title, item.label].join(' ').trim() },
    item.type === 'group' ? '' : emblem(item.type === 'file' ? item.kind : item.family),
    item.title && el('b', { class: 'cut' }, item.title),
    item.type === 'group' ? el('small', {}, String(item.children.length || '')) : label && el('code', { class: 'cut' }, label),
    item.tag ? el('small', { class: 'tag cut' }, item.tag) : '',
    item.value?.from && item.type === 'entry' ? el('small', { class: 'origin' }, `from ${item.value.from}`) : '',
    worst ? el('span', { class: `badge ${worst.severity}`, title: item.findings.map(({ message }) => message).join('\n') }, icon(worst.severity), el('span', {}, worst.code)) : '',
    live);
  if (item.children.length > 0) element.ariaExpanded = String(!folded.has(item.key));
  if (item.type !== 'group' && session.doc?.findings.some(({ dead: [first, last] }) => line >= first && line <= last)) element.classList.add('dead');
  return { item, element, live };
}

/** @type {(tile: Tile, withDetails: boolean) => void} */
export function drawLive({ item, element, live }, withDetails) {
  const place = placeOf(item);
  const status = place < 0 ? 'unreached' : statusOf(place);
  const details = place >= 0 && withDetails && item.family !== 'work' ? resultOf(place).details?.join('; ') ?? '' : '';
  fill(live, [status, details], () => {
    element.dataset.status = status;
    return status === 'unreached' ? [] : [el('code', { class: 'cut' }, ...withValues(details)), statusIcon(status)];
  });
}

/** @type {(view: HTMLElement, tiles: Tile[], scroll: boolean) => void} */
export function drawChosen(view, tiles, scroll) {
  for (const { item, element } of tiles) {
    const selected = String(item === session.chosen);
    if (element.ariaSelected !== selected) element.ariaSelected = selected;
  }
  const element = tiles.find(({ item }) => item === session.chosen)?.element;
  view.setAttribute('aria-activedescendant', element?.id ?? '');
  if (scroll) element?.scrollIntoView({ block: 'nearest', inline: 'nearest' });
}
