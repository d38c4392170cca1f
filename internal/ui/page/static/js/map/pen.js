// The canvas with its camera and colours, and the strokes that all layers share.
/** @import { Camera } from './camera.js' */
/** @import { Look } from '../looks.js' */
/** @import { Point } from '../protocol.js' */
import { clamp, el } from '../dom.js';
import { duskDeg, theme } from '../header.js';
import { state } from '../state.js';

const tones = /** @type {const} */ (['ink', 'soft', 'accent', 'success', 'failure', 'running', 'map-void', 'map-ground', 'map-night', 'map-wall']);

/** @typedef {Record<typeof tones[number], string>} Palette */

/** @type {Map<string, Palette>} */
const palettes = new Map();

/**
 * Reads the style sheet's colours for a scheme, which a canvas cannot do itself.
 * @param {string} scheme
 */
function paletteOf(scheme) {
  let palette = palettes.get(scheme);
  if (!palette) {
    const probe = document.body.appendChild(el('span', { hidden: '' }));
    probe.style.colorScheme = scheme;
    palette = /** @type {Palette} */ (Object.fromEntries(tones.map((tone) => {
      probe.style.color = `var(--${tone})`;
      return [tone, getComputedStyle(probe).color];
    })));
    probe.remove();
    palettes.set(scheme, palette);
  }
  return palette;
}

export class Pen {
  /** @type {[number, number, number, number][]} the left, top, right and bottom of each label so far */
  #taken = [];

  /**
   * @param {CanvasRenderingContext2D} context
   * @param {Camera} camera
   */
  constructor(context, camera) {
    const twilightDeg = 6;
    this.context = context;
    this.camera = camera;
    /** From 0 by day to 1 at night. */
    this.darkness = clamp((duskDeg + twilightDeg - (state.frame.sky?.sun_deg ?? 90)) / (2 * twilightDeg), 0, 1);
    /** The colours of the ground, and those of what must show on it. */
    this.surface = paletteOf(theme());
    this.colours = this.darkness >= 0.5 ? paletteOf('dark') : this.surface;
    context.font = '500 11px Inter, system-ui, sans-serif';
    context.textAlign = 'center';
    context.textBaseline = 'middle';
    context.lineJoin = 'round';
  }

  /**
   * Begins a path with a circle.
   * @param {number} left
   * @param {number} top
   * @param {number} radiusPx
   */
  circle(left, top, radiusPx) {
    this.context.beginPath();
    this.context.arc(left, top, Math.max(radiusPx, 0), 0, 2 * Math.PI);
  }

  /** @param {Point[]} places begins a path through them */
  line(places) {
    this.context.beginPath();
    for (const [x, y] of places) this.context.lineTo(this.camera.left(x), this.camera.top(y));
  }

  /**
   * Begins a path with an arrow, which stops short of a figure at its tip.
   * @param {Point} from
   * @param {Point} to
   */
  arrow(from, to) {
    const { context, camera } = this;
    const [gapPx, headPx, spread] = [7, 7, 0.45];
    const angle = Math.atan2(from[1] - to[1], to[0] - from[0]);
    const [left, top] = [camera.left(to[0]) - gapPx * Math.cos(angle), camera.top(to[1]) - gapPx * Math.sin(angle)];
    this.line([from]);
    context.lineTo(left, top);
    for (const side of [-spread, spread]) {
      context.moveTo(left, top);
      context.lineTo(left - headPx * Math.cos(angle + side), top - headPx * Math.sin(angle + side));
    }
  }

  /**
   * @param {string} colour
   * @param {number[]} dash
   */
  stroke(colour, widthPx = 1, alpha = 1, dash = []) {
    const { context } = this;
    context.strokeStyle = colour;
    context.lineWidth = widthPx;
    context.globalAlpha = alpha;
    context.setLineDash(dash);
    context.stroke();
    context.setLineDash([]);
    context.globalAlpha = 1;
  }

  /** @param {string} colour */
  fill(colour, alpha = 1) {
    this.context.fillStyle = colour;
    this.context.globalAlpha = alpha;
    this.context.fill();
    this.context.globalAlpha = 1;
  }

  /**
   * @param {Look} look
   * @param {number} left
   * @param {number} top
   * @param {number} radiusPx
   */
  shape(look, left, top, radiusPx, alpha = 1) {
    const { context } = this;
    context.save();
    context.transform(radiusPx / 5, 0, 0, radiusPx / 5, left, top);
    context.globalAlpha = alpha;
    context.fillStyle = look.colour;
    context.fill(look.path);
    context.restore();
  }

  /**
   * Like shape, but only its edge, over a tint.
   * @param {Look} look
   * @param {number} left
   * @param {number} top
   * @param {number} radiusPx
   */
  frame(look, left, top, radiusPx) {
    const { context } = this;
    this.shape(look, left, top, radiusPx, 0.14);
    context.save();
    context.transform(radiusPx / 5, 0, 0, radiusPx / 5, left, top);
    Object.assign(context, { strokeStyle: look.colour, lineWidth: 1.3 * 5 / radiusPx });
    context.stroke(look.path);
    context.restore();
  }

  /**
   * Keeps labels off a square.
   * @param {number} left of its middle
   * @param {number} top of its middle
   * @param {number} halfPx
   */
  reserve(left, top, halfPx) {
    this.#taken.push([left - halfPx, top - halfPx, left + halfPx, top + halfPx]);
  }

  /**
   * Writes a text, unless its place is taken and it can be spared.
   * @param {string} text
   * @param {number} left of its middle
   * @param {number} top of its middle
   * @param {string} colour
   */
  label(text, left, top, colour, isNeeded = false) {
    const { context } = this;
    const short = text.length > 32 ? `${text.slice(0, 31)}…` : text;
    const half = context.measureText(short).width / 2 + 2;
    if (!isNeeded && this.#taken.some(([l, t, r, b]) => left + half > l && left - half < r && top + 6 > t && top - 6 < b)) return;
    this.#taken.push([left - half, top - 6, left + half, top + 6]);
    context.strokeStyle = this.darkness >= 0.5 ? this.surface['map-night'] : this.surface['map-ground'];
    context.lineWidth = 3;
    context.strokeText(short, left, top);
    context.fillStyle = colour;
    context.fillText(short, left, top);
  }

  /**
   * @param {number} left
   * @param {number} top
   */
  inView(left, top) {
    const marginPx = 16;
    return left > -marginPx && top > -marginPx && left < this.camera.width + marginPx && top < this.camera.height + marginPx;
  }
}
