// The agents on the map, and what surrounds the selected one.
/** @import { Look } from '../looks.js' */
/** @import { Point } from '../protocol.js' */
/** @import { Motion } from './motion.js' */
/** @import { Pen } from './pen.js' */
import { controlsOf } from '../conditions.js';
import { clamp } from '../dom.js';
import { looks, sideLooks } from '../looks.js';
import { Flag } from '../protocol.js';
import { state } from '../state.js';

/** Past these numbers in view, figures lose their names and take their side's colour, and creatures become dots. */
const mostNames = 40;
const mostShapes = 600;

/** @type {(pen: Pen, look: Look) => number} */
const radiusOf = (pen, look) => clamp(pen.camera.scale * 0.6, 4.5, 8) * (look.role === 'boss' ? 1.7 : 1);

/**
 * @param {Pen} pen
 * @param {Motion} motion
 * @param {number} hovered a place in the roster, or -1
 */
export function drawFigures(pen, motion, hovered) {
  const { context, camera, colours } = pen;
  const { flags } = state.frame.figures;
  const all = looks();
  /** @type {number[]} */
  const shown = [];
  for (let i = 0; i < all.length; i++) {
    if (!(flags[i] & Flag.hidden) && pen.inView(camera.left(motion.x[i]), camera.top(motion.y[i]))) shown.push(i);
  }
  const chosen = state.places.get(state.agent) ?? -1;
  const mine = state.places.get(state.player) ?? -1;
  let detailed = shown;
  if (shown.length > mostShapes) {
    detailed = shown.filter((i) => all[i].role !== 'creature').slice(0, mostShapes);
    const sidePx = shown.length > 4 * mostShapes ? 3 : 4;
    let colour = '';
    for (const i of shown) {
      const next = flags[i] & Flag.dead ? colours['map-wall'] : (sideLooks()[i] ?? all[i]).colour;
      if (next !== colour) context.fillStyle = colour = next;
      context.fillRect(camera.left(motion.x[i]) - sidePx / 2, camera.top(motion.y[i]) - sidePx / 2, sidePx, sidePx);
    }
  }
  const special = [chosen, mine, hovered].filter((i) => shown.includes(i));
  // The dead lie under the living.
  const isDead = (/** @type {number} */ i) => flags[i] & Flag.dead;
  for (const i of [...detailed.filter(isDead), ...detailed.filter((n) => !isDead(n)), ...special]) {
    drawFigure(pen, i, camera.left(motion.x[i]), camera.top(motion.y[i]), shown.length > mostNames);
  }
  const named = shown.length <= mostNames ? shown.filter((i) => !isDead(i)) : [];
  for (const i of named) pen.reserve(camera.left(motion.x[i]), camera.top(motion.y[i]), radiusOf(pen, all[i]));
  for (const i of detailed.filter((n) => !isDead(n) && controlsOf(flags[n]))) {
    pen.label(controlsOf(flags[i]), camera.left(motion.x[i]), camera.top(motion.y[i]) - radiusOf(pen, all[i]) - 16, colours.running, special.includes(i));
  }
  for (const i of new Set([...special, ...named])) {
    const [left, top, radius] = [camera.left(motion.x[i]), camera.top(motion.y[i]), radiusOf(pen, all[i])];
    if (i === chosen) {
      pen.circle(left, top, radius + 5);
      pen.stroke(colours.ink, 1.5);
    }
    const name = state.roster.ids[i] + (i === mine && state.player !== 'you' ? ' (you)' : '');
    pen.label(name, left, top + radius + (i === chosen ? 14 : 10), special.includes(i) ? colours.ink : colours.soft, special.includes(i));
  }
}

/**
 * @param {Pen} pen
 * @param {number} i a place in the roster
 * @param {number} left
 * @param {number} top
 * @param {boolean} inCrowd
 */
function drawFigure(pen, i, left, top, inCrowd) {
  const { context, colours } = pen;
  const look = looks()[i];
  const radius = radiusOf(pen, look);
  const flags = state.frame.figures.flags[i];
  const hp = state.frame.figures.hp[i];
  if (flags & Flag.dead) {
    const arm = radius * 0.6;
    context.beginPath();
    for (const side of [-arm, arm]) {
      context.moveTo(left - arm, top + side);
      context.lineTo(left + arm, top - side);
    }
    pen.stroke(look.colour, 1.5, 0.6);
    return;
  }
  const side = sideLooks()[i];
  const isFramed = side && !inCrowd;
  if (isFramed) pen.frame(side, left, top, radius + 1.5);
  const faint = flags & Flag.untargetable ? 0.3 : 0.55;
  pen.shape(side && inCrowd ? { ...look, colour: side.colour } : look, left, top, isFramed ? radius * 0.8 : radius, flags & (Flag.resting | Flag.evading | Flag.untargetable) ? faint : 1);
  if (flags & (Flag.stunned | Flag.feared | Flag.rooted | Flag.silenced)) {
    pen.circle(left, top, radius + 3);
    pen.stroke(colours.running, 3, 1, [1.5, 2.5]);
  }
  if (flags & (Flag.shielded | Flag.evading)) {
    pen.circle(left, top, radius + 3);
    pen.stroke(colours.soft, 1.5, 1, flags & Flag.evading ? [2, 2] : []);
  } else if (flags & Flag.resting) {
    context.fillStyle = colours.soft;
    context.fillText('z', left + radius + 3, top - radius);
  } else if (flags & Flag.alarmed && !(side && inCrowd) && look.role !== 'bot' && look.role !== 'player') {
    context.fillStyle = colours.failure;
    context.fillRect(left + radius + 2, top - radius, 2, 5);
    context.fillRect(left + radius + 2, top - radius + 6.5, 2, 2);
  }
  if (hp >= 0 && hp < 100) {
    const width = radius * 2 + 6;
    context.fillStyle = colours['map-wall'];
    context.fillRect(left - width / 2, top - radius - 8, width, 3);
    context.fillStyle = hp > 30 ? colours.success : colours.failure;
    context.fillRect(left - width / 2, top - radius - 8, width * hp / 100, 3);
  }
}

/**
 * Draws the selected agent's path and target.
 * @param {Pen} pen
 * @param {Motion} motion
 */
export function drawAim(pen, motion) {
  const { camera, colours } = pen;
  const { selected } = state;
  const i = state.places.get(selected?.id ?? '');
  if (!selected || i === undefined) return;
  /** @type {Point} */
  const here = [motion.x[i], motion.y[i]];
  const goal = selected.path?.at(-1);
  if (goal) {
    pen.line([here, ...selected.path ?? []]);
    pen.stroke(colours.ink, 1.5, 0.6, [2, 4]);
    pen.circle(camera.left(goal[0]), camera.top(goal[1]), 3);
    pen.stroke(colours.ink, 1.5, 0.6);
  }
  const target = state.places.get(selected.target ?? '');
  const isHunting = state.frame.chases?.some(({ hunter }) => hunter === i); // which has a line of its own
  if (target !== undefined && !isHunting) {
    const radiusPx = radiusOf(pen, looks()[target]) + 5;
    pen.line([here, [motion.x[target], motion.y[target]]]);
    pen.stroke(colours.failure, 1.5, 0.8);
    pen.circle(camera.left(motion.x[target]), camera.top(motion.y[target]), radiusPx);
    pen.stroke(colours.failure, 2, 1, [radiusPx, radiusPx * (Math.PI / 2 - 1)]);
  }
}

/**
 * Draws the selected agent's ranges.
 * @param {Pen} pen
 * @param {Motion} motion
 */
export function drawRanges(pen, motion) {
  const { camera, colours } = pen;
  const { selected, frame: { figures } } = state;
  const i = state.places.get(selected?.id ?? '') ?? -1;
  for (const { name, at, radius } of selected?.rings ?? []) {
    // A ring about the agent glides with it.
    const [x, y] = Math.hypot(at[0] - figures.x[i], at[1] - figures.y[i]) < 0.02 ? [motion.x[i], motion.y[i]] : at;
    const radiusPx = radius * camera.scale;
    pen.circle(camera.left(x), camera.top(y), radiusPx);
    pen.stroke(colours.accent, 1, 0.6, radiusPx < 2000 ? [4, 4] : []);
    if (radiusPx > 36) pen.label(`${name} ${Number(radius.toFixed(1))} m`, camera.left(x), camera.top(y + radius) - 8, colours.accent);
  }
}
