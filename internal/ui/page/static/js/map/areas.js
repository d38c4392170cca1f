// Ground that a cast will hit or has just hit, and zones.
/** @import { Area } from '../protocol.js' */
/** @import { Pen } from './pen.js' */
import { clamp } from '../dom.js';
import { radians } from '../format.js';
import { state } from '../state.js';

/**
 * Begins a path round an area.
 * @param {Pen} pen
 * @param {Area} area
 */
function outline({ context, camera }, { at: [x, y], radius, inner_radius: innerM = 0, cone_deg: coneDeg = 0, width = 0, direction_deg: directionDeg }) {
  context.save();
  context.translate(camera.left(x), camera.top(y));
  context.scale(camera.scale, -camera.scale);
  context.rotate(radians(directionDeg));
  context.beginPath();
  if (width > 0) {
    // Where the inner circle cuts into a strip.
    const cut = innerM > width / 2 ? Math.asin(width / 2 / innerM) : Math.PI / 2;
    context.moveTo(radius, -width / 2);
    context.lineTo(radius, width / 2);
    context.lineTo(innerM * Math.cos(cut), width / 2);
    context.arc(0, 0, innerM, cut, -cut, true);
    context.lineTo(innerM * Math.cos(cut), -width / 2);
  } else if (coneDeg > 0 && coneDeg < 360) {
    const half = radians(coneDeg) / 2;
    context.arc(0, 0, radius, -half, half);
    context.arc(0, 0, innerM, half, -half, true);
  } else {
    context.arc(0, 0, radius, 0, 2 * Math.PI);
    context.moveTo(innerM, 0);
    context.arc(0, 0, innerM, 2 * Math.PI, 0, true);
  }
  context.closePath();
  context.restore();
}

/**
 * Fills the current path with stripes.
 * @param {Pen} pen
 * @param {string} colour
 */
function hatch({ context, camera }, colour) {
  const gapPx = 7;
  context.save();
  context.clip();
  context.beginPath();
  for (let left = -camera.height; left < camera.width; left += gapPx) {
    context.moveTo(left, camera.height);
    context.lineTo(left + camera.height, 0);
  }
  Object.assign(context, { strokeStyle: colour, lineWidth: 1, globalAlpha: 0.4 });
  context.stroke();
  context.restore();
}

/**
 * Harmful ground has a solid edge, and helpful ground a dotted one. A zone is striped, and an instant cast is grey.
 * @param {Pen} pen
 */
export function drawAreas(pen) {
  const mostStriped = 60;
  const areas = state.frame.areas ?? [];
  for (const area of areas) {
    const colour = area.harmful ? pen.colours.failure : pen.colours.success;
    outline(pen, area);
    pen.fill(colour, area.zone ? 0.08 : 0.14);
    pen.stroke(colour, 1.5, 0.8, area.harmful ? [] : [2, 3]);
    if (area.zone && areas.length <= mostStriped) hatch(pen, colour);
  }
  for (const { area, faded } of state.frame.echoes ?? []) {
    if (!area) continue;
    outline(pen, area);
    pen.fill(pen.colours.ink, 0.1 * (1 - faded));
    pen.stroke(pen.colours.ink, 1, 0.5 * (1 - faded));
  }
}

/**
 * Writes a text at an area's far edge or, if that is out of view, as near to it as can be seen.
 * @param {Pen} pen
 * @param {Area} area
 * @param {string} text
 * @param {string} colour
 */
function caption(pen, { at: [x, y], radius, cone_deg: coneDeg, width, direction_deg: directionDeg }, text, colour) {
  const { camera } = pen;
  const angle = radians(coneDeg || width ? directionDeg : 90);
  const [left, top] = [camera.left(x + radius * Math.cos(angle)), camera.top(y + radius * Math.sin(angle)) - 8];
  const isSeen = pen.inView(left, top) || pen.inView(camera.left(x), camera.top(y));
  if (isSeen && radius * camera.scale > 10) pen.label(text, clamp(left, 70, camera.width - 110), clamp(top, 12, camera.height - 12), colour);
}

/**
 * Names the areas. Those of one cast share a name.
 * @param {Pen} pen
 */
export function nameAreas(pen) {
  const { areas = [], echoes = [] } = state.frame;
  const byText = new Map(areas.map((area) => [`${area.name} ${area.zone ? 'for' : 'in'} ${area.left_s.toFixed(1)} s`, area]));
  for (const [text, area] of byText) caption(pen, area, text, area.harmful ? pen.colours.failure : pen.colours.success);
  for (const { area } of echoes) {
    if (area && !areas.some(({ name }) => name === area.name)) caption(pen, area, area.name, pen.colours.soft);
  }
}
