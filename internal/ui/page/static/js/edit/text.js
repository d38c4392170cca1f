// The open file as it is on disk, with the lines of the last edit and of the chosen item marked.
import { el, fill } from '../dom.js';
import { choose, onChange, session } from './session.js';

export const text = el('div', { id: 'edit-text', tabindex: 0, role: 'group', 'aria-label': 'Text of the file' });

/** @param {number} line */
const itemOn = (line) => [...session.items.values()].findLast(({ value }) => value && !value.from && value.line <= line && line <= value.last_line);

export function startText() {
  /** @type {unknown} */
  let shown;
  text.onclick = ({ target }) => target instanceof HTMLElement && getSelection()?.isCollapsed && choose(itemOn(Number(target.dataset.line)));
  onChange(() => {
    const { doc, chosen, written, view } = session;
    if (view !== 'text' || !doc) return;
    fill(text, [doc.file, doc.version], () => doc.text.replace(/\r?\n$/, '').split(/\r?\n/).map((line, i) => el('pre', { 'data-line': i + 1, class: /^\s*(#|\/\/)/.test(line) ? 'hint' : '' }, line)));
    const own = chosen?.type === 'file' || chosen?.value?.from ? undefined : chosen?.value;
    [...text.children].forEach((row, i) => {
      row.classList.toggle('chosen', Boolean(own && own.line <= i + 1 && i + 1 <= own.last_line));
      row.classList.toggle('written', written[0] <= i + 1 && i + 1 <= written[1]);
    });
    if (shown !== chosen) text.querySelector('.chosen, .written')?.scrollIntoView({ block: 'nearest' });
    shown = chosen;
  });
}
