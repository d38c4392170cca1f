// Reading a file's values, and the forms that describe them.
/** @import { Doc, Field, Form, Path, Value } from './protocol.js' */

/** @type {(value: Value | undefined, step: string | number) => Value | undefined} */
export const part = (value, step) => (typeof step === 'number' ? value?.parts?.[step] : value?.parts?.find(({ key }) => key === step));

/** @type {(value: Value | undefined, path: Path) => Value | undefined} */
export const valueAt = (value, path) => path.reduce(part, value);

/** @type {(path: Path, start: Path) => boolean} */
export const startsWith = (path, start) => start.every((step, i) => path[i] === step);

/** @param {Path} path */
export const idOf = (path) => JSON.stringify(path);

/** @param {Value | undefined} value */
export const isUnset = (value) => !value || (value.kind === 'scalar' && value.scalar === null);

/** @type {(value: Value | undefined) => boolean} whether it, or any part of it, comes from a template */
export const inherits = (value) => Boolean(value?.from || value?.parts?.some(inherits));

/** @type {(value: Value | undefined) => unknown} as JSON holds it */
export function plain(value) {
  const parts = value?.parts ?? [];
  if (value?.kind === 'object') return Object.fromEntries(parts.map((member) => [member.key, plain(member)]));
  return value?.kind === 'list' ? parts.map(plain) : value?.scalar;
}

/** @type {(data: unknown, inside?: boolean) => string} on one line, as YAML would have it, but for quotes */
export function spell(data, inside = false) {
  if (Array.isArray(data)) return `[${data.map((item) => spell(item, true)).join(', ')}]`;
  if (typeof data !== 'object' || data === null) return String(data ?? '');
  const members = Object.entries(data).map(([key, value]) => `${key}: ${spell(value, true)}`).join(', ');
  return inside ? `{${members}}` : members;
}

/** @type {(doc: Doc, form: number | undefined) => Form[]} all that a value of a form may be */
export function optionsOf(doc, form = 0) {
  const { ref, options } = doc.forms[form];
  if (ref) return optionsOf(doc, doc.refs[ref]);
  return options ? options.flatMap((option) => optionsOf(doc, option)) : [doc.forms[form]];
}

/** @type {(doc: Doc, form: number) => Field[]} */
export const fieldsOf = (doc, form) => optionsOf(doc, form).find(({ type }) => type === 'object')?.fields ?? [];

/** @type {(wanted: string, taken: unknown[]) => string} */
export function freeName(wanted, taken) {
  let name = wanted;
  for (let n = 2; taken.includes(name); n++) name = `${wanted.replace(/_\d+$/, '')}_${n}`;
  return name;
}

/**
 * Returns a value to start from, or undefined where only the user can say.
 * @type {(doc: Doc, form: number | undefined) => unknown}
 */
export function blank(doc, form) {
  const [first] = optionsOf(doc, form);
  if (first.enum) return first.enum[0];
  if (first.expression) return doc.forms[form ?? 0].ref === 'condition' || '1';
  switch (first.type) {
    case 'number': case 'integer': return first.least ?? 1;
    case 'bool': return true;
    case 'list': return Array.from({ length: first.length ?? 0 }, () => doc.forms[first.elem ?? 0].least ?? 0);
    case 'map': return {};
    case 'object': return blankObject(doc, first.fields ?? []);
    default: return undefined;
  }
}

/** @type {(doc: Doc, fields: Field[]) => Record<string, unknown>} with those that are required */
export const blankObject = (doc, fields) => Object.fromEntries(fields
  .flatMap(({ name, required, form }) => (required ? [[name, blank(doc, form)]] : []))
  .filter(([, value]) => value !== undefined));

/** @param {string} text is split at the commas that are outside brackets */
function items(text) {
  const found = [''];
  let depth = 0;
  for (const character of text) {
    depth += Number('[('.includes(character)) - Number('])'.includes(character));
    if (character === ',' && depth === 0) found.push('');
    else found[found.length - 1] += character;
  }
  return found.map((item) => item.trim()).filter(Boolean);
}

/**
 * Reads what was typed as the first thing that its form allows. What fits none stays a text, for lint to explain.
 * @type {(doc: Doc, form: number | undefined, text: string) => unknown}
 */
export function parse(doc, form, text) {
  const options = optionsOf(doc, form);
  const takes = (/** @type {string[]} */ ...types) => options.find(({ type }) => type === 'any' || types.includes(type));
  if (takes('number', 'integer') && /^[-+]?(\d+\.?\d*|\.\d+)(e[-+]?\d+)?$/i.test(text) && Number.isFinite(Number(text))) return Number(text);
  if (takes('bool') && /^(true|false)$/.test(text)) return text === 'true';
  const list = takes('list');
  if (!list || /^\$\{\w+\}$/.test(text)) return text;
  const isBracketed = /^\[.*\]$/s.test(text) && items(text).length === 1;
  const parts = items(isBracketed ? text.slice(1, -1) : text);
  const isPair = parts.length > 1 && parts.every((item) => !Number.isNaN(Number(item)));
  return isBracketed || isPair || (options.length === 1 && list.type === 'list') ? parts.map((item) => parse(doc, list.elem, item)) : text;
}
