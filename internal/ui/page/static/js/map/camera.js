// Which part of the world the map shows. The world's y points up, the screen's down.
/** @import { Point } from '../protocol.js' */
import { clamp } from '../dom.js';

const leastScale = 0.005;
const mostScale = 120;

export class Camera {
  /** The place in the middle, in metres. */
  x = 0;
  y = 0;
  /** Pixels to a metre. */
  scale = 4;
  /** In CSS pixels. */
  width = 1;
  height = 1;

  /** @param {number} x */
  left(x) {
    return (x - this.x) * this.scale + this.width / 2;
  }

  /** @param {number} y */
  top(y) {
    return (this.y - y) * this.scale + this.height / 2;
  }

  /**
   * @param {number} left
   * @param {number} top
   * @returns {Point}
   */
  placeAt(left, top) {
    return [this.x + (left - this.width / 2) / this.scale, this.y - (top - this.height / 2) / this.scale];
  }

  /**
   * @param {number} rightPx
   * @param {number} downPx
   */
  pan(rightPx, downPx) {
    this.x += rightPx / this.scale;
    this.y -= downPx / this.scale;
  }

  /**
   * Zooms about a point of the screen, which stays over the same place.
   * @param {number} factor
   */
  zoom(factor, left = this.width / 2, top = this.height / 2) {
    const [x, y] = this.placeAt(left, top);
    this.scale = clamp(this.scale * factor, leastScale, mostScale);
    this.pan(this.left(x) - left, this.top(y) - top);
  }

  /**
   * Shows a box whole.
   * @param {Point} low
   * @param {Point} high
   */
  fit([west, south], [east, north]) {
    const marginPx = 28;
    const leastM = 20;
    this.x = (west + east) / 2;
    this.y = (south + north) / 2;
    const scale = Math.min((this.width - 2 * marginPx) / Math.max(east - west, leastM), (this.height - 2 * marginPx) / Math.max(north - south, leastM));
    this.scale = clamp(scale, leastScale, mostScale);
  }
}
