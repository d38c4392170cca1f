// What creatures see and mean to look at, and the echoes of noises, pushes and teleports.
/** @import { Point } from '../protocol.js' */
/** @import { Motion } from './motion.js' */
/** @import { Pen } from './pen.js' */
import { radians } from '../format.js';
import { state } from '../state.js';

/**
 * @param {Pen} pen
 * @param {Motion} motion
 */
export function drawSights(pen, motion) {
  for (const { agent, direction_deg: directionDeg, cone_deg: coneDeg, reach } of state.frame.sights ?? []) {
    const [x, y] = motion.placeOf(agent);
    pen.line([[x, y], ...reach.map((metres, ray) => {
      const angle = radians(directionDeg + coneDeg * (ray / (reach.length - 1) - 0.5));
      return /** @type {Point} */ ([x + metres * Math.cos(angle), y + metres * Math.sin(angle)]);
    }), [x, y]]);
    pen.fill(pen.colours.running, agent === state.agent ? 0.2 : 0.11);
    pen.stroke(pen.colours.running, 1, 0.35);
  }
}

/**
 * @param {Pen} pen
 * @param {Motion} motion
 */
export function drawLeads(pen, motion) {
  const { camera, colours } = pen;
  for (const { agent, at } of state.frame.leads ?? []) {
    const [left, top] = [camera.left(at[0]), camera.top(at[1])];
    pen.line([motion.placeOf(agent), at]);
    pen.stroke(colours.running, 1, 0.7, [5, 4]);
    pen.circle(left, top, 8);
    pen.fill(colours['map-ground']);
    pen.stroke(colours.running, 1.5);
    pen.label('?', left, top + 0.5, colours.running, true);
  }
}

/** @param {Pen} pen */
export function drawEchoes(pen) {
  const { camera, colours } = pen;
  for (const { at, from, radius = 0, area, faded } of state.frame.echoes ?? []) {
    if (area) continue;
    const [left, top, alpha] = [camera.left(at[0]), camera.top(at[1]), 0.9 - 0.7 * faded];
    if (from) {
      pen.arrow(from, at);
      pen.stroke(colours.ink, 1.5, alpha);
      continue;
    }
    for (const share of [1 / 3, 2 / 3, 1]) {
      pen.circle(left, top, share * radius * camera.scale);
      pen.stroke(colours.soft, share * 1.5, alpha * share);
    }
    pen.label('noise', left, top - 17, colours.soft);
  }
}
