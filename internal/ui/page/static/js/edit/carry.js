// Carrying an item to another place, by pointer or by keys. Meanwhile the server tries each place, and
// those where the item could never run are marked.
/** @import { Item } from './items.js' */
/** @import { Place } from './plan.js' */
/** @import { Doc, Verdict } from './protocol.js' */
/** @import { Tile } from './tiles.js' */
import { clamp, el } from '../dom.js';
import { icon } from '../icons.js';
import { moveEdit, submit } from './commands.js';
import { nameOf, walk } from './items.js';
import { beside, canMove, inside } from './plan.js';
import { drag } from './pointer.js';
import { call, onOpenFile } from './session.js';
import { shownChildren } from './tiles.js';
import { idOf } from './values.js';

/** @typedef {{element: HTMLElement, side: 'before' | 'inside' | 'after', place: Place, id: string}} Target */

/** @type {Record<string, string>} */
const headlines = { dead: 'It could never run here.', blocks: 'Here it would keep another branch from running.', refused: 'It cannot go here.' };

/** @type {(item: Item, tiles: Tile[]) => Target[]} from top to bottom */
function targetsOf(item, tiles) {
  return tiles.flatMap(({ item: other, element }) => {
    // Under a row that is open lies its first child, and not its next sibling.
    const isOpen = element.matches('.row') && shownChildren(other).length > 0;
    const places = { before: beside(other, 0), inside: inside(other), after: isOpen ? undefined : beside(other, 1) };
    return /** @type {const} */ (['before', 'inside', 'after']).flatMap((side) => {
      const place = places[side];
      return canMove(item, place) ? [{ element, side, place, id: idOf([...place.slot.path, place.index]) }] : [];
    });
  });
}

class Carry {
  /** @type {Target | undefined} */
  target;
  /** @type {Map<string, Verdict>} by the id of a place */
  #verdicts = new Map();
  #tip = el('div', { id: 'edit-tip', class: 'float', role: 'status' });
  #asking = false;
  #ended = false;

  /**
   * @param {Doc} doc
   * @param {Item} item
   * @param {HTMLElement} view
   * @param {Tile[]} tiles
   */
  constructor(doc, item, view, tiles) {
    const lifted = new Set(walk(item));
    this.doc = doc;
    this.item = item;
    this.view = view;
    this.tiles = tiles;
    this.targets = targetsOf(item, tiles);
    for (const tile of tiles) tile.element.classList.toggle('lifted', lifted.has(tile.item));
    document.body.append(this.#tip);
    document.body.classList.add('carrying');
  }

  /** @type {(target: Target | undefined, left: number, top: number) => void} */
  aim(target, left, top) {
    this.target?.element.removeAttribute('data-drop');
    this.target = target;
    this.#draw();
    this.#tip.style.left = `${Math.min(left + 16, innerWidth - 350)}px`;
    this.#tip.style.top = `${top + 18}px`;
    this.#ask();
  }

  #draw() {
    const { result = '', reason = '' } = this.#verdicts.get(this.target?.id ?? '') ?? {};
    const tone = result === 'blocks' ? 'warning' : 'error';
    this.target?.element.setAttribute('data-drop', `${this.target.side} ${result}`);
    this.#tip.replaceChildren(el('b', { class: 'cut' }, nameOf(this.item)), ...headlines[result] ? [el('p', { class: tone }, icon(tone), headlines[result]), el('p', {}, reason)] : []);
  }

  /** Returns the place to try next: the one aimed at, and then the nearest in view. */
  #next() {
    const { top, bottom } = this.view.getBoundingClientRect();
    const from = (this.target?.element ?? this.view).getBoundingClientRect().top;
    const open = this.targets.filter(({ id }) => !this.#verdicts.has(id));
    if (this.target && open.includes(this.target)) return this.target;
    const inView = open.map((target) => ({ target, y: target.element.getBoundingClientRect().top })).filter(({ y }) => y > top - 30 && y < bottom);
    return inView.sort((a, b) => Math.abs(a.y - from) - Math.abs(b.y - from))[0]?.target;
  }

  async #ask() {
    if (this.#asking) return;
    this.#asking = true;
    for (let next = this.#next(); next; next = this.#next()) {
      /** @type {Verdict} */
      const verdict = await call('preview', onOpenFile(moveEdit(this.doc, this.item, next.place))).catch(({ reason }) => ({ result: 'refused', reason }));
      if (this.#ended) return;
      this.#verdicts.set(next.id, verdict);
      for (const { id, element, side } of this.targets) if (id === next.id) element.dataset[side] = verdict.result;
      this.#draw();
    }
    this.#asking = false;
  }

  /** @param {boolean} drop */
  end(drop) {
    this.#ended = true;
    this.#tip.remove();
    document.body.classList.remove('carrying');
    for (const { element } of this.tiles) {
      element.classList.remove('lifted');
      for (const mark of ['drop', 'before', 'inside', 'after']) delete element.dataset[mark];
    }
    if (drop && this.target) submit(this.doc, moveEdit(this.doc, this.item, this.target.place));
  }
}

/** @type {(targets: Target[], event: PointerEvent) => Target | undefined} */
function under(targets, { clientX, clientY }) {
  const element = document.elementFromPoint(clientX, clientY)?.closest('.tile');
  if (!element) return undefined;
  const { top, height } = element.getBoundingClientRect();
  const share = (clientY - top) / height;
  const [before, within, after] = ['before', 'inside', 'after'].map((side) => targets.find((target) => target.element === element && target.side === side));
  if (within) return (share < 0.3 ? before : share > 0.7 ? after : within) ?? within;
  return share < 0.5 ? before : after;
}

/** @type {(press: PointerEvent, doc: Doc, item: Item, view: HTMLElement, tiles: Tile[]) => void} */
export function carryByPointer(press, doc, item, view, tiles) {
  const edgePx = 28;
  /** @type {Carry | undefined} */
  let carry;
  let latest = press;
  let frame = 0;
  const aim = () => carry?.aim(under(carry.targets, latest), latest.clientX, latest.clientY);
  const scrollAtEdges = () => {
    const { left, right, top, bottom } = view.getBoundingClientRect();
    const past = (/** @type {number} */ at, /** @type {number} */ low, /** @type {number} */ high) => clamp(at - clamp(at, low + edgePx, high - edgePx), -40, 40) / 2;
    const [x, y] = [past(latest.clientX, left, right), past(latest.clientY, top, bottom)];
    if (x || y) {
      view.scrollBy(x, y);
      aim();
    }
    frame = requestAnimationFrame(scrollAtEdges);
  };
  drag(press, {
    move(event) {
      latest = event;
      carry ??= new Carry(doc, item, view, tiles);
      frame ||= requestAnimationFrame(scrollAtEdges);
      aim();
    },
    end(event) {
      cancelAnimationFrame(frame);
      carry?.end(Boolean(event));
    },
  });
}

/** @type {(doc: Doc, item: Item, view: HTMLElement, tiles: Tile[]) => void} */
export function carryByKeys(doc, item, view, tiles) {
  const carry = new Carry(doc, item, view, tiles);
  const order = tiles.map(({ element }) => element);
  const own = tiles.findIndex((tile) => tile.item === item);
  const stops = carry.targets.filter((target) => target === (carry.targets.findLast(({ id, side }) => id === target.id && side !== 'inside') ?? target));
  let index = stops.filter(({ element }) => order.indexOf(element) < own).length - 0.5;
  const aim = () => {
    const element = stops[index]?.element ?? order[own];
    element.scrollIntoView({ block: 'nearest', inline: 'nearest' });
    const { left, bottom } = element.getBoundingClientRect();
    carry.aim(stops[index], left + 220, bottom - 10);
  };
  const stop = new AbortController();
  const end = (/** @type {boolean} */ drop) => {
    stop.abort();
    carry.end(drop);
  };
  addEventListener('keydown', (event) => {
    event.stopPropagation();
    event.preventDefault();
    if (event.key === 'Enter' || event.key === 'Escape') end(event.key === 'Enter');
    if (event.key !== 'ArrowDown' && event.key !== 'ArrowUp') return;
    index = clamp(event.key === 'ArrowDown' ? Math.floor(index + 1) : Math.ceil(index - 1), 0, stops.length - 1);
    aim();
  }, { signal: stop.signal, capture: true });
  addEventListener('pointerdown', () => end(false), { signal: stop.signal, capture: true });
  aim();
}
