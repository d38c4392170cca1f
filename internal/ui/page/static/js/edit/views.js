// The outline and the diagram as one: which is drawn, and what the pointer and the keys do in both.
/** @import { Command } from './commands.js' */
/** @import { Item } from './items.js' */
/** @import { Tile } from './tiles.js' */
import { clamp } from '../dom.js';
import { picture } from '../icons.js';
import { describe } from '../keys.js';
import { showError } from '../messages.js';
import { selectNode, state, watch } from '../state.js';
import { carryByKeys, carryByPointer } from './carry.js';
import { addTransition, commands, isOwn, run } from './commands.js';
import { diagram, drawDiagram } from './diagram.js';
import { focusForm } from './inspector.js';
import { placeOf } from './live.js';
import { drawOutline, outline } from './outline.js';
import { pick } from './palette.js';
import { drag } from './pointer.js';
import { choose, onChange, refuse, session } from './session.js';
import { drawChosen, drawLive, folded } from './tiles.js';

/** @type {Tile[]} */
let tiles = [];
/** @type {{items?: unknown, view?: HTMLElement, chosen?: Item}} */
let drawn = {};

export const activeView = () => (session.view === 'diagram' ? diagram : outline);

const canCarry = (/** @type {Item} */ item) => isOwn(item) && item.parent?.slot?.shape !== 'map';

/** @type {Command[]} */
const all = [...commands, { name: 'Move anywhere', keys: 'M', can: (item) => canCarry(item) && session.view !== 'text', run: (item, doc) => carryByKeys(doc, item, activeView(), tiles) }];

function draw() {
  const { items, chosen, editing } = session;
  if (!editing) return;
  const view = activeView();
  const isNewChoice = chosen !== drawn.chosen || view !== drawn.view;
  for (let above = chosen?.parent; isNewChoice && above; above = above.parent) if (folded.delete(above.key)) drawn = {};
  if (items !== drawn.items || view !== drawn.view) tiles = view === diagram ? drawDiagram() : drawOutline();
  drawn = { items, view, chosen };
  drawChosen(view, tiles, isNewChoice && !view.matches(':active'));
  drawStatuses();
}

function drawStatuses() {
  if (!session.editing) return;
  for (const tile of tiles) drawLive(tile, session.view === 'outline');
  const place = session.chosen ? placeOf(session.chosen) : -1;
  if ((state.outline.nodes[place]?.key ?? '') !== state.node) selectNode(place);
}

/** @type {(item: Item, shut: boolean) => void} */
function fold(item, shut) {
  if (shut && item.children.length > 0 && item.type !== 'file') folded.add(item.key);
  else folded.delete(item.key);
  drawn.items = undefined;
  draw();
}

/** @param {{x: number, y: number}} at */
export async function openMenu(at) {
  const { chosen } = session;
  const choice = chosen && await pick('Commands', all.filter(({ can }) => can(chosen)).map((command) => ({ name: command.name, note: command.keys, command })), { at });
  activeView().focus();
  if (choice) run(choice.command);
}

/** @param {number} rows */
function step(rows) {
  const items = [...new Set(tiles.map(({ item }) => item))];
  choose(items[clamp(items.findIndex((item) => item === session.chosen) + rows, 0, items.length - 1)]);
}

/** @type {Record<string, (item: Item) => void>} */
const moves = {
  '↓': () => step(1), '↑': () => step(-1), PageDown: () => step(15), PageUp: () => step(-15), Home: () => step(-Infinity), End: () => step(Infinity),
  '→': (item) => (folded.has(item.key) ? fold(item, false) : choose(item.children[0])),
  '←': (item) => (item.children.length > 0 && !folded.has(item.key) ? fold(item, true) : choose(item.parent)),
  Enter: (item) => (item.type === 'hole' || item.type === 'group' ? run(commands[0]) : focusForm()),
};

/** @param {KeyboardEvent} event as the commands name it */
export function keysOf({ key, ctrlKey, metaKey, altKey, shiftKey }) {
  const name = { ArrowUp: '↑', ArrowDown: '↓', ArrowLeft: '←', ArrowRight: '→', Backspace: 'Delete' }[key] ?? (key.length === 1 ? key.toUpperCase() : key);
  return [(ctrlKey || metaKey) && 'Ctrl', altKey && 'Alt', shiftKey && 'Shift', name].filter(Boolean).join('+');
}

function dismissErrors() {
  refuse(undefined);
  showError('');
}

/** @param {KeyboardEvent} event */
function onKey(event) {
  const keys = keysOf(event);
  const command = all.find((other) => other.keys === keys);
  if (command) run(command);
  else if (keys === 'Escape') dismissErrors();
  else if (session.chosen && Object.hasOwn(moves, keys)) moves[keys](session.chosen);
  else return;
  event.preventDefault();
}

/** @param {EventTarget | null} target */
const itemOf = (target) => session.items.get((target instanceof Element && target.closest('.tile')?.getAttribute('data-id')) || '');

/** @type {(press: PointerEvent, from: string) => void} */
function drawTransition(press, from) {
  const line = picture('', { id: 'edit-thread' });
  const stateAt = (/** @type {PointerEvent} */ { clientX, clientY }) => document.elementFromPoint(clientX, clientY)?.closest('.tile.state') ?? null;
  drag(press, {
    move(event) {
      document.body.appendChild(line).firstElementChild?.setAttribute('d', `M${press.clientX} ${press.clientY}L${event.clientX} ${event.clientY}`);
      diagram.querySelector('[data-drop]')?.removeAttribute('data-drop');
      stateAt(event)?.setAttribute('data-drop', 'inside');
    },
    end(event) {
      line.remove();
      diagram.querySelector('[data-drop]')?.removeAttribute('data-drop');
      const to = event && itemOf(stateAt(event));
      if (to && session.doc) addTransition(session.doc, from, to.title);
    },
  });
}

/** @param {PointerEvent} press */
function pan(press) {
  const [left, top] = [diagram.scrollLeft + press.clientX, diagram.scrollTop + press.clientY];
  drag(press, { move: ({ clientX, clientY }) => diagram.scrollTo(left - clientX, top - clientY), end() {} });
}

/** @param {PointerEvent} press */
function onPress(press) {
  const target = /** @type {Element} */ (press.target);
  const item = itemOf(target);
  const from = target.getAttribute('data-from');
  activeView().focus({ preventScroll: true }); // first, so that a field is written while its item is still the chosen one
  choose(item);
  if (press.button !== 0) return;
  if (from) drawTransition(press, from);
  else if (item && target.closest('.twist')) fold(item, !folded.has(item.key));
  else if (item && session.doc && canCarry(item)) carryByPointer(press, session.doc, item, activeView(), tiles);
  else if (!item && activeView() === diagram && target.closest('.sheet')) pan(press);
}

export function startViews() {
  for (const view of [outline, diagram]) {
    view.onkeydown = onKey;
    view.onpointerdown = onPress;
    view.onclick = ({ target }) => {
      const item = itemOf(target);
      if (item && (item.type === 'hole' || /** @type {Element} */ (target).closest('.plus'))) run(commands[0]);
    };
    view.ondblclick = ({ target }) => itemOf(target) && !(/** @type {Element} */ (target).closest('.twist')) && focusForm();
    view.oncontextmenu = (event) => {
      event.preventDefault();
      openMenu({ x: event.clientX, y: event.clientY });
    };
  }
  describe('Editing an item', ['Enter'], 'Go to its form; Esc comes back');
  for (const { keys, name } of all) describe('Editing an item', [keys], name);
  onChange(draw);
  watch(drawStatuses);
}
