// The selected agent's program as an ARIA tree. A row is always one line high,
// so that nothing moves under the pointer while the world plays.
/** @import { ProgramNode } from './protocol.js' */
import { hasBreakpoint, toggleBreakpoint } from './breakpoints.js';
import { byId, clamp, el, fill, onKeys } from './dom.js';
import { findingsOf } from './findings.js';
import { icon } from './icons.js';
import { describe } from './keys.js';
import { explainedNode, selectNode, state, subject, watch } from './state.js';
import { resultOf, statusIcon, statusOf, withValues, withoutValues } from './status.js';

const tree = byId('outline');

/** @typedef {{place: number, node: ProgramNode, parent?: Line, isBranch: boolean, row: HTMLElement, body: HTMLElement[]}} Line */

/** @type {Line[]} from top to bottom */
let lines = [];
/** @type {Set<string>} keys */
const folded = new Set();
let built = state.outline;
let revealed = '';

function build() {
  if (built.program !== state.outline.program) folded.clear();
  built = state.outline;
  const { nodes } = built;
  const children = nodes.map(() => /** @type {number[]} */ ([]));
  // A transition is listed under the state that it leaves.
  nodes.forEach((node, place) => children[node.from ?? node.parent]?.push(place));
  // A part of a reaction stands for its list of steps, which would only repeat it.
  nodes.forEach((node, place) => {
    if (node.kind === 'steps' && !node.name && nodes[node.parent]?.kind === 'part') children[node.parent] = children[place];
  });
  lines = [];
  /** @type {(place: number, depth: number, siblings: number[], parent?: Line) => void} */
  const add = (place, depth, siblings, parent) => {
    const isBranch = children[place].length > 0;
    const body = [el('span', { class: 'status' }), el('code', { class: 'cut' }), el('span', { class: 'badge' })];
    const node = nodes[place];
    const row = el('div', { id: `node-${place}`, class: 'line', role: 'treeitem', 'aria-level': depth + 1, 'aria-posinset': siblings.indexOf(place) + 1, 'aria-setsize': siblings.length },
      el('span', { class: 'gutter' }), el('span', { class: 'indent' }), el('span', { class: 'twist' }, isBranch ? icon('twist') : ''),
      body[0], node.name ? el('b', { class: 'cut' }, node.name) : '', body[1], body[2]);
    row.style.setProperty('--depth', String(depth));
    const line = { place, node, parent, isBranch, row, body };
    row.onclick = ({ target }) => click(line, /** @type {Element} */ (target));
    lines.push(line);
    for (const child of children[place]) add(child, depth + 1, children[place], line);
  };
  const roots = nodes.flatMap((node, place) => (node.parent < 0 ? [place] : []));
  for (const root of roots) add(root, 0, roots);
  tree.replaceChildren(...lines.map((line) => line.row));
}

/**
 * @param {Line} line
 * @param {Element} target
 */
function click(line, target) {
  if (target.closest('.gutter')) toggleBreakpoint(line.place);
  if (target.closest('.twist')) fold(line, !folded.has(line.node.key));
  selectNode(line.place);
}

/**
 * @param {Line} line
 * @param {boolean} shut
 */
function fold(line, shut) {
  if (shut && line.isBranch) folded.add(line.node.key);
  else folded.delete(line.node.key);
  draw();
}

/** @param {Line} line */
function drawLine({ place, node, parent, isBranch, row, body: [mark, text, badge] }) {
  const status = statusOf(place);
  const details = resultOf(place).details?.join('; ') ?? '';
  const findings = findingsOf(place);
  const flags = { hidden: Boolean(parent && (parent.row.hidden || folded.has(parent.node.key))), ariaSelected: node.key === state.node, ariaExpanded: isBranch ? !folded.has(node.key) : null, ariaDescription: hasBreakpoint(node.key) ? 'has a breakpoint' : null };
  fill(mark, [status, flags], () => {
    Object.assign(row, flags);
    row.classList.toggle('broken', hasBreakpoint(node.key));
    if (status === 'unreached') delete row.dataset.status;
    else row.dataset.status = status;
    return [statusIcon(status)];
  });
  fill(text, details, () => {
    row.title = `${node.label}\n${details}`.trim();
    const label = node.from === undefined ? node.label : node.label.slice(node.label.indexOf('->'));
    if (!details) return [label];
    // Tests that are not the whole condition are followed by it: one that held may be what fails a negation.
    if (node.kind === 'cond') return [...withValues(details), withoutValues(details).startsWith(label) ? '' : el('span', { class: 'hint' }, ` · in ${label}`)];
    return [node.to === undefined ? label : label.split(' when ')[0], ' · ', ...withValues(details)];
  });
  fill(badge, findings, () => {
    const [worst] = findings;
    Object.assign(badge, { hidden: !worst, className: `badge ${worst?.severity}`, title: findings.map((finding) => finding.message).join('\n') });
    return worst ? [icon(worst.severity), worst.code] : [];
  });
}

/** Returns the line that the explanation is about: the selected one, or else the agent's activity. */
function current() {
  const place = explainedNode();
  return lines.find((line) => line.place === place);
}

function draw() {
  if (!state.selected?.has_brain || document.body.dataset.editing) return;
  if (built !== state.outline) build();
  const line = current();
  const choice = subject();
  const reveal = line && choice !== revealed && tree.checkVisibility();
  for (let above = line?.parent; reveal && state.node && above; above = above.parent) folded.delete(above.node.key);
  lines.forEach(drawLine);
  tree.setAttribute('aria-activedescendant', state.node && line ? line.row.id : '');
  if (reveal) {
    revealed = choice;
    line.row.scrollIntoView({ block: 'nearest' });
  }
}

/** @param {number} rows how far down; the first press takes the line that is explained */
function move(rows) {
  const shown = lines.filter((line) => !line.row.hidden);
  const from = shown.findIndex((line) => line === current());
  selectNode(shown[clamp(state.node || !Number.isFinite(rows) ? from + rows : from, 0, shown.length - 1)].place);
}

export function startOutline() {
  onKeys(tree, {
    ArrowDown: () => move(1),
    ArrowUp: () => move(-1),
    PageDown: () => move(12),
    PageUp: () => move(-12),
    Home: () => move(-Infinity),
    End: () => move(Infinity),
    ArrowRight() {
      const line = current();
      if (line && folded.has(line.node.key)) fold(line, false);
      else move(line?.isBranch ? 1 : 0);
    },
    ArrowLeft() {
      const line = current();
      if (line?.isBranch && !folded.has(line.node.key)) fold(line, true);
      else if (line?.parent) selectNode(line.parent.place);
    },
  });
  describe('Tree', ['↑', '↓'], 'Ask why, or why not, of a node');
  describe('Tree', ['←', '→'], 'Fold and unfold');
  watch(draw);
}
