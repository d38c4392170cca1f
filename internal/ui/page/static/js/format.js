// Numbers as people read them.

/**
 * Writes a time as 1:05.3, or from an hour on as 2:01:05.
 * @param {number} seconds
 * @param {number} decimals below an hour
 */
export function clock(seconds, decimals = 1) {
  const scale = 10 ** decimals;
  const rounded = Math.round(seconds * scale) / scale;
  const minutes = Math.floor(rounded / 60);
  const two = (/** @type {number} */ n) => String(Math.floor(n)).padStart(2, '0');
  if (minutes >= 60) return `${Math.floor(minutes / 60)}:${two(minutes % 60)}:${two(rounded % 60)}`;
  return `${minutes}:${(rounded % 60).toFixed(decimals).padStart(decimals ? decimals + 3 : 2, '0')}`;
}

/** @param {number} n */
export const number = (n) => n.toLocaleString('en');

/**
 * @param {number} n
 * @param {string} noun
 */
export const count = (n, noun) => `${number(n)} ${noun}${n === 1 ? '' : 's'}`;

/**
 * Returns the first of 1, 2, 5, 10, 20, … that is at least the value.
 * @param {number} value
 */
export function roundUp(value) {
  const power = 10 ** Math.floor(Math.log10(value));
  return power * ([1, 2, 5].find((step) => step * power >= value) ?? 10);
}

/** @param {number} degrees */
export const radians = (degrees) => degrees * Math.PI / 180;
