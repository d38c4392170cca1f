// The open file as an outline.
/** @import { Item } from './items.js' */
/** @import { Tile } from './tiles.js' */
import { el } from '../dom.js';
import { icon } from '../icons.js';
import { session } from './session.js';
import { symbol } from './symbols.js';
import { shownChildren, tileOf } from './tiles.js';

export const outline = el('div', { id: 'edit-outline', role: 'tree', tabindex: 0, 'aria-label': 'Outline of the file' });

/** Makes the rows anew, and returns them from top to bottom. */
export function drawOutline() {
  /** @type {Tile[]} */
  const tiles = [];
  /** @type {(item: Item, depth: number) => void} */
  const add = (item, depth) => {
    const tile = tileOf(item, `item-${tiles.length}`, 'row');
    const isBranch = item.children.length > 0 && item.type !== 'file';
    tile.element.prepend(el('span', { class: 'indent' }), el('span', { class: 'twist' }, isBranch ? icon('twist') : ''));
    if (item.slot && item.slot.shape !== 'one' && item.kind !== 'state') tile.live.before(el('span', { class: 'plus', title: 'Add (A)' }, symbol('add')));
    tile.element.ariaLevel = String(depth + 1);
    tile.element.style.setProperty('--depth', String(Math.max(depth - 1, 0)));
    tiles.push(tile);
    for (const child of shownChildren(item)) add(child, depth + 1);
  };
  const [top] = session.items.values();
  if (top) add(top, 0);
  outline.replaceChildren(...tiles.map(({ element }) => element));
  return tiles;
}
