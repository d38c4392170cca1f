// A file as a tree of items, which the outline and the diagram both show. The formats decide what is an item.
/** @import { Doc, Field, Finding, Path, Value } from './protocol.js' */
import { fieldsOf, idOf, isUnset, optionsOf, part, plain, spell } from './values.js';

/**
 * A slot is where an item's children are written.
 * @typedef {object} Slot
 * @property {Path} path
 * @property {'one' | 'list' | 'map'} shape
 * @property {number} form of one child
 * @property {string} holds node, weighted, scored, action, state, transition or param; else the slot's key
 *
 * @typedef {object} Item
 * @property {string} id its path as a text
 * @property {string} key lasts through edits elsewhere, unlike the id
 * @property {'file' | 'group' | 'entry' | 'node' | 'hole'} type a hole is a slot for one node, while it is empty
 * @property {Path} path
 * @property {Path} outer the path of what goes when it is taken out, which for a node with a weight is their pair
 * @property {Value} [value]
 * @property {string} kind
 * @property {string} family
 * @property {string} title
 * @property {string} label
 * @property {string} [tag]
 * @property {string} [doc]
 * @property {Item} [parent]
 * @property {Item[]} children
 * @property {Slot} [slot]
 * @property {Finding[]} findings
 */

/** @param {Slot | undefined} slot */
export const holdsNodes = (slot) => ['node', 'weighted', 'scored', 'action'].includes(slot?.holds ?? '');

/** @param {Slot | undefined} slot whose children each stand in a pair with a number */
export const holdsPairs = (slot) => slot?.holds === 'weighted' || slot?.holds === 'scored';

/** @type {(doc: Doc, field: Field, above: Path) => Slot | undefined} */
function slotOf(doc, field, above) {
  const path = [...above, field.name];
  const { type, elem = 0, ref } = doc.forms[field.form];
  if (ref === 'node') return { path, shape: 'one', form: field.form, holds: ref };
  if ((type !== 'list' && type !== 'map') || doc.forms[elem].ref === 'condition') return undefined;
  const holds = doc.forms[elem].ref ?? (doc.forms[elem].type === 'object' ? field.name : '');
  return holds ? { path, shape: type, form: elem, holds } : undefined;
}

/** @type {(doc: Doc, form: number, path: Path) => Slot[]} */
export const nodeSlots = (doc, form, path) => fieldsOf(doc, form).flatMap((field) => slotOf(doc, field, path) ?? []).filter(holdsNodes);

/** @param {string} key such as phase_list */
export const words = (key) => key.replace(/_list$/, 's').replaceAll('_', ' ');

/** @param {string} key such as abilities */
export const singular = (key) => words(key).replace(/ies$/, 'y').replace(/s$/, '');

/** @type {(parent: Item | undefined, type: Item['type'], path: Path, rest: Partial<Item>) => Item} */
function add(parent, type, path, rest) {
  const item = { id: idOf(path), key: '', type, path, outer: path, kind: type, family: type, title: '', label: '', parent, children: [], findings: [], ...rest };
  parent?.children.push(item);
  return item;
}

/** @type {(value: Value, without: unknown[]) => string} */
const others = (value, without) => (value.parts ?? []).filter(({ key }) => !without.includes(key)).map((member) => `${member.key}: ${spell(plain(member), true)}`).join(', ');

/** @param {Value} action */
function actionLabel(action) {
  const args = others(action, ['do']);
  return spell(plain(part(action, 'do'))) + (args ? `(${args})` : '');
}

/** @type {(doc: Doc, parent: Item, value: Value, path: Path) => Item} */
function addNode(doc, parent, value, path) {
  const first = doc.forms[value.form].fields?.[0]?.name ?? '';
  const own = part(value, first);
  if (!own) return add(parent, 'node', path, { value, kind: 'broken', family: 'broken', label: spell(plain(value)) || '{}' });
  const kind = first === 'do' ? 'act' : first;
  const action = first === 'do' ? value : own;
  const offer = doc.palette.find(({ group, name }) => group === 'node' && name === kind);
  const [slot] = nodeSlots(doc, value.form, path);
  const item = add(parent, 'node', path, { value, kind, slot, family: offer?.family ?? 'work', doc: offer?.doc });
  if (first !== 'do') item.title = spell(plain(part(value, 'name')));
  if (kind === 'act') {
    item.label = actionLabel(action);
    item.doc = doc.palette.find(({ group, name }) => group === 'action' && name === part(action, 'do')?.scalar)?.doc;
  } else {
    const slotKey = slot?.path.at(-1);
    const head = [kind === 'cond' ? '' : kind, slotKey === kind ? '' : spell(plain(own))].filter(Boolean).join(' ');
    item.label = [head, others(value, [kind, slotKey, 'name'])].filter(Boolean).join(', ');
  }
  if (slot) addChildren(doc, item, slot, part(value, slot.path[path.length]));
  return item;
}

/** @type {(doc: Doc, parent: Item, slot: Slot, value: Value, path: Path) => void} */
function addEntry(doc, parent, { holds }, value, path) {
  const fields = doc.forms[value.form].fields ?? [];
  const textOf = (/** @type {string} */ key) => spell(plain(part(value, key)));
  const titleKey = ['id', ...fields.flatMap(({ name, required }) => (required ? [name] : []))].find((key) => typeof part(value, key)?.scalar === 'string');
  const slots = nodeSlots(doc, value.form, path);
  const shown = [value.key === undefined ? titleKey : '', 'action', 'description', ...slots.map((slot) => slot.path.at(-1))];
  const item = add(parent, 'entry', path, {
    value, kind: singular(holds), family: slots.length > 0 ? 'mode' : 'entry', slot: slots[0], doc: parent.doc,
    title: value.key ?? (titleKey ? textOf(titleKey) : singular(holds)), label: value.kind === 'object' ? others(value, shown) : spell(plain(value)),
  });
  if (holds === 'transition') {
    const label = [part(value, 'after') && `after ${textOf('after')}`, part(value, 'when') && `when ${textOf('when')}`].filter(Boolean).join(', ');
    Object.assign(item, { family: holds, title: `${textOf('from')} → ${textOf('to')}`, label, tag: part(value, 'priority') && `priority ${textOf('priority')}` });
  }
  if (holds === 'state' && part(value, 'action')) item.slot = { ...slots[0], path: [...path, 'action'], holds: 'action' };
  if (holds === 'state' && part(doc.top, 'initial')?.scalar === value.key) item.tag = 'initial';
  if (item.slot) addChildren(doc, item, item.slot, part(value, item.slot.path[path.length]));
  for (const slot of slots.slice(1)) addGroup(doc, item, slot, part(value, slot.path[path.length]), fields.find(({ name }) => name === slot.path.at(-1))?.doc);
}

/** @type {(doc: Doc, parent: Item, slot: Slot, value: Value | undefined) => void} */
function addChildren(doc, parent, slot, value) {
  if (slot.shape === 'one') {
    if (value && !isUnset(value)) addNode(doc, parent, value, slot.path);
    else add(parent, 'hole', slot.path, { label: 'add a node' });
    return;
  }
  value?.parts?.forEach((child, i) => {
    const path = [...slot.path, child.key ?? i];
    const inner = part(child, 'child');
    if (!holdsNodes(slot)) addEntry(doc, parent, slot, child, path);
    else if (holdsPairs(slot) && inner) Object.assign(addNode(doc, parent, inner, [...path, 'child']), { outer: path, tag: others(child, ['child']).replace(':', '') });
    else addNode(doc, parent, child, path);
  });
}

/** @type {(doc: Doc, parent: Item, slot: Slot, value: Value | undefined, text?: string) => void} */
function addGroup(doc, parent, slot, value, text) {
  addChildren(doc, add(parent, 'group', slot.path, { value, slot, doc: text, title: words(String(slot.path.at(-1))) }), slot, value);
}

/**
 * Adds the lists of a file, also those that lie within objects such as `ai`.
 * @type {(doc: Doc, top: Item, form: number, value: Value | undefined, path: Path) => void}
 */
function addSlots(doc, top, form, value, path) {
  // A scenario's claims are about what its other lists hold, so they come last.
  for (const field of fieldsOf(doc, form).toSorted((a, b) => Number(a.name === 'expect') - Number(b.name === 'expect'))) {
    const slot = slotOf(doc, field, path);
    const inner = part(value, field.name);
    if (slot?.shape === 'one') addChildren(doc, top, top.slot = slot, inner);
    else if (slot) addGroup(doc, top, slot, inner, field.doc);
    else if (doc.forms[field.form].type === 'object' && optionsOf(doc, field.form).length === 1) addSlots(doc, top, field.form, inner, [...path, field.name]);
  }
}

/** @type {(item: Item) => Item[]} it and all below it, from top to bottom */
export const walk = (item) => [item, ...item.children.flatMap(walk)];

/** @type {(items: Map<string, Item>, path: Path) => Item | undefined} the smallest that holds a path */
export function itemAt(items, path) {
  return items.get(idOf(path)) ?? items.get(idOf([...path, 'child'])) ?? (path.length > 0 ? itemAt(items, path.slice(0, -1)) : undefined);
}

/** @type {(doc: Doc) => Map<string, Item>} by id, from top to bottom */
export function itemsOf(doc) {
  const title = spell(plain(part(doc.top, 'id') ?? part(doc.top, 'slug') ?? part(doc.top, 'name'))) || doc.file;
  const top = add(undefined, 'file', [], { value: doc.top, kind: doc.kind, title, label: doc.kind });
  if (doc.top) addSlots(doc, top, doc.top.form, doc.top, []);
  const items = new Map(walk(top).map((item) => [item.id, item]));
  /** @type {Map<string, number>} */
  const seen = new Map();
  for (const item of items.values()) {
    const name = `${item.parent?.key}/${item.title || item.kind}`;
    seen.set(name, (seen.get(name) ?? 0) + 1);
    item.key = `${name} ${seen.get(name)}`;
  }
  // One that lies in another file marks no item here, unless it is about a value that is inherited.
  for (const finding of doc.findings) if (finding.line > 0 || finding.path.length > 0) itemAt(items, finding.path)?.findings.push(finding);
  return items;
}

/** @param {Item} item */
export const nameOf = (item) => item.title || item.label;
