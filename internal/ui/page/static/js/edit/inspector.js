// The form of the chosen item. It is made anew after each edit, round whatever the user is typing.
/** @import { Input } from './field.js' */
/** @import { Item } from './items.js' */
/** @import { Doc, Path } from './protocol.js' */
import { el, fill, setText } from '../dom.js';
import { findingLine } from '../findings.js';
import { state, watch } from '../state.js';
import { closeCompletions, showValues, textField } from './field.js';
import { formOf, objectRows, revealed } from './form.js';
import { placeOf } from './live.js';
import { onChange, perform, session } from './session.js';
import { emblem } from './symbols.js';
import { fieldsOf, idOf, part, valueAt } from './values.js';

const head = el('header');
const form = el('div', { id: 'edit-form' });
const now = el('p', { id: 'edit-now' });
const about = el('p', { id: 'edit-about' });
export const inspector = el('section', { id: 'edit-inspector', 'aria-label': 'The chosen item' }, head, now, form, about);

/** @type {Item | undefined} */
let drawn;
/** While a button is down nothing is made anew, or its click would be lost. */
let pressed = false;

const controls = 'input, textarea, select';

/** @param {Element | null | undefined} holder */
function focusIn(holder) {
  const control = holder?.matches(controls) ? holder : holder?.querySelector(controls) ?? holder?.querySelector('button.adder');
  if (control instanceof HTMLElement) control.focus();
  if (control instanceof HTMLInputElement || control instanceof HTMLTextAreaElement) control.select();
}

/** @param {boolean} ifUnfinished only if a field still waits for its first real value */
export function focusForm(ifUnfinished = false) {
  draw(true);
  const waiting = [.../** @type {NodeListOf<Input>} */ (form.querySelectorAll(controls))]
    .find(({ value, ariaRequired, classList }) => (ariaRequired === 'true' && value === '') || (classList.contains('mono') && value === 'true'));
  if (waiting || !ifUnfinished) focusIn(waiting ?? form);
}

/** @param {Path} path gets a field, which gets the focus */
export function reveal(path) {
  revealed.add(idOf(path));
  draw(true);
  focusIn(document.getElementById(`field-${idOf(path)}`));
}

/** @type {(doc: Doc, item: Item) => HTMLElement} the row of an entry's key, whose uses follow a new name */
function keyRow(doc, { path, title }) {
  const write = (/** @type {string} */ name) => perform(() => ({ label: `Rename ${title}`, ops: [{ op: 'rekey', path, name }], about: [...path.slice(0, -1), name] }));
  const input = Object.assign(textField({ doc, path, text: title, isLong: false, completes: false, write }), { id: 'field-key', ariaLabel: 'name' });
  return el('div', { class: 'field', 'data-about': 'Whatever uses it is renamed with it.' }, el('label', { for: input.id }, 'name'), el('span', { class: 'control' }, input));
}

/** @type {(doc: Doc, item: Item) => HTMLElement[]} */
function rowsOf(doc, item) {
  const spotAt = (/** @type {Path} */ path) => ({ doc, path, value: valueAt(doc.top, path), field: { name: item.title || item.kind, form: 0 }, reveal });
  const rowsAt = (/** @type {Path} */ path, without = '') => {
    const spot = spotAt(path);
    const members = spot.value && { ...spot.value, parts: spot.value.parts?.filter(({ key }) => key !== without) };
    return objectRows({ ...spot, value: members }, fieldsOf(doc, spot.value?.form ?? 0).filter(({ name }) => name !== without));
  };
  const { value, path, type } = item;
  if (type === 'group' || type === 'hole' || !value) return [];
  const key = type === 'entry' && value.key !== undefined ? [keyRow(doc, item)] : [];
  if (value.kind !== 'object') return [...key, formOf({ ...spotAt(path), field: { name: 'value', form: item.parent?.slot?.form ?? 0, required: true } })];
  if (item.kind === 'broken') return objectRows(spotAt(path), []);
  const pair = item.outer === path ? [] : rowsAt(item.outer);
  if (item.kind !== 'act') return [...key, ...rowsAt(path, item.kind === 'state' && part(value, 'tree') ? 'action' : item.kind === 'state' ? 'tree' : ''), ...pair];
  return [...part(value, 'do') ? rowsAt(path, 'do') : [...rowsAt([...path, 'act'], 'do'), ...rowsAt(path, 'act')], ...pair];
}

/** @param {boolean} anyway */
function draw(anyway = false) {
  const { doc, chosen } = session;
  if (!anyway && (chosen === drawn || pressed)) return;
  const isSame = chosen?.id === drawn?.id;
  const old = /** @type {Input | undefined} */ (form.contains(document.activeElement) ? document.activeElement : undefined);
  const { scrollTop } = form;
  if (!isSame) revealed.clear();
  if (old && isSame) old.dataset.gone = 'true';
  else old?.blur();
  drawn = chosen;
  closeCompletions();
  inspector.hidden = !chosen;
  if (!doc || !chosen) return;
  head.replaceChildren(emblem(chosen.type === 'file' ? chosen.kind : chosen.family), el('h2', { class: 'cut' }, chosen.title || chosen.label.split(/[(,]/)[0]),
    el('span', { class: 'chip' }, chosen.type === 'group' ? '' : chosen.kind), el('span', { class: 'spacer' }),
    el('small', { class: chosen.value?.from ? 'origin' : 'hint' }, chosen.value?.from ? `from ${chosen.value.from}` : chosen.value ? `line ${chosen.value.line}` : ''));
  const rows = rowsOf(doc, chosen);
  const told = rows.map((row) => row.textContent).join();
  const general = chosen.findings.filter(({ message }) => !told.includes(message)).map((finding) => findingLine({ ...finding, file: doc.file, column: 0 }));
  const empty = chosen.type === 'group' || chosen.type === 'hole' ? 'Press A, or Add, to put something here.' : 'It has nothing to set.';
  form.replaceChildren(...general, ...rows, rows.length > 0 ? '' : el('p', { class: 'hint' }, empty));
  form.scrollTop = isSame ? scrollTop : 0;
  explain(undefined);
  if (old) carryOver(old, isSame);
  showValues(form);
}

/** @type {(old: Input, isSame: boolean) => void} gives the focus, and any text that is not written yet, to a control's successor */
function carryOver(old, isSame) {
  const next = document.getElementById(old.id) ?? [...form.querySelectorAll('button')].find(({ ariaLabel }) => ariaLabel === old.ariaLabel);
  if (!next) return focusIn(form);
  if (isSame && old.dataset.sent !== undefined && (next instanceof HTMLInputElement || next instanceof HTMLTextAreaElement)) {
    if (old.value !== old.dataset.sent) next.value = old.value;
    next.setSelectionRange(old.selectionStart, old.selectionEnd);
  }
  return next.focus({ preventScroll: true });
}

/** @param {EventTarget | null | undefined} target the foot says what it is for, or else what the item is */
function explain(target) {
  const text = target instanceof Element && target.closest('[data-about]')?.getAttribute('data-about');
  setText(about, text || (session.chosen?.doc ?? 'Point at a key to read what it means.'));
}

/** Says why the chosen node did, or did not, run in the latest tick. */
function drawNow() {
  const why = state.selected?.why;
  const isLive = session.chosen && why && why.node === placeOf(session.chosen);
  now.hidden = !isLive;
  if (isLive) fill(now, why, () => [el('b', {}, why.headline), ...why.reasons.slice(-2).map(({ text }) => el('code', {}, text))]);
}

/** @param {() => void} leave gives the focus back to the outline */
export function startInspector(leave) {
  inspector.onkeydown = (event) => {
    const target = /** @type {Input} */ (event.target);
    if (event.key === 'Escape') leave();
    // Letters are for the field, and so is undo while it has a text that is not written yet.
    const isShortcut = event.ctrlKey || event.metaKey;
    if (!isShortcut || (target.dataset.sent !== undefined && target.value !== target.dataset.sent)) event.stopPropagation();
  };
  form.addEventListener('focusin', ({ target }) => explain(target));
  form.onpointerover = ({ target }) => explain(target);
  form.onpointerleave = () => explain(document.activeElement);
  form.oninput = () => showValues(form);
  form.addEventListener('pointerdown', () => { pressed = true; });
  for (const name of ['pointerup', 'pointercancel', 'keydown', 'change']) {
    document.addEventListener(name, () => {
      if (pressed) setTimeout(() => draw());
      pressed = false;
    }, true);
  }
  onChange(() => draw());
  watch(() => {
    if (!session.editing || inspector.hidden) return;
    drawNow();
    showValues(form);
  });
}
