// Where the figures are drawn: on their way from one frame's places to the next's.
/** @import { Frame, Point, Roster } from '../protocol.js' */
import { clamp } from '../dom.js';
import { state } from '../state.js';

const calm = matchMedia('(prefers-reduced-motion: reduce)');

export class Motion {
  x = new Float32Array();
  y = new Float32Array();
  #from = { x: this.x, y: this.y };
  #to = { x: /** @type {number[]} */ ([]), y: /** @type {number[]} */ ([]) };
  #rosterToken = '';
  #t = NaN;
  #beganMs = 0;
  /** How long a glide takes: the usual time between two frames that differ. */
  #glideMs = 100;
  #gliding = false;

  /**
   * @param {Frame} frame
   * @param {Roster} roster
   * @param {number} nowMs
   */
  aim({ t, figures, playback }, roster, nowMs) {
    const sameCast = roster.token === this.#rosterToken;
    const plays = playback?.playing ?? true;
    this.#to = figures;
    if (t === this.#t && sameCast && this.#gliding) return;
    this.#gliding = t > this.#t && sameCast && plays && !calm.matches;
    if (t !== this.#t) {
      if (this.#gliding) this.#glideMs += (clamp(nowMs - this.#beganMs, 16, 1000) - this.#glideMs) * 0.3;
      this.#beganMs = nowMs;
    }
    this.#t = t;
    this.#rosterToken = roster.token;
    this.#from = { x: this.x, y: this.y };
    this.x = Float32Array.from(this.#gliding ? this.x : figures.x);
    this.y = Float32Array.from(this.#gliding ? this.y : figures.y);
  }

  /**
   * @param {string} id of an agent of the roster
   * @returns {Point}
   */
  placeOf(id) {
    const i = state.places.get(id) ?? -1;
    return [this.x[i], this.y[i]];
  }

  /**
   * Moves the figures on, and reports whether they have further to go.
   * @param {number} nowMs
   */
  advance(nowMs) {
    if (!this.#gliding) return false;
    // A glide that lasts a little longer than the usual gap does not stall when a frame is late.
    const share = clamp((nowMs - this.#beganMs) / (this.#glideMs * 1.25), 0, 1);
    const from = this.#from;
    const to = this.#to;
    for (let i = 0; i < this.x.length; i++) {
      this.x[i] = from.x[i] + (to.x[i] - from.x[i]) * share;
      this.y[i] = from.y[i] + (to.y[i] - from.y[i]) * share;
    }
    this.#gliding = share < 1;
    return this.#gliding;
  }
}
