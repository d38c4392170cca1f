// How a node's result is shown: by a shape and a word as well as a colour.
/** @import { Result } from './protocol.js' */
import { el } from './dom.js';
import { icon } from './icons.js';
import { state } from './state.js';

/** @type {Record<string, string>} */
export const statusWords = {
  running: 'running', success: 'succeeded', failure: 'failed', remembered: 'done earlier', halted: 'halted', unreached: 'not reached',
};

/**
 * @param {number} place in the outline
 * @returns {Result}
 */
export const resultOf = (place) => state.selected?.results?.[place] ?? {};

/**
 * @param {number} place in the outline
 * @returns {string} a key of statusWords
 */
export function statusOf(place) {
  const result = resultOf(place);
  return result.halted ? 'halted' : result.status ?? 'unreached';
}

/** @param {string} status */
export const statusIcon = (status) => el('span', { class: `status ${status}`, role: 'img', 'aria-label': statusWords[status] }, icon(status));

/** A value in a test such as `distance_to_target (7.2) <= 3 failed`. */
const value = /(?<=[\w)\]}] \()([^()]*)(?=\))/g;

/** @param {string} text */
export const withValues = (text) => text.split(value).map((part, i) => (i % 2 ? el('mark', {}, part) : part));

/** @param {string} text */
export const withoutValues = (text) => text.replace(value, '').replaceAll(' ()', '');
