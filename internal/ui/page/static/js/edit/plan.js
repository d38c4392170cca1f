// Turns a change to a tree into edits by path. Nodes are moved and never written anew, so they keep their comments.
/** @import { Item, Slot } from './items.js' */
/** @import { Op, Path, Source } from './protocol.js' */
import { holdsNodes, holdsPairs } from './items.js';
import { inherits, startsWith } from './values.js';

/**
 * A place is where an item can go: before the child with an index, or into a slot for one.
 * @typedef {{slot: Slot, index: number}} Place
 */

/** The key under which a new parent waits while its child still has the slot. */
const waiting = 'new_parent';

/** @type {(slot: Slot, node?: unknown) => unknown} */
const paired = (slot, child) => ({ [slot.holds === 'scored' ? 'score' : 'weight']: 1, child });

export class Plan {
  /** @type {Op[]} */
  ops = [];
  /** @type {Path[]} */
  #followed = [];

  /**
   * Returns a copy of a path that goes on leading to the same value, or gap, through later edits.
   * @param {Path} path
   */
  follow(path) {
    const copy = [...path];
    this.#followed.push(copy);
    return copy;
  }

  /** @type {(at: Path, by: 1 | -1) => void} */
  #shift([...at], by) {
    const index = at.pop();
    if (typeof index !== 'number') return;
    for (const path of this.#followed) {
      const step = path[at.length];
      if (typeof step === 'number' && startsWith(path, at) && (by > 0 ? step >= index : step > index)) path[at.length] = step + by;
    }
  }

  /** @type {(path: Path, value: unknown) => void} */
  set(path, value) {
    this.ops.push({ op: 'set', path: [...path], value });
  }

  /** @type {(path: Path, value: unknown, source?: Source) => Path} a copy keeps the comments that it has in its source */
  insert([...path], value, source) {
    this.ops.push({ op: 'insert', path, value, source });
    this.#shift(path, 1);
    return this.follow(path);
  }

  /** @type {(path: Path, op?: 'delete' | 'cut') => void} a cut takes the comments above it too */
  delete(path, op = 'delete') {
    this.ops.push({ op, path: [...path] });
    this.#shift(path, -1);
  }

  /** @type {(path: Path, name: string) => void} */
  rekey([...path], name) {
    this.ops.push({ op: 'rekey', path, name });
    for (const other of this.#followed) if (startsWith(other, path)) other[path.length - 1] = name;
  }

  /** @type {(from: Path, to: Path) => Path} both as they are before the move */
  move([...from], to) {
    const gap = this.follow(to);
    this.#shift(from, -1);
    const at = [...gap];
    this.ops.push({ op: 'move', path: from, to: at });
    this.#shift(at, 1);
    return this.follow(at);
  }

  /**
   * Follows an item. A state's action becomes its tree first, since only that can be any node.
   * @param {Item} item
   */
  take(item) {
    const path = this.follow(item.path);
    if (item.parent?.slot?.holds === 'action') this.rekey(path, 'tree');
    return path;
  }

  /** @type {(place: Place, value: unknown, source?: Source) => Path} of the new item; for a copy, a slot for one must be clear */
  put({ slot, index }, value, source) {
    if (slot.shape === 'one' && !source) {
      this.set(slot.path, value);
      return slot.path;
    }
    if (!holdsPairs(slot)) return this.insert(slot.shape === 'one' ? slot.path : [...slot.path, index], value, source);
    if (source) return this.insert([...this.insert([...slot.path, index], paired(slot)), 'child'], value, source);
    return this.follow([...this.insert([...slot.path, index], paired(slot, value)), 'child']);
  }

  /** @type {(item: Item, isCut: boolean) => void} */
  remove(item, isCut) {
    if (item.parent?.slot?.shape === 'one' && item.type === 'node') this.set(this.take(item), null);
    else this.delete(item.outer, isCut && item.outer === item.path ? 'cut' : 'delete');
  }

  /**
   * Moves an item, and returns where it is then.
   * @param {Item} item
   * @param {Place} place
   * @param {{from?: Path, vacate?: boolean}} options its path, if earlier edits have changed that; whether a slot for one is left as a hole
   */
  relocate(item, { slot, index }, { from, vacate = true } = {}) {
    let to = this.follow(slot.shape === 'one' ? slot.path : [...slot.path, index]);
    const path = from ?? this.take(item);
    const pair = item.outer === item.path ? undefined : this.follow(path.slice(0, -1));
    if (pair && slot.holds === item.parent?.slot?.holds) return this.follow([...this.move(pair, to), 'child']);
    const left = !pair && vacate && item.parent?.slot?.shape === 'one' ? this.follow(path) : undefined;
    if (holdsPairs(slot)) to = [...this.insert(to, paired(slot)), 'child'];
    const moved = this.move(path, to);
    if (pair) this.delete(pair);
    if (left) this.set(left, null);
    return moved;
  }

  /**
   * Puts a new parent where a node is, and the node into that.
   * @param {Item} item
   * @param {unknown} parent
   * @param {Slot} slot of the parent, with a path from there
   */
  wrap(item, parent, slot) {
    const path = this.take(item);
    const key = path.at(-1);
    const outer = this.insert(typeof key === 'number' ? path : [...path.slice(0, -1), waiting], parent);
    let to = [...outer, ...slot.path, ...slot.shape === 'one' ? [] : [0]];
    if (holdsPairs(slot)) to = [...this.insert(to, paired(slot)), 'child'];
    this.move(path, to);
    if (typeof key === 'string') this.rekey(outer, key);
    return outer;
  }
}

/** @type {(item: Item, offset: 0 | 1) => Place | undefined} the gap before an item, or after it */
export function beside(item, offset) {
  const slot = item.parent?.slot;
  if (slot?.shape !== 'list' || item.type === 'group') return undefined;
  // A template's entries come first, in its order, so there is no gap among them.
  const first = item.type === 'entry' ? Number(item.parent?.children.findLastIndex(({ value }) => inherits(value))) + 1 : 0;
  return { slot, index: Math.max(Number(item.outer.at(-1)) + offset, first) };
}

/** @type {(item: Item) => Place | undefined} the end of its list, or the slot that is a hole */
export function inside(item) {
  const { slot, children, type, parent } = item;
  if (type === 'hole' && parent?.slot) return { slot: parent.slot, index: 0 };
  if (slot?.shape === 'one') return children.find((child) => child.type === 'hole') && { slot, index: 0 };
  return slot && { slot, index: children.filter((child) => child.type !== 'group').length };
}

/** @type {(item: Item, place: Place | undefined) => place is Place} whether it can go there, and is not there already */
export function canMove(item, place) {
  const home = item.parent?.slot;
  if (!place || !home || home.shape === 'map' || startsWith(place.slot.path, item.path)) return false;
  const stays = place.slot === home && [0, 1].includes(place.index - Number(item.outer.at(-1)));
  return !stays && (item.type === 'node' ? holdsNodes(place.slot) : item.type === 'entry' && place.slot === home && !inherits(item.value));
}
