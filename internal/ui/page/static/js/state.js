// All that the page knows. Views read it, and are told when it changes.
/** @import { Frame, Outline, Roster, Scene, Selected, Timeline } from './protocol.js' */

export const state = {
  /** @type {Frame} */
  frame: { t: 0, figures: { x: [], y: [], hp: [], flags: [] } },
  /** @type {Scene} */
  scene: { token: '', title: '', world: '' },
  /** @type {Roster} */
  roster: { token: '', ids: [], kinds: [], roles: [], sides: [] },
  /** @type {Map<string, number>} each id's place in the roster */
  places: new Map(),
  /** @type {Outline} */
  outline: { token: '', program: '', kind: '', nodes: [] },
  /** @type {Timeline} */
  timeline: { token: '', marks: [] },
  /** @type {Selected | undefined} the latest word on an agent, which for a moment after a choice is the one before */
  selected: undefined,

  /** The id of the selected agent, the key of its selected node, and the id of the player that the user plays. */
  agent: inAddress('agent'),
  node: '',
  player: inAddress('player'),
};

/** @type {(() => void)[]} */
const views = [];

/** @param {() => void} view runs after each frame and each choice */
export function watch(view) {
  views.push(view);
}

export function changed() {
  for (const view of views) view();
}

/** @param {Frame} frame */
export function accept(frame) {
  state.frame = frame;
  state.scene = frame.scene ?? state.scene;
  state.outline = frame.selected?.outline ?? state.outline;
  state.timeline = frame.playback?.timeline ?? state.timeline;
  state.selected = state.agent ? frame.selected : undefined;
  if (frame.roster) {
    state.roster = frame.roster;
    state.places = new Map(frame.roster.ids.map((id, i) => [id, i]));
  }
  changed();
}

/** @param {string} id or "" for none */
export function selectAgent(id) {
  if (id === state.agent) return;
  state.agent = id;
  state.node = '';
  if (!id) state.selected = undefined;
  putInAddress('agent', id);
  changed();
}

/** @param {string} id of a player, or "" to watch */
export function playAs(id) {
  state.player = id;
  putInAddress('player', id);
  changed();
}

/** @param {number} place in the outline, or -1 for none */
export function selectNode(place) {
  state.node = state.outline.nodes[place]?.key ?? '';
  changed();
}

/** Returns the place in the outline of the selected node, or else of the agent's activity, or -1. */
export function explainedNode() {
  const place = state.node ? state.outline.nodes.findIndex((node) => node.key === state.node) : -1;
  return place >= 0 ? place : state.selected?.why?.node ?? -1;
}

/**
 * Returns a text that changes whenever the explained node should be scrolled to:
 * on a choice, and on a new activity while the world is paused.
 */
export function subject() {
  const { playback } = state.frame;
  const isPaused = playback?.playing === false && playback.seeking_s === undefined;
  return JSON.stringify([state.selected?.id, state.node, isPaused ? explainedNode() : state.selected?.why !== undefined]);
}

/** @param {string} key */
export function inAddress(key) {
  return new URLSearchParams(location.hash.slice(1)).get(key) ?? '';
}

/**
 * Keeps a choice across a reload.
 * @param {string} key
 * @param {string} value or "" for none
 */
export function putInAddress(key, value) {
  const kept = new URLSearchParams(location.hash.slice(1));
  if (value) kept.set(key, value);
  else kept.delete(key);
  history.replaceState(null, '', kept.size > 0 ? `#${kept}` : location.pathname + location.search);
}

addEventListener('hashchange', () => {
  state.player = inAddress('player');
  selectAgent(inAddress('agent'));
});
