// Placing things on the map: a handle for each point of the open file, and tools that add some.
/** @import { Point } from '../protocol.js' */
/** @import { Item } from './items.js' */
/** @import { Doc, Path, Value } from './protocol.js' */
import { byId, el, onKeys } from '../dom.js';
import { picture } from '../icons.js';
import { camera, onPaint, pickPlace } from '../map/map.js';
import { change, putEntry } from './commands.js';
import { itemAt } from './items.js';
import { newEntry } from './offers.js';
import { ask } from './palette.js';
import { inside } from './plan.js';
import { drag } from './pointer.js';
import { choose, onChange, perform, session } from './session.js';
import { button } from './symbols.js';
import { freeName, idOf, part, plain, startsWith, valueAt } from './values.js';

/**
 * @typedef {object} Handle
 * @property {Path} path
 * @property {Point} at in the world
 * @property {(at: Point) => unknown} valueFor what the file holds if it is dropped there
 * @property {HTMLElement} element
 * @property {Handle} [centre] of the area whose size it sets
 */

const lines = picture('', { class: 'lines' });
const layer = el('div', { id: 'edit-handles' });
const tools = el('div', { id: 'edit-tools', class: 'float', role: 'toolbar', 'aria-label': 'Add to the map' });
/** @type {Handle[]} */
let handles = [];

const tidy = (/** @type {number} */ metres) => Math.round(metres * 2) / 2;

/** @type {(value: Value | undefined) => Point | undefined} */
function pointOf(value) {
  const [x, y, more] = (value?.kind === 'list' && value.parts) || [];
  return typeof x?.scalar === 'number' && typeof y?.scalar === 'number' && !more ? [x.scalar, y.scalar] : undefined;
}

/** @type {(event: {clientX: number, clientY: number}) => Point} */
function placeUnder({ clientX, clientY }) {
  const { left, top } = byId('map').getBoundingClientRect();
  const [x, y] = camera.placeAt(clientX - left, clientY - top);
  return [tidy(x), tidy(y)];
}

/** @type {(path: Path) => Point} a record's places are measured from its spawn */
const originOf = (path) => (path[0] === 'places' && session.pack.origin) || [0, 0];

/** @type {(path: Path, at: Point) => Point} */
const written = (path, [x, y]) => [tidy(x - originOf(path)[0]), tidy(y - originOf(path)[1])];

/** @type {(path: Path, at: Point, name: string, kind: string, valueFor: Handle['valueFor'], centre?: Handle) => Handle} */
function addHandle(path, at, name, kind, valueFor, centre) {
  const element = el('button', { id: `handle-${idOf(path)}`, class: `handle ${kind}`, 'aria-label': name, title: `${name}: drag it, or use the arrow keys` }, centre || kind === 'point' ? '' : el('span', {}, name));
  /** @type {Handle} */
  const handle = { path, at, valueFor, element, centre };
  const write = async (/** @type {Point} */ to) => {
    if (!await perform(() => ({ label: `Move ${name}`, ops: [{ op: 'set', path, value: valueFor(to) }], about: path }))) moveTo(at);
  };
  const moveTo = (/** @type {Point} */ to) => {
    for (const other of handles) if (other.centre === handle) other.at = [other.at[0] + to[0] - handle.at[0], other.at[1] + to[1] - handle.at[1]];
    handle.at = to;
    position();
  };
  const nudge = (/** @type {number} */ east, /** @type {number} */ north) => (/** @type {KeyboardEvent} */ { shiftKey }) => {
    moveTo([handle.at[0] + east * (shiftKey ? 5 : 1), handle.at[1] + north * (shiftKey ? 5 : 1)]);
    write(handle.at);
  };
  onKeys(element, { ArrowLeft: nudge(-1, 0), ArrowRight: nudge(1, 0), ArrowUp: nudge(0, 1), ArrowDown: nudge(0, -1) });
  element.onfocus = () => choose(itemAt(session.items, path));
  element.onpointerdown = (press) => press.button === 0 && drag(press, {
    move: (event) => moveTo(placeUnder(event)),
    end: (event) => (event ? write(handle.at) : moveTo(at)),
  });
  handles.push(handle);
  return handle;
}

/** @type {(doc: Doc, value: Value, path: Path) => void} */
function findPoints(doc, value, path) {
  const at = pointOf(value);
  if (path.length === 2 && path[0] === 'spawns' && !part(value, 'at')) addHandle([...path, 'at'], [0, 0], itemAt(session.items, path)?.title ?? '', 'thing', (to) => to);
  const named = path.findLast((step) => typeof step === 'string');
  const owner = itemAt(session.items, path)?.title ?? '';
  const isOwnPlace = doc.kind === 'scenario' && path.length === 3 && (named === 'at' || named === 'to');
  if (!at || !(isOwnPlace || (path.includes('places') && (named === 'any' || path.at(path.indexOf('places') + 1) === named)) || named === 'points')) {
    value.parts?.forEach((inner, i) => findPoints(doc, inner, [...path, inner.key ?? i]));
    return;
  }
  const number = typeof path.at(-1) === 'number' ? ` ${Number(path.at(-1)) + 1}` : '';
  const [name, kind] = isOwnPlace ? [owner, 'thing'] : named === 'points' ? [`${owner}, point${number}`, 'point'] : [`${named}${number}`, 'place'];
  const [east, north] = originOf(path);
  const centre = addHandle(path, [at[0] + east, at[1] + north], name, kind, (to) => written(path, to));
  if (named !== 'at') return;
  const beside = (/** @type {string} */ key) => [...path.slice(0, -1), key];
  const [size, radius] = [pointOf(valueAt(doc.top, beside('size'))), valueAt(doc.top, beside('radius'))?.scalar];
  const away = (/** @type {Point} */ to) => to.map((metres, axis) => Math.abs(metres - centre.at[axis]));
  if (size) addHandle(beside('size'), [at[0] + size[0] / 2, at[1] - size[1] / 2], `the size of ${name}`, 'size', (to) => away(to).map((half) => Math.max(tidy(2 * half), 0.5)), centre);
  else if (typeof radius === 'number') addHandle(beside('radius'), [at[0] + radius, at[1]], `the radius of ${name}`, 'size', (to) => Math.max(tidy(Math.hypot(...away(to))), 0.5), centre);
}

/** Puts the handles where the camera shows their places, with routes and areas between them. */
function position() {
  const onScreen = (/** @type {Handle} */ { at }) => [camera.left(at[0]), camera.top(at[1])];
  const strokes = handles.map((handle, i) => {
    const { element, path, centre } = handle;
    const [left, top] = onScreen(handle);
    element.style.translate = `${left}px ${top}px`;
    if (centre) {
      const [x, y] = onScreen(centre);
      const radius = Math.hypot(left - x, top - y);
      return path.at(-1) === 'size' ? `M${left} ${top}H${2 * x - left}V${2 * y - top}H${left}z` : `M${x - radius} ${y}a${radius} ${radius} 0 1 0 0-.01`;
    }
    const isLast = !handles[i + 1] || !startsWith(handles[i + 1].path, path.slice(0, -1));
    return path.at(-2) === 'points' ? `${path.at(-1) === 0 ? 'M' : 'L'}${left} ${top}${isLast ? 'z' : ''}` : '';
  });
  lines.firstElementChild?.setAttribute('d', strokes.join('').replace(/^L/, 'M'));
}

/** @type {(name: string, hint: string, put: ((at: Point) => unknown) | undefined) => HTMLElement} drag it onto the map, or press it and then pick a place */
function tool(name, hint, put) {
  const made = button(name, 'add', () => pickPlace(`Where does the ${name.toLowerCase()} go?`, ([x, y]) => put?.([tidy(x), tidy(y)])));
  const ghost = el('span', { class: 'handle thing ghost' });
  Object.assign(made, { disabled: !put, title: hint });
  made.onpointerdown = (press) => put && drag(press, {
    move: ({ clientX, clientY }) => { document.body.appendChild(ghost).style.translate = `${clientX}px ${clientY}px`; },
    end(event) {
      ghost.remove();
      if (event && document.elementFromPoint(event.clientX, event.clientY)?.closest('#map, .handle')) put(placeUnder(event));
    },
  });
  return made;
}

/** @type {(doc: Doc, chosen: Item | undefined) => HTMLElement[]} */
function toolsFor(doc, chosen) {
  const entry = (/** @type {string} */ name, /** @type {string} */ key, rest = {}) => {
    const group = session.items.get(idOf([key]));
    const place = group && inside(group);
    return place ? [tool(name, 'Drag it onto the map', async (at) => {
      const made = await newEntry(doc, place.slot, { at, ...rest });
      if (made) change(doc, `Add a ${name.toLowerCase()}`, (plan) => putEntry(plan, place, made));
    })] : [];
  };
  const owner = doc.kind === 'scenario' ? chosen : session.items.get(idOf([]));
  const keyOf = (/** @type {Path} */ within, /** @type {string} */ key) => {
    const holder = owner && valueAt(doc.top, [...owner.path, ...within]);
    return owner && holder && doc.forms[holder.form].fields?.some(({ name }) => name === key) ? [...owner.path, ...within, key] : undefined;
  };
  const [patrol, places] = [keyOf([], 'patrol') ?? keyOf(['ai'], 'patrol'), keyOf([], 'places')];
  const route = patrol && ((/** @type {Point} */ at) => change(doc, 'Add a route point', (plan) => {
    const count = valueAt(doc.top, [...patrol, 'points'])?.parts?.length;
    plan.set([...patrol, 'type'], 'waypoints');
    if (count) plan.insert([...patrol, 'points', count], at);
    else plan.set([...patrol, 'points'], [plain(part(owner?.value, 'at')) ?? session.pack.origin ?? [0, 0], at]);
    return patrol;
  }));
  const place = places && (async (/** @type {Point} */ at) => {
    const name = await ask('Name the new place', freeName('place', (valueAt(doc.top, places)?.parts ?? []).map(({ key }) => key)));
    if (name) change(doc, 'Add a place', (plan) => (plan.set([...places, name], written(places, at)), places));
  });
  const hint = (/** @type {unknown} */ can) => (can ? 'Drag it onto the map' : 'Choose a spawn that can have one first');
  return [...entry('Spawn', 'spawns'), ...entry('Player', 'players'), ...entry('Wall', 'obstacles', { size: [10, 2] }), ...entry('Rock', 'obstacles', { radius: 3 }),
    ...entry('Resource', 'resources'), tool('Route point', hint(route), route), tool('Place', hint(place), place)];
}

export function startGround() {
  byId('stage').append(tools, layer);
  /** @type {{doc?: Doc, chosen?: Item}} */
  let drawn = {};
  onChange(() => {
    const { pack, chosen, editing, view } = session;
    const isOnStage = editing && view === 'map' && (session.doc?.file === pack.playing || pack.origin);
    const doc = isOnStage ? session.doc : undefined;
    layer.hidden = tools.hidden = !doc?.top;
    if (doc?.top && doc !== drawn.doc) {
      const focused = layer.contains(document.activeElement) && document.activeElement?.id;
      handles = [];
      findPoints(doc, doc.top, []);
      layer.replaceChildren(lines, ...handles.map(({ element }) => element));
      position();
      drawn.doc = doc;
      drawn.chosen = undefined;
      if (focused) document.getElementById(focused)?.focus({ preventScroll: true });
    }
    if (doc && chosen !== drawn.chosen) tools.replaceChildren(...toolsFor(doc, chosen));
    drawn = { doc, chosen };
    for (const { element, path } of handles) element.classList.toggle('chosen', itemAt(session.items, path) === chosen);
  });
  onPaint(() => !layer.hidden && position());
}
