// Ties the items of the open file to the nodes of the selected agent's running program.
/** @import { Item } from './items.js' */
import { state } from '../state.js';
import { session } from './session.js';

/** @type {Map<Item, number>} */
let places = new Map();
/** @type {unknown[]} */
let madeFrom = [];

/** A node is known by its line and its kind, and by its turn among those that share both. */
function pair() {
  /** @type {Map<string, number[]>} */
  const nodes = new Map();
  state.outline.nodes.forEach(({ file, line, kind }, place) => {
    if (file === session.doc?.shown) nodes.set(`${line} ${kind}`, [...nodes.get(`${line} ${kind}`) ?? [], place]);
  });
  places = new Map();
  for (const item of session.items.values()) {
    const kind = item.family === 'mode' && item.kind !== 'state' ? 'routine' : item.kind;
    const place = item.value?.from ? undefined : nodes.get(`${item.value?.line} ${kind}`)?.shift();
    if (place !== undefined) places.set(item, place);
  }
}

/** @type {(item: Item) => number} its place in the agent's outline, or -1 */
export function placeOf(item) {
  if (!state.selected?.has_brain || state.scene.stale) return -1;
  if (madeFrom[0] !== state.outline || madeFrom[1] !== session.items) pair();
  madeFrom = [state.outline, session.items];
  return places.get(item) ?? -1;
}
