// Lint findings: a count in the header, and a drawer that opens by itself on an error.
/** @import { Finding } from './protocol.js' */
import { byId, el, fill } from './dom.js';
import { count } from './format.js';
import { icon } from './icons.js';
import { shortcut } from './keys.js';
import { state, watch } from './state.js';

/**
 * Returns a node's findings, errors first.
 * @param {number} place in the outline
 */
export const findingsOf = (place) => (state.selected?.badges ?? [])
  .flatMap(({ node, finding }) => (node === place && state.scene.findings?.[finding]) || [])
  .sort((a, b) => Number(b.severity === 'error') - Number(a.severity === 'error'));

/** @param {Finding} finding */
export const findingLine = ({ severity, code, message }) =>
  el('p', { class: 'finding' }, icon(severity, severity), el('span', { class: 'unseen' }, severity), el('b', { class: severity }, code), el('span', {}, message));

/** @param {Finding} finding */
function item(finding) {
  const { file, line, column, source, severity } = finding;
  const head = findingLine(finding);
  head.append(el('code', {}, line > 0 ? `${file}:${line}:${column}` : file));
  if (!source) return el('li', {}, head);
  // Unseen, the line's own start puts the caret in place, whatever its tabs and wide characters.
  const before = el('span', {}, [...source].slice(0, Math.max(column - 1, 0)).join(''));
  before.style.visibility = 'hidden';
  return el('li', {}, head, el('pre', {}, `${line} │ ${source}\n${' '.repeat(String(line).length)} │ `, before, el('b', { class: severity }, '^')));
}

export function startFindings() {
  const toggle = byId('findings-toggle');
  const drawer = byId('findings');
  let hadErrors = false;
  const open = (/** @type {boolean} */ shown) => {
    drawer.hidden = !shown;
    toggle.ariaExpanded = String(shown);
  };
  toggle.onclick = () => open(Boolean(drawer.hidden));
  shortcut('Page', { L: () => toggle.click() }, 'Show or hide lint findings');
  watch(() => {
    const findings = state.scene.findings ?? [];
    const { stale = false } = state.scene;
    byId('stale').hidden = !stale;
    fill(toggle, [findings, stale], () => {
      const [errors, warnings] = ['error', 'warning'].map((severity) => findings.filter((finding) => finding.severity === severity));
      if (errors.length > 0 || hadErrors) open(errors.length > 0 && !document.body.dataset.editing); // the editor lists its own
      hadErrors = errors.length > 0;
      byId('unrelated').hidden = !hadErrors || stale;
      byId('finding-list').replaceChildren(...findings.length ? [...errors, ...warnings].map(item) : [el('li', { class: 'hint' }, 'Lint finds nothing in these files.')]);
      if (findings.length === 0) return [el('span', {}, icon('success', 'success'), 'No findings')];
      return [errors, warnings].filter((some) => some.length > 0).map(({ length, 0: { severity } }) => el('span', { class: severity }, icon(severity), count(length, severity)));
    });
  });
}
