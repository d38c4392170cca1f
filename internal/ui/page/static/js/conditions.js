// The words for a figure's flags.
import { Flag } from './protocol.js';

/** @type {[number, string][]} what holds a figure, which the map writes above it */
const controls = [[Flag.stunned, 'stunned'], [Flag.feared, 'feared'], [Flag.rooted, 'rooted'], [Flag.silenced, 'silenced'], [Flag.untargetable, 'untargetable']];

/** @type {[number, string][]} the first that holds is shown */
const moods = [[Flag.dead, 'dead'], [Flag.hidden, 'away'], [Flag.evading, 'evading'], ...controls, [Flag.shielded, 'immune'], [Flag.resting, 'resting'], [Flag.alarmed, 'alert']];

/** @param {number} flags */
export const mood = (flags) => moods.find(([flag]) => flags & flag)?.[1] ?? '';

/** @param {number} flags */
export const controlsOf = (flags) => controls.filter(([flag]) => flags & flag).map(([, word]) => word).join(', ');
