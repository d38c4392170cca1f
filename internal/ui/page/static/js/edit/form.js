// Forms, made from what the formats say of each value.
/** @import { Doc, Field, Form, Op, Path, Value } from './protocol.js' */
import { el } from '../dom.js';
import { findingLine } from '../findings.js';
import { textField } from './field.js';
import { singular, words } from './items.js';
import { blankPredicate, newEntry, pickName } from './offers.js';
import { pick } from './palette.js';
import { perform, session } from './session.js';
import { button } from './symbols.js';
import { blank, blankObject, idOf, isUnset, optionsOf, parse, part, plain, spell, startsWith, valueAt } from './values.js';

/**
 * One value of a form, which the file need not have yet.
 * @typedef {{doc: Doc, path: Path, field: Field, value?: Value, reveal: (path: Path) => void}} Spot
 */

/** A form with more keys than this shows only those that are set, required or asked for. */
const mostKeys = 8;
/** Keys that say what a file is. Changing one would make it another kind of file. */
const fixed = ['$schema', 'format', 'schema_version', 'kind', 'world'];

/** @type {Set<string>} the ids of paths that the user has asked for */
export const revealed = new Set();

/** @type {(label: string, op: Op, strict?: boolean) => Promise<boolean>} */
const write = (label, op, strict = true) => perform(() => ({ label, ops: [op], about: op.path, strict }), false);

/** @type {(spot: Spot, value: unknown, strict?: boolean) => Promise<boolean>} */
const set = ({ path, field }, value, strict) => write(`Set ${field.name}`, { op: 'set', path, value }, strict);

/** @type {(spot: Spot) => Promise<boolean>} an object that is left empty goes too, if it may */
const clear = ({ path, field }) => perform(() => {
  const { doc, chosen } = session;
  if (field.required) throw { reason: `${field.name} is required, so it cannot be left empty` };
  const value = valueAt(doc?.top, path);
  const [holder, above] = [-1, -2].map((end) => valueAt(doc?.top, path.slice(0, end)));
  const isOptional = doc?.forms[above?.form ?? 0].fields?.some(({ name, required }) => name === holder?.key && !required);
  const isLast = isOptional && path.length > (chosen?.path.length ?? 0) + 1 && holder?.parts?.every((other) => other === value || other.from);
  return value && !value.from ? { label: `Clear ${field.name}`, ops: [{ op: 'delete', path: isLast ? path.slice(0, -1) : path }] } : undefined;
}, false);

/** @type {(spot: Spot, step: string | number, field: Field) => Spot} */
const within = (spot, step, field) => ({ ...spot, path: [...spot.path, step], field, value: part(spot.value, step) });

/** @type {(spot: Spot, choices: string[]) => HTMLElement} */
function menu(spot, choices) {
  const { value, field } = spot;
  const text = spell(plain(value));
  const none = field.required && text ? [] : [el('option', { value: '' }, field.default === undefined ? '—' : `${spell(field.default)} (default)`)];
  const select = el('select', {}, ...none, ...[...new Set([...choices, text])].filter(Boolean).map((choice) => el('option', { value: choice }, choice)));
  select.value = text;
  select.onchange = async () => {
    if (!await (select.value ? set(spot, select.value) : clear(spot))) select.value = text;
  };
  return select;
}

/** @type {(spot: Spot) => HTMLElement} */
function toggle(spot) {
  const box = el('input', { type: 'checkbox', role: 'switch' });
  box.checked = Boolean(spot.value?.scalar ?? spot.field.default);
  box.onchange = async () => {
    if (!await set(spot, box.checked)) box.checked = !box.checked;
  };
  return box;
}

/** @type {(spot: Spot, options: Form[]) => HTMLElement} */
function typed(spot, options) {
  const { doc, path, field, value } = spot;
  const isList = options.length === 1 && options[0].type === 'list';
  const isExpression = options[0].expression || (options.some(({ expression }) => expression) && typeof value?.scalar === 'string');
  const each = isList ? optionsOf(doc, options[0].elem) : options;
  const text = spell(plain(value));
  const input = textField({
    doc, path, isList, text: isList && value?.kind === 'list' ? text.slice(1, -1) : text,
    isLong: Boolean(isExpression) || text.length > 60 || text.includes('\n') || ['description', 'dialogue', 'text'].includes(field.name),
    completes: each.some((form) => form.expression || form.enum || (form.names && !form.declares)),
    write: (entered) => (entered === '' ? clear(spot) : set(spot, parse(doc, field.form, entered))),
  });
  const pair = options[0].length === 2 ? 'x, y' : '';
  input.placeholder = field.default === undefined ? options.find(({ range }) => range)?.range ?? pair : spell(field.default).replace(/^\[(.*)\]$/, '$1');
  input.classList.toggle('mono', Boolean(isExpression));
  return input;
}

/** @type {(spot: Spot, object: Form) => Promise<unknown>} turns a plain value into the object that may stand for it */
async function spellOut(spot, object) {
  const { doc, field } = spot;
  if (doc.forms[field.form].ref !== 'condition') {
    const [first] = object.fields ?? [];
    const own = first?.required && spot.value ? { [first.name]: first.name === 'expr' ? spell(plain(spot.value)) : plain(spot.value) } : {};
    return set(spot, { ...blankObject(doc, object.fields ?? []), ...own }, false);
  }
  const offer = await pick('A predicate', doc.palette.filter(({ group }) => group === 'predicate').map((predicate) => ({ ...predicate, group: undefined })));
  if (!offer) return false;
  const predicate = blankPredicate(doc, { ...offer, group: 'predicate' });
  const old = plain(spot.value);
  if (old && ['all', 'any', 'not'].includes(offer.name)) predicate[offer.name] = offer.name === 'not' ? old : [old];
  return set(spot, predicate, false);
}

/** @type {(spot: Spot) => HTMLElement | string} */
function clearButton(spot) {
  const { value, field, path } = spot;
  if (!value || value.from || field.required) return '';
  const made = button(`Clear ${field.name}`, 'clear', () => clear(spot), { bare: true });
  made.tabIndex = typeof path.at(-1) === 'number' || value.kind !== 'scalar' || typeof value.scalar === 'boolean' ? 0 : -1; // emptying a text does the same
  return made;
}

/** @type {(spot: Spot, whole: boolean) => HTMLElement[]} those about it, or about anything in it too */
const findingsAt = ({ doc, path }, whole) => doc.findings
  .filter((finding) => startsWith(finding.path, path) && (whole || finding.path.length === path.length))
  .map((finding) => findingLine({ ...finding, file: doc.file, column: 0 }));

/** @type {(spot: Spot, options: Form[]) => HTMLElement} */
function row(spot, options) {
  const { path, field, value } = spot;
  const isText = typeof value?.scalar === 'string';
  const simple = options.filter(({ type, expression }) => type !== 'object' && !expression);
  let control = typed(spot, options);
  if (options.every((form) => form.enum || form.type === 'object') && !String(value?.scalar).startsWith('$')) control = menu(spot, options.flatMap((form) => form.enum ?? []));
  else if (simple.length === 1 && simple[0].type === 'bool' && !isText) control = toggle(spot);
  Object.assign(control, { id: `field-${idOf(path)}`, ariaLabel: field.name, ariaRequired: String(Boolean(field.required)) });
  const object = options.find(({ type, fields }) => type === 'object' && (fields?.[0]?.name !== 'expr' || !options.some(({ expression }) => expression)));
  const braces = object ? button(`Spell out ${field.name}`, 'braces', () => spellOut(spot, object), { bare: true }) : '';
  const range = options.find((form) => form.range)?.range;
  const isExpression = control.classList.contains('mono');
  const made = el('div', { class: `field ${typeof path.at(-1) === 'number' ? 'numbered' : control.matches('textarea') ? 'wide' : ''}`, 'data-about': [field.doc, range && `Range: ${range}.`].filter(Boolean).join(' ') },
    el('label', { for: control.id, class: 'cut', title: field.name }, field.name),
    el('span', { class: 'control' }, control, field.unit ? el('small', {}, field.unit) : '', braces), clearButton(spot),
    value?.from ? el('small', { class: 'origin' }, `from ${value.from}`) : '',
    isExpression ? el('p', { class: 'readings' }) : '', ...findingsAt(spot, true));
  made.dataset.state = value?.from ? 'inherited' : isUnset(value) ? 'unset' : 'set';
  return made;
}

/** @type {(spot: Spot, list: Form) => HTMLElement[]} */
function listRows(spot, { elem = 0 }) {
  const { doc, path, value, field } = spot;
  const count = value?.parts?.length ?? 0;
  const add = async () => {
    const isEntry = doc.forms[elem].type === 'object';
    const entry = isEntry ? await newEntry(doc, { path, shape: 'list', form: elem, holds: field.name }) : { value: blank(doc, elem) ?? '' };
    if (entry && await write(`Add to ${field.name}`, { op: 'insert', path: [...path, count], value: entry.value }, false)) spot.reveal([...path, count]);
  };
  return [...(value?.parts ?? []).map((_, i) => formOf(within(spot, i, { name: String(i + 1), form: elem }))), adder(`Add to ${field.name}`, add)];
}

/** @type {(spot: Spot, map: Form) => HTMLElement[]} */
function mapRows(spot, { elem = 0 }) {
  const { doc, path, value, field } = spot;
  const asked = [...revealed].map((id) => /** @type {Path} */ (JSON.parse(id))).filter((other) => other.length === path.length + 1 && startsWith(other, path));
  const keys = new Set([...(value?.parts ?? []).map(({ key = '' }) => key), ...asked.map((other) => String(other.at(-1)))]);
  const add = async () => {
    const key = await pickName(doc, `Name the new ${singular(field.name)}`, path, { isKey: true, hint: field.doc });
    if (key) spot.reveal([...path, key]);
  };
  return [...[...keys].map((key) => formOf(within(spot, key, { name: key, form: elem }))), adder(`Add to ${field.name}`, add)];
}

/** @type {(name: string, act: () => unknown) => HTMLElement} */
function adder(name, act) {
  const made = button(name, 'add', act);
  made.classList.add('adder');
  return made;
}

/**
 * Returns the rows of an object's keys, but for those that the outline shows.
 * @type {(spot: Spot, fields: Field[]) => HTMLElement[]}
 */
export function objectRows(spot, fields) {
  const { doc, path, value } = spot;
  const slot = session.items.get(idOf(path))?.slot;
  const isItem = (/** @type {string} */ name) => name === slot?.path.at(-1) || session.items.has(idOf([...path, name]));
  const strays = (value?.parts ?? []).flatMap(({ key = '' }) => (fields.some(({ name }) => name === key) ? [] : [{ name: key, form: 0 }]));
  const isHollow = (/** @type {Field} */ { name, form }) => doc.forms[form].fields?.every((inner) => session.items.has(idOf([...path, name, inner.name])));
  /** @type {Field[]} */
  const all = [...fields, ...strays].filter((field) => !isItem(field.name) && !isHollow(field) && !(path.length === 0 && fixed.includes(field.name)));
  const isShown = (/** @type {Field} */ { name, required, form }) => required || part(value, name) || revealed.has(idOf([...path, name])) ||
    (all.length <= mostKeys && !['object', 'map'].includes(optionsOf(doc, form)[0].type)) || doc.forms[form].ref === 'params';
  const rows = all.filter(isShown).flatMap((field) => {
    const inner = within(spot, field.name, field);
    const params = doc.forms[field.form].ref === 'params' && value?.params;
    if (!params) return [formOf(inner)];
    const paramRows = objectRows(inner, doc.forms[params].fields ?? []);
    return paramRows.length > 0 || inner.value ? [section(inner, paramRows)] : [];
  });
  const more = all.filter((field) => !isShown(field));
  const add = async () => {
    const field = await pick(`Add a key to ${spot.field.name}`, more.map(({ name, doc: text, unit }) => ({ name, doc: text, note: unit })));
    if (field) spot.reveal([...path, field.name]);
  };
  rows.sort((a, b) => Number(a.matches('fieldset')) - Number(b.matches('fieldset')));
  if (more.length === 0) return rows;
  const adding = adder(`Add a key to ${spot.field.name}`, add);
  adding.lastChild?.replaceWith(el('span', { class: 'cut' }, more.map(({ name }) => name).join(', ')));
  return [...rows.filter((made) => !made.matches('fieldset')), adding, ...rows.filter((made) => made.matches('fieldset'))];
}

/** @type {(spot: Spot, rows: HTMLElement[], extra?: HTMLElement | string) => HTMLElement} */
function section(spot, rows, extra = '') {
  const { field, value, path } = spot;
  return el('fieldset', { id: `field-${idOf(path)}`, 'aria-label': field.name, 'data-about': field.doc ?? '' },
    el('header', {}, el('h3', { class: 'cut' }, words(field.name)), value?.from ? el('small', { class: 'origin' }, `from ${value.from}`) : '', el('span', { class: 'spacer' }), extra, clearButton(spot)),
    ...findingsAt(spot, false), ...rows);
}

/** @type {(spot: Spot) => HTMLElement} */
export function formOf(spot) {
  const { doc, field, value } = spot;
  const options = optionsOf(doc, field.form);
  const own = value && value.kind !== 'scalar' ? doc.forms[value.form] : undefined;
  const only = options.length === 1 && isUnset(value) ? options[0] : undefined;
  const form = own ?? only;
  if (form?.type === 'object') {
    const text = options.find(({ type }) => type !== 'object');
    const back = text && field.required ? button(`Write ${field.name} as a text`, 'less', () => set(spot, blank(doc, field.form) ?? '', false), { bare: true }) : '';
    const known = doc.forms[field.form].ref === 'condition' && !part(value, form.fields?.[0].name ?? '') ? [] : form.fields;
    return section(spot, objectRows(spot, known ?? []), back);
  }
  if (form?.type === 'map' || value?.kind === 'object') return section(spot, mapRows(spot, form ?? options[0]));
  const elem = doc.forms[form?.elem ?? 0];
  const isDeep = value?.parts?.some(({ kind, scalar }) => kind !== 'scalar' || String(scalar).includes(',')) || elem.ref || ['object', 'list'].includes(elem.type);
  return form && isDeep ? section(spot, listRows(spot, form)) : row(spot, options);
}
