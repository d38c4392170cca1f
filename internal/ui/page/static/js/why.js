// Why a node ran, or why not.
import { hasBreakpoint, toggleBreakpoint } from './breakpoints.js';
import { byId, el, fill, resize, setText } from './dom.js';
import { findingLine, findingsOf } from './findings.js';
import { clock } from './format.js';
import { shortcut } from './keys.js';
import { explainedNode, selectNode, state, watch } from './state.js';
import { statusIcon, statusOf, withValues } from './status.js';

function draw() {
  if (!state.selected?.has_brain) return;
  const { why, thought_at: thoughtAt } = state.selected;
  const node = state.outline.nodes[explainedNode()];
  setText(byId('why-title'), why?.ran === false ? 'Why not' : 'Why');
  setText(byId('headline'), why?.headline ?? (state.frame.playback ? 'It has not had a turn since it was selected.' : 'Waiting for its next tick…'));
  const place = node ? `${node.file.split(/[/\\]/).at(-1)}:${node.line}` : '';
  setText(byId('why-place'), thoughtAt === undefined ? place : `at ${clock(thoughtAt)} · ${place}`);
  byId('why-place').title = node ? `${node.file}:${node.line}` : '';
  byId('why-clear').hidden = !state.node;
  const findings = findingsOf(explainedNode());
  fill(byId('node-findings'), findings, () => findings.map((finding) => el('li', {}, findingLine(finding))));

  const reasons = why?.reasons ?? [];
  const blank = () => el('li', {}, el('button', { class: 'quiet' }, el('span', { class: 'status' }), el('span')));
  resize(byId('reasons'), reasons.length, blank).forEach((item, i) => {
    const { node: about, text } = reasons[i];
    const [mark, words] = item.children[0].children;
    fill(mark, statusOf(about), () => [statusIcon(statusOf(about))]);
    fill(words, text, () => withValues(text));
    item.onclick = () => {
      selectNode(about);
      byId('outline').focus();
    };
  });
}

export function startWhy() {
  byId('why-clear').onclick = () => selectNode(-1);
  watch(draw);
  if (!state.frame.playback) return;
  const button = byId('break');
  button.onclick = () => toggleBreakpoint(explainedNode());
  shortcut('Tree', { B: () => toggleBreakpoint(explainedNode()) }, 'Set or clear a breakpoint');
  watch(() => {
    const node = state.outline.nodes[explainedNode()];
    button.hidden = !node;
    button.ariaPressed = String(node && hasBreakpoint(node.key));
  });
}
