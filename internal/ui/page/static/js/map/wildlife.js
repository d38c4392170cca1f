// What only the wildlife world has: the season's tint, open water, chases and rain.
/** @import { Motion } from './motion.js' */
/** @import { Pen } from './pen.js' */
import { resourceLooks } from '../looks.js';
import { state } from '../state.js';

const seasonTints = new Map([['spring', '#8fd14f'], ['summer', '#3fa34d'], ['autumn', '#d98e2b'], ['winter', '#bcd3ea']]);

/** Past this many in view, patches are left as their marks. */
const mostPatches = 2000;

/**
 * Tints the stage, and draws the extent of water, food and cover.
 * @param {Pen} pen
 */
export function drawHabitat(pen) {
  const { context, camera } = pen;
  const { size_m: size, resources = [] } = state.scene;
  const tint = seasonTints.get(state.frame.sky?.season ?? '');
  if (!tint || !size) return;
  context.save();
  context.beginPath();
  context.rect(camera.left(-size[0] / 2), camera.top(size[1] / 2), size[0] * camera.scale, size[1] * camera.scale);
  context.clip();
  pen.fill(tint, 0.11 - 0.07 * pen.darkness);
  const patches = resources.filter(({ at, radius = 0 }) => {
    const [left, top, radiusPx] = [camera.left(at[0]), camera.top(at[1]), radius * camera.scale];
    return radiusPx > 2 && left > -radiusPx && top > -radiusPx && left < camera.width + radiusPx && top < camera.height + radiusPx;
  }).slice(0, mostPatches);
  for (const [kind, alpha] of /** @type {const} */ ([['water', 0.42], ['food', 0.16], ['shelter', 0.3]])) {
    // One path for each kind, so that discs which overlap make one lake.
    context.beginPath();
    for (const { at: [x, y], radius = 0 } of patches.filter((patch) => patch.kind === kind)) {
      context.moveTo(camera.left(x + radius), camera.top(y));
      context.arc(camera.left(x), camera.top(y), radius * camera.scale, 0, 2 * Math.PI);
    }
    pen.fill(resourceLooks.get(kind)?.colour ?? tint, alpha * (1 - 0.4 * pen.darkness));
  }
  context.restore();
}

/**
 * Joins each hunter to its quarry: dotted for a stalk, and solid for a rush.
 * @param {Pen} pen
 * @param {Motion} motion
 */
export function drawChases(pen, motion) {
  const { camera, colours } = pen;
  for (const { hunter, prey, rushing } of state.frame.chases ?? []) {
    const colour = rushing ? colours.failure : colours.running;
    const [left, top] = [camera.left(motion.x[prey]), camera.top(motion.y[prey])];
    pen.line([[motion.x[hunter], motion.y[hunter]], [motion.x[prey], motion.y[prey]]]);
    pen.stroke(colour, rushing ? 2.5 : 1.5, 0.9, rushing ? [] : [3, 4]);
    pen.circle(left, top, 12);
    pen.stroke(colour, 1.5, 0.9);
    const awayFromHunter = motion.y[hunter] > motion.y[prey] ? 1 : -1;
    pen.label(rushing ? 'chased' : 'stalked', left, top + 21 * awayFromHunter, colour);
  }
}

/**
 * Draws rain, or snow in a frost. It falls with the world's clock, and so stands still in a pause.
 * @param {Pen} pen
 */
export function drawRain(pen) {
  const { context, camera } = pen;
  const { sky, t } = state.frame;
  if (!sky?.rain) return;
  const snows = sky.temperature_c <= 0;
  const [lengthPx, pxPerDrop] = [snows ? 2.5 : 13, 1800];
  context.beginPath();
  context.rect(0, 0, camera.width, camera.height);
  pen.fill('#5d7390', 0.16 * sky.rain);
  context.beginPath();
  const scatter = (/** @type {number} */ n) => Math.abs(Math.sin(n) * 43758.5453) % 1;
  for (let i = 1; i < (0.15 + sky.rain) * camera.width * camera.height / pxPerDrop; i++) {
    const fallen = (scatter(i) + t * 0.037) % 1;
    const [left, top] = [((scatter(i + 0.5) + 1 - 0.2 * fallen) % 1) * camera.width, fallen * camera.height];
    context.moveTo(left, top);
    context.lineTo(left - 0.25 * lengthPx, top + lengthPx);
  }
  pen.stroke(snows ? pen.colours.soft : '#5b8fc7', snows ? 2.5 : 1, 0.5);
}
