// A text field for one value. It completes as the user types, and shows the live values of an expression's names.
/** @import { Completion, Doc, Path } from './protocol.js' */
import { clamp, el, fill } from '../dom.js';
import { state } from '../state.js';
import { completions } from './offers.js';
import { call, session } from './session.js';

/** @typedef {HTMLInputElement | HTMLTextAreaElement} Input */

const mostShown = 60;
const popup = el('div', { id: 'completions', class: 'float', role: 'listbox', 'aria-label': 'Completions', hidden: '' });
popup.addEventListener('pointerdown', (event) => event.preventDefault()); // the field keeps the focus

/** @type {{input: Input, found: Completion[], active: number, take: (index: number) => void} | undefined} */
let open;
let asked = 0;

export function closeCompletions() {
  asked++;
  open?.input.setAttribute('aria-expanded', 'false');
  open = undefined;
  popup.hidden = true;
}

/** @param {number} index or -1 for none */
function activate(index) {
  if (!open) return;
  open.active = index;
  [...popup.children].forEach((row, i) => { row.ariaSelected = String(i === index); });
  open.input.setAttribute('aria-activedescendant', popup.children[index]?.id ?? '');
  popup.children[index]?.scrollIntoView({ block: 'nearest' });
}

/** @type {(input: Input, doc: Doc, path: Path, isList: boolean, commit: () => void) => Promise<void>} */
async function complete(input, doc, path, isList, commit) {
  const turn = ++asked;
  const caret = input.selectionStart ?? 0;
  const start = isList ? /^(.*[[,])?\s*/s.exec(input.value.slice(0, caret))?.[0].length ?? 0 : 0;
  const typed = input.value.slice(start, caret);
  const all = await completions(doc, isList ? [...path, 0] : path, typed);
  if (turn !== asked) return;
  const place = (/** @type {Completion} */ { label, from }) => label.toLowerCase().indexOf(typed.slice(from).toLowerCase());
  const found = all.filter((choice) => place(choice) >= 0).sort((a, b) => Math.sign(place(a)) - Math.sign(place(b))).slice(0, mostShown);
  closeCompletions();
  if (found.length === 0 || document.activeElement !== input || found.some(({ label, from }) => label === typed.slice(from))) return;
  const take = (/** @type {number} */ index) => {
    const rest = /^[\w.-]*/.exec(input.value.slice(caret))?.[0].length ?? 0;
    input.setRangeText(found[index].label, start + found[index].from, caret + rest, 'end');
    closeCompletions();
    if (input instanceof HTMLInputElement && !isList) commit();
  };
  open = { input, found, active: -1, take };
  popup.replaceChildren(...found.map(({ label, detail = '', doc: text = '' }, i) => {
    const row = el('div', { id: `completion-${i}`, role: 'option', title: text }, el('code', {}, label), el('small', { class: 'cut' }, detail));
    row.onclick = () => take(i);
    return row;
  }));
  document.body.appendChild(popup).hidden = false;
  input.setAttribute('aria-expanded', 'true');
  const { right, top, bottom } = input.getBoundingClientRect();
  popup.style.left = `${right - popup.offsetWidth}px`;
  popup.style.top = `${bottom + popup.offsetHeight < innerHeight ? bottom + 2 : top - popup.offsetHeight - 2}px`;
  activate(typed.length > found[0].from ? 0 : -1);
}

/** @type {(event: KeyboardEvent) => boolean} whether the list of completions has used the key */
function steer({ key }) {
  if (!open) return false;
  if (key === 'ArrowDown' || key === 'ArrowUp') activate(clamp(open.active + (key === 'ArrowDown' ? 1 : -1), 0, open.found.length - 1));
  else if ((key === 'Enter' || key === 'Tab') && open.active >= 0) open.take(open.active);
  else if (key === 'Escape') closeCompletions();
  else return false;
  return true;
}

/**
 * @param {object} options
 * @param {Doc} options.doc
 * @param {Path} options.path
 * @param {string} options.text as the file has it
 * @param {boolean} options.isLong
 * @param {boolean} options.completes
 * @param {boolean} [options.isList]
 * @param {(text: string) => Promise<boolean>} options.write
 */
export function textField({ doc, path, text, isLong, completes, isList = false, write }) {
  /** @type {HTMLElement & Input} */
  const input = el(isLong ? 'textarea' : 'input', { rows: 1, autocomplete: 'off', spellcheck: 'false' });
  input.defaultValue = text;
  input.dataset.sent = input.value; // which may have other line ends
  const commit = async (again = false) => {
    const typed = input.value;
    if ((typed === input.dataset.sent && !again) || !input.isConnected || input.dataset.gone) return;
    input.dataset.sent = typed;
    input.ariaInvalid = String(!await write(typed.trim()));
  };
  const suggest = () => completes && complete(input, doc, path, isList, commit);
  if (completes) for (const [name, value] of Object.entries({ role: 'combobox', 'aria-expanded': 'false', 'aria-controls': popup.id })) input.setAttribute(name, value);
  input.oninput = () => {
    closeCompletions();
    suggest();
  };
  input.onfocus = () => input.value === '' && suggest();
  input.onblur = () => {
    closeCompletions();
    if (document.hasFocus()) commit();
  };
  input.onkeydown = (event) => {
    if (event.isComposing) return;
    if (steer(event)) event.stopPropagation();
    else if (event.key === 'Enter') {
      closeCompletions();
      commit(input.ariaInvalid === 'true'); // the cause of a refusal may have been mended
    } else if (event.key === 'Escape') {
      Object.assign(input, { value: text, ariaInvalid: 'false' });
      input.dataset.sent = input.value;
    } else if (event.key === ' ' && event.ctrlKey) suggest();
    else return;
    event.preventDefault();
  };
  return input;
}

let reading = false;

/**
 * Shows, under each expression of a form, the values that its names have for the selected agent.
 * @param {HTMLElement} form
 */
export async function showValues(form) {
  if (reading) return;
  reading = true;
  const agent = session.pack.agents.includes(state.agent) ? state.agent : '';
  for (const box of /** @type {NodeListOf<HTMLElement>} */ (form.querySelectorAll('.readings'))) {
    const text = /** @type {Input} */ (box.parentElement?.querySelector('textarea, input'))?.value ?? '';
    const question = JSON.stringify([agent, text, state.frame.t, state.scene.token]);
    if (box.dataset.question === question) continue;
    box.dataset.question = question;
    /** @type {{name: string, value: string}[]} */
    const found = agent && /[a-z]/i.test(text) ? await call('values', { agent, text }).catch(() => []) : [];
    fill(box, found, () => found.map(({ name, value }) => el('span', {}, `${name} `, el('mark', {}, value))));
  }
  reading = false;
}
