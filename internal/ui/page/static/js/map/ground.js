// What lies under the figures: ground, grid, obstacles and resources.
/** @import { Pen } from './pen.js' */
import { clamp } from '../dom.js';
import { number, roundUp } from '../format.js';
import { resourceLooks } from '../looks.js';
import { state } from '../state.js';
import { drawHabitat } from './wildlife.js';

/** Past this many in view, resources are dots. */
const mostShapes = 500;

const gridM = (/** @type {Pen} */ pen) => roundUp(44 / pen.camera.scale);

/** @param {Pen} pen */
export function drawGround(pen) {
  const { context, camera, surface } = pen;
  const size = state.scene.size_m;
  const [left, right] = size ? [-0.5, 0.5].map((side) => clamp(camera.left(side * size[0]), -2, camera.width + 2)) : [-2, camera.width + 2];
  const [top, bottom] = size ? [0.5, -0.5].map((side) => clamp(camera.top(side * size[1]), -2, camera.height + 2)) : [-2, camera.height + 2];
  context.fillStyle = surface['map-void'];
  context.fillRect(0, 0, camera.width, camera.height);
  context.beginPath();
  context.rect(left, top, right - left, bottom - top);
  pen.fill(surface['map-ground']);
  if (pen.darkness > 0) {
    context.beginPath();
    context.rect(0, 0, camera.width, camera.height);
    pen.fill(surface['map-night'], 0.9 * pen.darkness);
  }
  context.beginPath();
  context.rect(left, top, right - left, bottom - top);
  pen.stroke(pen.colours.ink, 1, 0.2);

  const stepPx = gridM(pen) * camera.scale;
  const first = (/** @type {number} */ origin, /** @type {number} */ edge) => origin + Math.ceil((edge - origin) / stepPx) * stepPx;
  context.fillStyle = pen.colours.ink;
  context.globalAlpha = 0.05;
  for (let at = first(camera.left(0), left); at < right; at += stepPx) context.fillRect(Math.round(at), top, 1, bottom - top);
  for (let at = first(camera.top(0), top); at < bottom; at += stepPx) context.fillRect(left, Math.round(at), right - left, 1);
  context.globalAlpha = 1;
  drawHabitat(pen);
  drawObstacles(pen);
  drawResources(pen);
}

/** @param {Pen} pen */
function drawObstacles(pen) {
  const { context, camera } = pen;
  for (const { at: [x, y], radius = 0, size } of state.scene.obstacles ?? []) {
    if (size) {
      context.beginPath();
      context.rect(camera.left(x - size[0] / 2), camera.top(y + size[1] / 2), size[0] * camera.scale, size[1] * camera.scale);
    } else {
      pen.circle(camera.left(x), camera.top(y), radius * camera.scale);
    }
    pen.fill(pen.colours.soft, 0.4);
  }
}

/** @param {Pen} pen */
function drawResources(pen) {
  const { context, camera } = pen;
  const shown = state.scene.resources?.filter(({ at }) => pen.inView(camera.left(at[0]), camera.top(at[1]))) ?? [];
  for (const { at: [x, y], kind } of shown) {
    const look = resourceLooks.get(kind);
    if (!look) continue;
    if (shown.length <= mostShapes) {
      pen.shape(look, camera.left(x), camera.top(y), clamp(camera.scale * 0.8, 2.5, 5), 0.55);
    } else {
      context.globalAlpha = 0.35;
      context.fillStyle = look.colour;
      context.fillRect(Math.round(camera.left(x)), Math.round(camera.top(y)), 1, 1);
    }
  }
  context.globalAlpha = 1;
}

/**
 * Draws the length of one square of the grid.
 * @param {Pen} pen
 */
export function drawScale(pen) {
  const { context, camera } = pen;
  const lengthPx = gridM(pen) * camera.scale;
  const top = camera.height - 12.5;
  context.beginPath();
  for (const [along, up] of [[0, 4], [0, 0], [lengthPx, 0], [lengthPx, 4]]) context.lineTo(12.5 + along, top - up);
  pen.stroke(pen.colours.soft);
  pen.label(`${number(gridM(pen))} m`, 12.5 + lengthPx / 2, top - 9, pen.colours.soft);
}
