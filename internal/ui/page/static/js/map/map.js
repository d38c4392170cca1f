// The map: when it is drawn, and what the pointer and the keys do on it.
/** @import { Point } from '../protocol.js' */
import { byId, onKeys, setText } from '../dom.js';
import { describe, shortcut } from '../keys.js';
import { Flag } from '../protocol.js';
import { selectAgent, state, watch } from '../state.js';
import { drawAreas, nameAreas } from './areas.js';
import { Camera } from './camera.js';
import { drawAim, drawFigures, drawRanges } from './figures.js';
import { drawGround, drawScale } from './ground.js';
import { Motion } from './motion.js';
import { Pen } from './pen.js';
import { drawEchoes, drawLeads, drawSights } from './senses.js';
import { drawChases, drawRain } from './wildlife.js';

const reachPx = 14;
const canvas = /** @type {HTMLCanvasElement} */ (byId('map'));
const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext('2d', { alpha: false }));
export const camera = new Camera();
const motion = new Motion();

/** @type {'fit' | 'free' | 'follow'} what the camera does; fit lasts through a change of size */
let mode = 'fit';
let hovered = -1;
let requested = false;
/** @type {((place: Point) => void) | undefined} */
let picker;
/** @type {(place: Point) => void} */
let order = () => {};
let painted = () => {};

function redraw() {
  if (requested) return;
  requested = true;
  requestAnimationFrame(() => {
    requested = false;
    paint();
  });
}

function paint() {
  if (motion.advance(performance.now())) redraw();
  const followed = state.places.get(state.agent);
  if (mode === 'follow' && followed !== undefined) [camera.x, camera.y] = [motion.x[followed], motion.y[followed]];
  context.setTransform(canvas.width / camera.width, 0, 0, canvas.height / camera.height, 0, 0);
  const pen = new Pen(context, camera);
  drawGround(pen);
  drawSights(pen, motion);
  drawAreas(pen);
  drawEchoes(pen);
  drawRain(pen);
  drawChases(pen, motion);
  drawAim(pen, motion);
  drawLeads(pen, motion);
  drawFigures(pen, motion, hovered);
  nameAreas(pen);
  drawRanges(pen, motion);
  drawScale(pen);
  painted();
  if (canvas.matches(':focus-visible')) {
    context.fillStyle = pen.colours.ink;
    context.fillRect(camera.width / 2 - 9, camera.height / 2 - 0.5, 18, 1);
    context.fillRect(camera.width / 2 - 0.5, camera.height / 2 - 9, 1, 18);
  }
}

/** @param {'fit' | 'free' | 'follow'} next */
function setMode(next) {
  mode = next;
  byId('follow').ariaPressed = String(mode === 'follow');
  redraw();
}

/** Shows everyone, and the whole stage too unless they are lost in it. */
function fit() {
  const { figures: { x, y, flags } } = state.frame;
  const [low, high] = [Math.min, Math.max].map((pick) => /** @type {Point} */ ([x, y].map((axis) => {
    const present = axis.filter((_, i) => !(flags[i] & Flag.hidden));
    return present.reduce((a, b) => pick(a, b), present[0] ?? 0);
  })));
  const marginM = 15;
  const [width, height] = state.scene.size_m ?? [Infinity, Infinity];
  const spreadM = Math.max(high[0] - low[0], high[1] - low[1]) + 2 * marginM;
  if (Math.max(width, height) < 2 * spreadM) camera.fit([-width / 2, -height / 2], [width / 2, height / 2]);
  else camera.fit([low[0] - marginM, low[1] - marginM], [high[0] + marginM, high[1] + marginM]);
  setMode('fit');
}

/** @type {(factor: number, left?: number, top?: number) => void} */
function zoom(factor, left, top) {
  camera.zoom(factor, left, top);
  setMode(mode === 'fit' ? 'free' : mode);
}

/** From the view of everything, following also moves in close. */
function toggleFollow() {
  const closeM = 50;
  if (mode === 'fit' && state.selected) camera.zoom(Math.max(camera.height / closeM / camera.scale, 1));
  setMode(mode === 'follow' ? 'free' : 'follow');
}

/** @type {(rightPx: number, downPx: number) => void} */
function pan(rightPx, downPx) {
  camera.pan(rightPx, downPx);
  setMode('free');
}

/** @type {(left: number, top: number, withinPx: number) => number} the nearest figure's place in the roster, or -1 */
function figureAt(left, top, withinPx) {
  let [nearest, leastPx] = [-1, withinPx];
  state.frame.figures.flags.forEach((flags, i) => {
    const px = Math.hypot(camera.left(motion.x[i]) - left, camera.top(motion.y[i]) - top);
    if (px < leastPx && !(flags & Flag.hidden)) [nearest, leastPx] = [i, px];
  });
  return nearest;
}

/** @type {(left: number, top: number) => Point} to a tenth of a metre, which keeps an export tidy */
const placeAt = (left, top) => /** @type {Point} */ (camera.placeAt(left, top).map((metres) => Math.round(metres * 10) / 10));

/** @type {(left: number, top: number, withinPx: number) => void} */
function choose(left, top, withinPx) {
  const take = picker;
  if (cancelPick()) take?.(placeAt(left, top));
  else selectAgent(state.roster.ids[figureAt(left, top, withinPx)] ?? '');
}

/**
 * Asks the user for a place.
 * @param {string} question
 * @param {(place: Point) => void} take
 */
export function pickPlace(question, take) {
  picker = take;
  setText(byId('picking'), `${question} Click, or aim with the arrow keys and press Enter. Esc cancels.`);
  byId('picking').hidden = false;
  canvas.classList.add('picking');
  canvas.focus();
}

/** Reports whether a place was being asked for. */
export function cancelPick() {
  const was = Boolean(picker);
  picker = undefined;
  byId('picking').hidden = true;
  canvas.classList.remove('picking');
  return was;
}

/** @param {(place: Point) => void} take is given the place of each right click */
export function onOrder(take) {
  order = take;
}

/** @param {() => void} follow keeps what lies over the map in step with the camera */
export function onPaint(follow) {
  painted = follow;
}

function listenToPointer() {
  /** @type {{left: number, top: number, moved: boolean} | undefined} */
  let drag;
  canvas.onpointerdown = (event) => {
    if (event.button !== 0) return;
    canvas.setPointerCapture(event.pointerId);
    drag = { left: event.offsetX, top: event.offsetY, moved: false };
  };
  canvas.onpointermove = ({ offsetX: left, offsetY: top }) => {
    if (drag && (drag.moved || Math.hypot(left - drag.left, top - drag.top) > 4)) {
      pan(drag.left - left, drag.top - top);
      drag = { left, top, moved: true };
    }
    hovered = drag ? -1 : figureAt(left, top, reachPx);
    canvas.classList.toggle('over', hovered >= 0);
    redraw();
  };
  canvas.onpointerup = () => drag?.moved === false && choose(drag.left, drag.top, reachPx);
  canvas.onlostpointercapture = () => { drag = undefined; };
  canvas.onpointerleave = () => { hovered = -1; };
  canvas.oncontextmenu = (event) => {
    event.preventDefault();
    order(placeAt(event.offsetX, event.offsetY));
  };
  canvas.addEventListener('wheel', (event) => {
    event.preventDefault();
    zoom(Math.exp(-event.deltaY * 0.002), event.offsetX, event.offsetY);
  }, { passive: false });
}

function listenToKeys() {
  /** @type {(right: number, down: number) => (event: KeyboardEvent) => void} */
  const nudge = (right, down) => ({ shiftKey }) => pan(right * (shiftKey ? 8 : 40), down * (shiftKey ? 8 : 40));
  onKeys(canvas, {
    ArrowLeft: nudge(-1, 0), ArrowRight: nudge(1, 0), ArrowUp: nudge(0, -1), ArrowDown: nudge(0, 1),
    Enter: () => choose(camera.width / 2, camera.height / 2, Infinity),
  });
  const zoomIn = byId('zoom-in').onclick = () => zoom(1.5);
  const zoomOut = byId('zoom-out').onclick = () => zoom(1 / 1.5);
  const follow = byId('follow').onclick = toggleFollow;
  byId('fit').onclick = fit;
  canvas.onfocus = canvas.onblur = redraw;
  shortcut('Map', { M: () => canvas.focus() }, 'Go to the map');
  describe('Map', ['←', '↑', '↓', '→'], 'Pan; finely with Shift');
  describe('Map', ['Enter'], 'Select what is nearest the cross');
  shortcut('Map', { '+': zoomIn, '-': zoomOut }, 'Zoom');
  shortcut('Map', { 0: fit }, 'Fit everything');
  shortcut('Map', { F: follow }, 'Follow the selected agent');
}

export function startMap() {
  listenToPointer();
  listenToKeys();
  new ResizeObserver(([{ contentRect }]) => {
    camera.width = Math.max(contentRect.width, 1);
    camera.height = Math.max(contentRect.height, 1);
    canvas.width = Math.round(camera.width * devicePixelRatio);
    canvas.height = Math.round(camera.height * devicePixelRatio);
    if (mode === 'fit') fit();
    paint();
  }).observe(canvas);

  let revealed = state.agent;
  watch(() => {
    if (mode === 'fit' && motion.x.length === 0) fit();
    motion.aim(state.frame, state.roster, performance.now());
    const i = state.places.get(state.agent);
    if (revealed !== state.agent && i !== undefined) {
      const [left, top] = [camera.left(motion.x[i]), camera.top(motion.y[i])];
      const inView = left >= 0 && top >= 0 && left <= camera.width && top <= camera.height;
      if (!inView && mode !== 'follow') pan(left - camera.width / 2, top - camera.height / 2);
    }
    revealed = state.agent;
    redraw();
  });
}
