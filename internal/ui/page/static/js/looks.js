// The colour and shape of each kind of agent and resource, for the map and the lists alike.
import { picture } from './icons.js';
import { playersSide } from './protocol.js';
import { state } from './state.js';

/** Paths within 6 of the origin. */
const shapes = {
  circle: 'M0-5A5 5 0 1 0 0 5A5 5 0 1 0 0-5',
  triangle: 'M0-5.6L5.8 4.6H-5.8z',
  square: 'M-4.4-4.4h8.8v8.8h-8.8z',
  hexagon: 'M-2.8-4.9h5.6L5.6 0L2.8 4.9h-5.6L-5.6 0z',
  wedge: 'M0 5.6L5.8-4.6H-5.8z',
  diamond: 'M0-6L6 0L0 6L-6 0z',
  crown: 'M-6-4L-3-.5L0-5.5L3-.5L6-4L5 5H-5z',
  shield: 'M-4.8-5H4.8V0Q4.8 4 0 6Q-4.8 4-4.8 0z',
  cross: 'M-2-5.5H2V-2H5.5V2H2V5.5H-2V2H-5.5V-2H-2z',
  dart: 'M0-6L5.2 5.5L0 2.5L-5.2 5.5z',
  drop: 'M0-6L3.6 0A4 4 0 1 1-3.6 0z',
  house: 'M0-5.5L5-1V5H-5V-1z',
  post: 'M-5-4.5H5V-2H1.2V5H-1.2V-2H-5z',
  bowl: 'M-5.5-2H5.5A5.5 5.5 0 0 1-5.5-2z',
  leaf: 'M-5 5Q-6-5 5-5Q5 6-5 5z',
};

// Each of these shows on the light ground, the dark one and at night. Blue is for players.
const colours = ['#e0792e', '#22a699', '#b567d9', '#c9a116', '#e05c8a', '#69a63a', '#a8795a', '#8c8fe8', '#d9534a'];
const creatureShapes = [shapes.circle, shapes.triangle, shapes.square, shapes.hexagon, shapes.wedge];
const botShapes = new Map([['tank', shapes.shield], ['healer', shapes.cross], ['ranged', shapes.dart]]);

/** @typedef {{name: string, role: string, colour: string, shape: string, path: Path2D}} Look */

/** @type {(name: string, role: string, colour: string, shape: string) => Look} */
const look = (name, role, colour, shape) => ({ name, role, colour, shape, path: new Path2D(shape) });

export const resourceLooks = new Map([
  ['food', look('food', 'resource', '#6fae72', shapes.leaf)],
  ['water', look('water', 'resource', '#56a8d6', shapes.drop)],
  ['shelter', look('shelter', 'resource', '#9c9482', shapes.house)],
  ['perch', look('perch', 'resource', '#8f99a8', shapes.post)],
  ['nest_site', look('nest site', 'resource', '#bb9a6b', shapes.bowl)],
]);

/** @type {Map<string, Look>} by role and kind; a kind keeps its look when others come and go */
const known = new Map();
let creatureKinds = 0;

/**
 * @param {string} kind
 * @param {string} role
 */
function newLook(kind, role) {
  if (role === 'player') return look(kind || role, role, '#4a72f0', shapes.diamond);
  if (role === 'bot') return look(kind || role, role, '#3f9fd8', botShapes.get(kind) ?? shapes.diamond);
  const n = creatureKinds++;
  return look(kind || role, role, colours[n % colours.length], role === 'boss' ? shapes.crown : creatureShapes[n % creatureShapes.length]);
}

let cached = { roster: state.roster, looks: /** @type {Look[]} */ ([]) };

/** Returns the look of each agent of the roster. */
export function looks() {
  const { roster } = state;
  if (cached.roster !== roster) {
    cached = {
      roster,
      looks: roster.kinds.map((kind, i) => {
        const key = `${roster.roles[i]} ${kind}`;
        const found = known.get(key) ?? newLook(kind, roster.roles[i]);
        known.set(key, found);
        return found;
      }),
    };
  }
  return cached.looks;
}

/** @param {Look} of */
export const glyph = (of) => picture(of.shape, { class: 'glyph', viewBox: '-6.5 -6.5 13 13', fill: of.colour });

// A side shows as a frame round each of its figures.
const playersFrame = look(playersSide, 'side', '#3b82f6', 'M0-6A6 6 0 1 0 0 6A6 6 0 1 0 0-6');
const frameColours = ['#e5484d', '#d19a0b', '#a855f7', '#12a594'];
const frameShapes = ['M-5.4-5.4h10.8v10.8h-10.8z', 'M0-6.5L6.5 0L0 6.5L-6.5 0z', 'M-3.1-5.4h6.2L6.2 0L3.1 5.4h-6.2L-6.2 0z'];

/** @type {Map<string, Look>} */
const frames = new Map([[playersSide, playersFrame]]);
let cachedSides = { roster: state.roster, looks: /** @type {Look[]} */ ([]) };

/** Returns the look of each agent's side. It is empty while the players face just one, as their colours then say it all. */
export function sideLooks() {
  const { roster } = state;
  if (cachedSides.roster !== roster) {
    const ofCreatures = new Set(roster.sides.filter((_, i) => roster.roles[i] !== 'player' && roster.roles[i] !== 'bot'));
    for (const side of ofCreatures) {
      const n = frames.size - 1;
      if (!frames.has(side)) frames.set(side, look(side, 'side', frameColours[n % frameColours.length], frameShapes[n % frameShapes.length]));
    }
    const matters = ofCreatures.size > 1 || ofCreatures.has(playersSide);
    cachedSides = { roster, looks: matters ? roster.sides.map((side) => frames.get(side) ?? playersFrame) : [] };
  }
  return cachedSides.looks;
}

/** @param {Look} of a side */
export const frameGlyph = (of) => picture(of.shape, { class: 'glyph', viewBox: '-7.5 -7.5 15 15', fill: 'none', stroke: of.colour, 'stroke-width': '1.6' });
