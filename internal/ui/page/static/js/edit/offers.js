// What can be added to a file: nodes from its vocabulary, and entries of its lists.
/** @import { Slot } from './items.js' */
/** @import { Choice } from './palette.js' */
/** @import { Completion, Doc, Offer, Path } from './protocol.js' */
import { nodeSlots, singular } from './items.js';
import { ask, pick } from './palette.js';
import { call, session } from './session.js';
import { blank, blankObject, fieldsOf, freeName, optionsOf, part, plain, valueAt } from './values.js';

/**
 * A node to be. Its slot has a path from the node.
 * @typedef {Choice & {node: Record<string, unknown>, form: number, slot?: Slot}} NodeChoice
 */

/** @type {Record<string, string>} in the palette's order */
const groups = { choice: 'Branches', series: 'Branches', decorator: 'Decorators', test: 'Conditions', node: 'Leaves', action: 'Actions', subtree: 'Subtrees' };

/** @type {(doc: Doc, offer: Offer) => Record<string, unknown>} */
export const blankPredicate = (doc, { name, form }) => ({ [name]: 'key', ...blankObject(doc, fieldsOf(doc, form)) });

/** @type {(doc: Doc, offer: Offer) => NodeChoice} */
function nodeChoice(doc, offer) {
  const { group, name, form, family } = offer;
  const required = blankObject(doc, fieldsOf(doc, form));
  const choice = { ...offer, group: groups[group === 'node' || family === 'test' ? family : group] ?? groups.node };
  if (group === 'action') return { ...choice, node: { act: { do: name, ...required } } };
  if (group === 'sensor') return { ...choice, node: { cond: name } };
  if (group === 'predicate') return { ...choice, node: { cond: blankPredicate(doc, offer) } };
  if (group === 'subtree') return { ...choice, node: { subtree: name } };
  const [slot] = nodeSlots(doc, form, []);
  const own = { set: { set: 'key', value: 1 }, unset: { unset: 'key' } }[name];
  return { ...choice, slot, node: own ?? { ...required, ...slot?.shape === 'one' && { [slot.path[0]]: null } } };
}

/** @param {Doc} doc */
export function nodeChoices(doc) {
  const order = Object.values(groups);
  // Each action and each subtree is offered by its own name.
  return doc.palette.filter(({ group, name }) => group !== 'node' || !['act', 'subtree'].includes(name))
    .map((offer) => nodeChoice(doc, offer)).sort((a, b) => order.indexOf(a.group ?? '') - order.indexOf(b.group ?? ''));
}

/** @type {(text: string) => NodeChoice} */
export const typedCondition = (text) => ({ name: text, group: 'As a condition', family: 'test', form: 0, node: { cond: text } });

/** @type {(doc: Doc, path: Path, text?: string, isKey?: boolean) => Promise<Completion[]>} */
export const completions = (doc, path, text = '', isKey = false) => call('complete', { file: doc.file, path, text, is_key: isKey }).then((found) => found ?? [], () => []);

/** @type {(doc: Doc, title: string, path: Path, options: {isKey?: boolean, hint?: string}) => Promise<string | undefined>} asks for one of the names that may stand at a path, or any other */
export async function pickName(doc, title, path, { isKey = false, hint }) {
  const found = await completions(doc, path, '', isKey);
  const isInPack = (/** @type {Completion} */ { label, detail }) => session.pack.files.some(({ id, kind }) => id === label && kind === detail);
  const choices = found.toSorted((a, b) => Number(isInPack(b)) - Number(isInPack(a)))
    .map((one) => ({ name: one.label, doc: one.doc ?? one.detail, note: isInPack(one) ? 'in this pack' : undefined }));
  return (await pick(title, choices, { hint, typed: (name) => ({ name, doc: undefined, note: undefined }) }))?.name;
}

/**
 * Asks what only the user can say of a new entry.
 * @type {(doc: Doc, slot: Slot, given?: Record<string, unknown>) => Promise<{key?: string, value: unknown} | undefined>}
 */
export async function newEntry(doc, slot, given = {}) {
  const noun = singular(slot.holds);
  const others = valueAt(doc.top, slot.path)?.parts ?? [];
  if (slot.shape === 'map') {
    const key = await ask(`Name the new ${noun}`, freeName(noun, others.map((other) => other.key)));
    const actions = doc.palette.filter(({ group }) => group === 'action');
    const idle = actions.find(({ name }) => name === 'idle') ?? actions[0];
    const value = { state: { action: { do: idle?.name } }, param: { default: 1 } }[slot.holds] ?? blank(doc, slot.form);
    return key === undefined ? undefined : { key, value };
  }
  /** @type {Record<string, unknown>} */
  const value = {};
  for (const { name, form, required, doc: hint } of fieldsOf(doc, slot.form)) {
    const [first] = optionsOf(doc, form);
    if (name in given) value[name] = given[name];
    else if (!required) continue;
    else if (first.declares) value[name] = await ask(`Name the new ${noun}`, freeName(noun, others.map((other) => plain(part(other, name)))));
    else if (first.type === 'text' && !first.expression) value[name] = await pickName(doc, `New ${noun}: which ${name}?`, [...slot.path, others.length, name], { hint });
    else value[name] = blank(doc, form);
    if (value[name] === undefined) return undefined;
  }
  // A spawn is known by what it spawns, unless it has an id.
  const [known] = Object.keys(value);
  const ids = others.map((other) => plain(part(other, 'id') ?? part(other, known)));
  if (slot.holds === 'spawns' && ids.includes(value[known])) value.id = freeName(String(value[known]), ids);
  return { value };
}
