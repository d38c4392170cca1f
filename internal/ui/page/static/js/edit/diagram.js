// The open file as boxes and lines. It is laid out here, so that a file with errors has a diagram too.
/** @import { Item } from './items.js' */
/** @import { Tile } from './tiles.js' */
import { Graph, layout } from '../../vendor/dagre/dagre.esm.js';
import { clamp, el } from '../dom.js';
import { picture } from '../icons.js';
import { holdsNodes } from './items.js';
import { session } from './session.js';
import { button } from './symbols.js';
import { shownChildren, tileOf } from './tiles.js';
import { part } from './values.js';

/** In pixels. */
const boxHeight = 28;
const rowHeight = 36;
const gap = 30;
const margin = 24;

const sheet = el('div', { class: 'sheet' });
export const diagram = el('div', { id: 'edit-diagram', role: 'tree', tabindex: 0, 'aria-label': 'Diagram of the file' }, sheet);
export const zoomTools = el('div', { id: 'edit-zoom', class: 'float' },
  button('Zoom the diagram in', 'add', () => zoomBy(1.25), { bare: true }), button('Zoom the diagram out', 'less', () => zoomBy(0.8), { bare: true }),
  button('Fit the diagram', 'fit', () => zoomBy(Math.min(diagram.clientWidth / size.width, diagram.clientHeight / size.height, 1) / zoom), { bare: true }));

let zoom = 1;
let size = { width: 0, height: 0 };
/** @type {Tile[]} */
let tiles = [];

/** @type {(factor: number, left?: number, top?: number) => void} about a point of the view */
function zoomBy(factor, left = diagram.clientWidth / 2, top = diagram.clientHeight / 2) {
  const by = clamp(zoom * factor, 0.2, 2) / zoom;
  const [x, y] = [(diagram.scrollLeft + left) * by - left, (diagram.scrollTop + top) * by - top];
  zoom *= by;
  sheet.style.zoom = String(zoom);
  diagram.scrollTo(x, y);
}

const ruler = /** @type {CanvasRenderingContext2D} */ (el('canvas').getContext('2d'));

/** @type {(text: string, font: string) => number} */
function measure(text, font) {
  if (ruler.font !== font) ruler.font = font;
  return text ? ruler.measureText(text).width + 6 : 0;
}

/** @param {Item} item a named selector or sequence is told by its emblem */
const brief = (item) => (item.title && ['selector', 'sequence'].includes(item.label) ? '' : item.label);

/** @param {Item} item gets room for its texts, its emblem and its status */
function widthOf(item) {
  const [title, label, tag] = [[item.title, '600 12px Inter, system-ui, sans-serif'], [brief(item), '11px monospace'], [item.tag ?? '', '10.5px Inter, system-ui, sans-serif']].map(([text, font]) => measure(text, font));
  return Math.ceil(Math.min(52 + title + label * 1.02 + (tag && tag + 12), 310));
}

/** @type {(item: Item, left: number, top: number, width: number, className?: string) => HTMLElement} */
function place(item, left, top, width, className = 'box') {
  const tile = tileOf(item, `box-${tiles.length}`, className, brief(item));
  Object.assign(tile.element.style, { left: `${left}px`, top: `${top}px`, width: `${width}px` });
  size = { width: Math.max(size.width, left + width + margin), height: Math.max(size.height, top + boxHeight + margin) };
  tiles.push(tile);
  return tile.element;
}

/**
 * Lays a tree out from left to right, each leaf on a row of its own, and returns the top of the next row.
 * @type {(root: Item, top: number, lines: string[]) => number}
 */
function placeTree(root, top, lines) {
  /** @type {(item: Item, left: number, width: number) => number} the middle of its box */
  const visit = (item, left, width) => {
    const box = place(item, left, top, width);
    const children = shownChildren(item);
    const branchWidth = children.reduce((most, child) => (child.slot ? Math.max(most, widthOf(child)) : most), 0);
    const middles = children.map((child) => visit(child, left + width + gap, child.slot ? branchWidth : widthOf(child)));
    if (middles.length === 0) top += rowHeight;
    // A parent of many stays near its first children, where it can be seen with them.
    const middle = middles.length > 0 ? Math.min((middles[0] + Number(middles.at(-1))) / 2, middles[0] + 5 * rowHeight) : top - rowHeight + boxHeight / 2;
    box.style.top = `${middle - boxHeight / 2}px`;
    for (const end of middles) {
      const bend = clamp(end - middle, -6, 6);
      lines.push(`M${left + width} ${middle}h${gap / 2}V${end - bend}q0 ${bend} 6 ${bend}h${gap / 2 - 6}`);
    }
    return middle;
  };
  visit(root, margin, widthOf(root));
  return top;
}

/** @param {{x: number, y: number}[]} points a smooth line along them, with a head at its end */
function arrow(points) {
  const [last, before] = [points[points.length - 1], points[points.length - 2]];
  const curves = points.slice(1, -1).map(({ x, y }, i) => `Q${x} ${y} ${(x + points[i + 2].x) / 2} ${(y + points[i + 2].y) / 2}`);
  const angle = Math.atan2(last.y - before.y, last.x - before.x);
  const head = [-0.45, 0.45].map((side) => `M${last.x} ${last.y}l${-8 * Math.cos(angle + side)} ${-8 * Math.sin(angle + side)}`);
  return `M${points[0].x} ${points[0].y}${curves.join('')}L${last.x} ${last.y}${head.join('')}`;
}

/** @type {(name: string) => HTMLElement} */
const port = (name) => el('span', { class: 'port', 'data-from': name, title: 'Drag to another state to draw a transition (T)' });

/** @type {(states: Item[], transitions: Item[], arrows: string[], extras: HTMLElement[]) => void} */
function placeMachine(states, transitions, arrows, extras) {
  const graph = new Graph({ multigraph: true });
  const stateHeight = 36;
  const ids = new Map([...states.map(({ title }) => title), '*'].map((name, i) => [name, `s${i}`]));
  const ends = (/** @type {Item} */ { value }) => ['from', 'to'].map((end) => ids.get(String(part(value, end)?.scalar)) ?? '');
  const labelWidth = (/** @type {Item} */ item) => Math.min(widthOf({ ...item, title: '' }) - 16, 280);
  const drawn = transitions.filter((item) => ends(item).every(Boolean));
  graph.setGraph({ rankdir: 'TB', nodesep: 28, edgesep: 14, ranksep: 44, marginx: margin, marginy: margin });
  states.forEach((item, i) => graph.setNode(`s${i}`, { width: Math.max(widthOf({ ...item, label: '' }), 110), height: stateHeight }));
  graph.setNode(`s${states.length}`, { width: 86, height: stateHeight });
  for (const item of drawn) graph.setEdge(ends(item)[0], ends(item)[1], { width: labelWidth(item), height: 22, labelpos: 'c' }, item.id);
  layout(graph);
  states.forEach((item, i) => {
    const { x, y, width } = graph.node(`s${i}`);
    place(item, x - width / 2, y - stateHeight / 2, width, 'box state').append(port(item.title));
  });
  const any = graph.node(`s${states.length}`);
  extras.push(el('div', { class: 'box state any' }, 'any state', port('*')));
  Object.assign(extras[0].style, { left: `${any.x - any.width / 2}px`, top: `${any.y - stateHeight / 2}px`, width: `${any.width}px` });
  for (const item of drawn) {
    const { x, y, points } = graph.edge(ends(item)[0], ends(item)[1], item.id);
    const [from, to] = ends(item).map((end) => graph.node(end));
    const [side, reach] = [from.x + from.width / 2 - 16, x - labelWidth(item) / 2 + 24];
    const loop = [[side, -18], [side + 10, -34], [reach, -30], [reach, 0], [reach, 30], [side + 10, 34], [side, 18]].map(([left, down]) => ({ x: left, y: from.y + down }));
    arrows.push(arrow(from === to ? loop : points));
    place(item, x - labelWidth(item) / 2, y - 11, labelWidth(item), 'box edge');
  }
  size = { width: Math.max(size.width, graph.graph().width), height: Math.max(size.height, graph.graph().height) };
}

/** Makes the boxes anew, and returns them. */
export function drawDiagram() {
  [tiles, size] = [[], { width: 0, height: 0 }];
  const all = [...session.items.values()];
  const [states, transitions] = ['state', 'transition'].map((kind) => all.filter((item) => item.type === 'entry' && item.kind === kind));
  /** @type {[string[], string[], HTMLElement[]]} */
  const [lines, arrows, extras] = [[], [], []];
  if (states.length > 0) placeMachine(states, transitions, arrows, extras);
  const roots = all.filter((item) => (item.type === 'entry' ? holdsNodes(item.slot) : item.parent?.type === 'file' && item.type !== 'group'));
  let top = Math.max(size.height, margin);
  for (const root of roots) top = placeTree(root, top, lines) + 10;
  if (tiles.length === 0) extras.push(el('p', { class: 'hint' }, 'This file has no tree, machine or reaction yet. Add one in the outline.'));
  Object.assign(sheet.style, { width: `${size.width}px`, height: `${size.height}px` });
  const pictures = [[lines, 'lines'], [arrows, 'lines arrows']].map(([paths, name]) => picture([...paths].join(''), { class: String(name) }));
  sheet.replaceChildren(...pictures, ...tiles.map(({ element }) => element), ...extras);
  return tiles;
}

diagram.addEventListener('wheel', (event) => {
  if (!event.ctrlKey && !event.metaKey) return;
  event.preventDefault();
  const { left, top } = diagram.getBoundingClientRect();
  zoomBy(Math.exp(-event.deltaY * 0.002), event.clientX - left, event.clientY - top);
}, { passive: false });
