// Breakpoints on the selected agent's nodes.
import { send } from './server.js';
import { state } from './state.js';

/** @param {string} key of a node */
export const hasBreakpoint = (key) => state.frame.playback?.breakpoints?.some((b) => b.agent === state.selected?.id && b.node === key) ?? false;

/** @param {number} place in the outline */
export function toggleBreakpoint(place) {
  const node = state.outline.nodes[place];
  if (node && state.selected && state.frame.playback) send({ do: 'break', agent: state.selected.id, node: node.key });
}
