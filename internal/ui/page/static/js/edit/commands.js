// What can be done to the chosen item. The toolbar, the menu, the keys and the help sheet all come from this list.
/** @import { Item, Slot } from './items.js' */
/** @import { NodeChoice } from './offers.js' */
/** @import { Place } from './plan.js' */
/** @import { Doc, Edit, Path, Source } from './protocol.js' */
import { focusForm, reveal } from './inspector.js';
import { holdsNodes, nameOf, singular, words } from './items.js';
import { newEntry, nodeChoices, typedCondition } from './offers.js';
import { ask, pick } from './palette.js';
import { beside, canMove, inside, Plan } from './plan.js';
import { inTurn, openFile, perform, refuse, session, tell } from './session.js';
import { fieldsOf, freeName, part, plain, valueAt } from './values.js';

/**
 * @typedef {object} Command
 * @property {string} name
 * @property {string} keys
 * @property {string} [shape] of its icon, if it is in the toolbar
 * @property {(item: Item) => unknown} can
 * @property {(item: Item, doc: Doc) => unknown} run
 */

const clipboardKey = 'instinct-clipboard';

/** @type {(label: string, build: (plan: Plan) => Path | undefined) => Edit} build returns the path of what is then chosen */
function planned(label, build) {
  const plan = new Plan();
  const about = build(plan);
  return { label, ops: plan.ops, about };
}

/**
 * Makes an edit that was worked out for a version of the file, unless that has changed while the user was choosing.
 * @type {(doc: Doc, edit: Edit) => Promise<boolean>}
 */
export const submit = (doc, edit) => perform(() => {
  if (doc.version !== session.doc?.version) throw { reason: 'the file has changed meanwhile, so nothing was written' };
  return edit;
});

/** @type {(doc: Doc, label: string, build: (plan: Plan) => Path | undefined) => Promise<boolean>} */
export const change = (doc, label, build) => submit(doc, planned(label, build));

/** @type {(plan: Plan, doc: Doc, slot: Slot) => void} takes away the null that stands for a hole */
function clearHole(plan, doc, slot) {
  if (slot.shape === 'one' && valueAt(doc.top, slot.path)) plan.delete(slot.path);
}

/** @type {(doc: Doc, item: Item, place: Place) => Edit} */
export const moveEdit = (doc, item, place) => planned(`Move ${nameOf(item)}`, (plan) => {
  clearHole(plan, doc, place.slot);
  return plan.relocate(item, place);
});

/** @type {(item: Item, before?: boolean) => Place | undefined} a node that has no list round it has none */
function placeFor(item, before = false) {
  if (item.type === 'file') return inside(item);
  if (item.kind === 'state' || item.parent?.slot?.shape === 'map') return item.parent && inside(item.parent);
  return before ? beside(item, 0) : inside(item) ?? beside(item, 1);
}

/** @type {(plan: Plan, item: Item, node: unknown, before?: boolean, source?: Source) => Path} for a node with no list round it */
function putInSequence(plan, item, node, before = false, source = undefined) {
  const outer = plan.wrap(item, { sequence: [] }, { path: ['sequence'], shape: 'list', holds: 'node', form: 0 });
  return plan.insert([...outer, 'sequence', before ? 0 : 1], node, source);
}

/** @type {(plan: Plan, place: Place, entry: {key?: string, value: unknown, source?: Source}) => Path} */
export const putEntry = (plan, place, { key, value, source }) => (key === undefined ? plan.put(place, value, source) : plan.insert([...place.slot.path, key], value, source));

/** @type {(item: Item, doc: Doc, before?: boolean) => Promise<void>} */
async function add(item, doc, before = false) {
  const place = placeFor(item, before);
  if (!place && item.type === 'file') {
    const groups = item.children.filter(({ type }) => type === 'group');
    const choice = await pick('Add', groups.map((group) => ({ name: singular(group.slot?.holds ?? ''), doc: group.doc, list: group })));
    return choice && add(choice.list, doc);
  }
  if (place?.slot.holds === 'transition') return addTransition(doc);
  if (place && !holdsNodes(place.slot)) {
    const entry = await newEntry(doc, place.slot);
    const added = entry && await change(doc, `Add to ${words(String(place.slot.path.at(-1)))}`, (plan) => putEntry(plan, place, entry));
    if (!added) return undefined;
    // A new param's default is only a guess.
    return place.slot.holds === 'param' ? reveal([...place.slot.path, entry.key ?? '', 'default']) : focusForm(true);
  }
  const choice = await pick(before ? `Add before ${nameOf(item)}` : 'Add a node', nodeChoices(doc), { typed: typedCondition });
  if (choice && await change(doc, `Add ${choice.name}`, (plan) => (place ? plan.put(place, choice.node) : putInSequence(plan, item, choice.node, before)))) focusForm(true);
  return undefined;
}

/** @type {(doc: Doc, from?: string, to?: string) => Promise<void>} asks for the ends that are not given */
export async function addTransition(doc, from, to) {
  const states = (part(doc.top, 'states')?.parts ?? []).map(({ key = '' }) => ({ name: key, family: 'mode' }));
  from ??= (await pick('A transition from', [...states, { name: '*', family: 'mode', note: 'any state' }]))?.name;
  to ??= from && (await pick(`A transition from ${from} to`, states))?.name;
  const count = part(doc.top, 'transitions')?.parts?.length ?? 0;
  if (to && await change(doc, `Add ${from} → ${to}`, (plan) => plan.insert(['transitions', count], { from, to, when: true }))) focusForm(true);
}

/** @type {(item: Item, doc: Doc) => Promise<void>} */
async function wrap(item, doc) {
  const choice = await pick(`Wrap ${nameOf(item)} in`, nodeChoices(doc).filter(({ slot }) => slot));
  const slot = choice?.slot;
  if (!slot) return;
  const parent = { ...choice.node, ...slot.shape === 'one' && { [slot.path[0]]: undefined } };
  await change(doc, `Wrap in ${choice.name}`, (plan) => plan.wrap(item, parent, slot));
}

/** @type {(plan: Plan, item: Item, doc: Doc, choice: NodeChoice) => Path} keeps the name, the children and the keys that both kinds have */
function changeBranch(plan, item, doc, { node, form, slot }) {
  const [old, next] = /** @type {Slot[]} */ ([item.slot, slot]);
  const [oldKey, nextKey] = [old, next].map(({ path }) => String(path.at(-1)));
  const at = (/** @type {string} */ key) => [...item.path, key];
  const children = item.children.filter(({ type }) => type === 'node');
  if (old.shape === next.shape && old.holds === next.holds) {
    if (oldKey !== nextKey && part(item.value, oldKey)) plan.rekey(at(oldKey), nextKey);
  } else {
    if (next.shape === 'list' || children.length === 0) plan.insert(at(nextKey), node[nextKey]);
    const paths = children.map(({ path }) => plan.follow(path));
    children.forEach((child, index) => plan.relocate(child, { slot: { ...next, path: at(nextKey) }, index }, { from: paths[index], vacate: false }));
    if (part(item.value, oldKey) && (old.shape === 'list' || children.length === 0)) plan.delete(at(oldKey));
  }
  for (const [key, value] of Object.entries(node)) if (key !== nextKey && !part(item.value, key)) plan.insert(at(key), value);
  const kept = [oldKey, ...fieldsOf(doc, form).map(({ name }) => name)];
  for (const { key = '' } of item.value?.parts ?? []) if (!kept.includes(key)) plan.delete(at(key));
  return item.path;
}

/** @type {(item: Item, doc: Doc) => Promise<void>} */
async function changeKind(item, doc) {
  const fits = (/** @type {NodeChoice} */ { slot, name }) => (item.slot ? slot && name !== item.kind && (slot.shape === 'list' || item.children.length < 2) : true);
  const choice = await pick(`Change ${nameOf(item)} to`, nodeChoices(doc).filter(fits), { typed: item.slot ? undefined : typedCondition });
  if (!choice) return;
  const done = await change(doc, `Change to ${choice.name}`, (plan) => {
    if (item.slot) return changeBranch(plan, item, doc, choice);
    const staysBare = choice.node.act && part(item.value, 'do');
    const path = staysBare ? item.path : plan.take(item);
    plan.set(path, staysBare ? choice.node.act : { name: item.title || undefined, ...choice.node });
    return path;
  });
  if (done) focusForm(true);
}

/** @type {(item: Item, doc: Doc) => Promise<boolean>} */
const unwrap = (item, doc) => change(doc, `Unwrap ${nameOf(item)}`, (plan) => {
  const [own, ...paths] = [item, ...item.children].map(({ path }) => plan.follow(path));
  const place = beside(item, 0);
  if (!place) {
    const held = plan.move(paths[0], [...own.slice(0, -1), 'only_child']);
    plan.delete(own);
    plan.rekey(held, String(own.at(-1)));
    return held;
  }
  const outer = plan.follow(item.outer);
  const [first] = item.children.map((child, i) => plan.relocate(child, { ...place, index: place.index + i }, { from: paths[i], vacate: false }));
  plan.delete(outer);
  return first;
});

/** @type {(item: Item, doc: Doc, isCut?: boolean) => Promise<boolean>} a state takes its transitions with it */
const remove = (item, doc, isCut = false) => change(doc, `${isCut ? 'Cut' : 'Delete'} ${nameOf(item)}`, (plan) => {
  const siblings = item.parent?.children.filter(({ type }) => type !== 'group') ?? [];
  const index = siblings.indexOf(item);
  const next = plan.follow((siblings[index + 1] ?? siblings[index - 1] ?? item.parent).path);
  const transitions = item.kind === 'state' ? part(doc.top, 'transitions')?.parts ?? [] : [];
  for (const [i, transition] of [...transitions.entries()].reverse()) {
    if (['from', 'to'].some((end) => part(transition, end)?.scalar === item.title)) plan.delete(['transitions', i]);
  }
  plan.remove(item, isCut);
  return next;
});

/** @type {(item: Item, doc: Doc) => Record<string, unknown>} the file's params that an item uses */
function paramsOf(item, doc) {
  const used = [...JSON.stringify(plain(item.value)).matchAll(/(?:self\.|\$\{)(\w+)/g)].map(([, name]) => name);
  return Object.fromEntries((part(doc.top, 'params')?.parts ?? []).filter(({ key = '' }) => used.includes(key)).map((param) => [param.key, plain(param)]));
}

/** @typedef {{holds: string, key?: string, source: Source, params: Record<string, unknown>}} Clip */

/** @type {(item: Item, doc: Doc) => Clip} */
const clipOf = (item, doc) => ({
  holds: item.type === 'node' ? 'node' : item.parent?.slot?.holds ?? '', key: item.value?.key, params: paramsOf(item, doc),
  source: { file: doc.file, text: doc.text, value: plain(item.value), last_line: item.value?.last_line ?? 0 },
});

/** @type {(item: Item, doc: Doc) => void} */
function copy(item, doc) {
  localStorage.setItem(clipboardKey, JSON.stringify(clipOf(item, doc)));
  tell(`Copied ${nameOf(item)}`);
}

/** @type {(item: Item, doc: Doc, clip: Clip, label: string, place?: Place) => unknown} a program that lacks the clip's params gets them */
function putClip(item, doc, { holds, key, source, params }, label, place) {
  const { value } = source;
  const fits = holds === 'node' ? holdsNodes(place?.slot) || (!place && item.type === 'node') : place?.slot.holds === holds;
  if (!fits) return refuse({ reason: `the copied ${singular(holds)} cannot go here` });
  return change(doc, label, (plan) => {
    for (const [name, param] of doc.kind === 'program' ? Object.entries(params) : []) {
      if (!valueAt(doc.top, ['params', name])) plan.set(['params', name], param);
    }
    if (!place) return putInSequence(plan, item, value, false, source);
    clearHole(plan, doc, place.slot);
    if (holds === 'node') return plan.put(place, value, source);
    const others = valueAt(doc.top, place.slot.path)?.parts ?? [];
    const id = typeof value?.id === 'string' ? { id: freeName(value.id, others.map((other) => plain(part(other, 'id')))) } : undefined;
    return putEntry(plan, place, { key: key && freeName(key, others.map((other) => other.key)), value: id ? { ...value, ...id } : value, source });
  });
}

/** @type {(item: Item) => Place | undefined} */
const after = (item) => (item.parent?.slot?.shape === 'map' ? inside(item.parent) : beside(item, 1));

/** @type {(item: Item, doc: Doc) => unknown} */
function paste(item, doc) {
  /** @type {Clip} */
  const clip = JSON.parse(localStorage.getItem(clipboardKey) ?? '');
  return putClip(item, doc, clip, 'Paste', clip.holds !== 'node' && item.type === 'entry' ? after(item) : placeFor(item));
}

/** @type {(item: Item, doc: Doc) => Promise<void>} */
async function extract(item, doc) {
  const id = await ask('Name the new subtree', freeName(item.title.toLowerCase().replaceAll(/[^a-z0-9]+/g, '_') || 'subtree', session.pack.files.map((file) => file.id)));
  if (!id) return;
  const edit = planned(`Extract ${id}`, (plan) => {
    const path = plan.take(item);
    plan.set(path, { subtree: id });
    return path;
  });
  await submit(doc, { ...edit, new: { kind: 'program', id, world: doc.vocabulary, root: item.path, params: paramsOf(item, doc) } });
}

/** @param {Item} item */
const subtreeFile = (item) => session.pack.files.find(({ kind, id }) => kind === 'program' && id === part(item.value, 'subtree')?.scalar)?.file;

/** @type {(name: string, keys: string, placeOf: (item: Item) => Place | undefined) => Command} */
const mover = (name, keys, placeOf) => ({
  name, keys,
  can: (item) => isOwn(item) && canMove(item, placeOf(item)),
  run: (item, doc) => submit(doc, moveEdit(doc, item, /** @type {Place} */ (placeOf(item)))),
});

/** @type {(item: Item, by: number) => Item | undefined} */
const sibling = (item, by) => item.parent?.children[item.parent.children.indexOf(item) + by];

/** @type {(item: Item | undefined, placeOf: (item: Item) => Place | undefined) => Place | undefined} */
const near = (item, placeOf) => item && placeOf(item);

const isNode = (/** @type {Item} */ item) => item.type === 'node';
const isThing = (/** @type {Item} */ item) => isNode(item) || item.type === 'entry';
/** An entry that a template gives can be overridden, but only the template can move or drop it. */
export const isOwn = (/** @type {Item} */ item) => isNode(item) || (isThing(item) && !item.value?.from);

/** @type {Command[]} */
export const commands = [
  { name: 'Add', keys: 'A', shape: 'add', can: (item) => isNode(item) || placeFor(item) || item.children.length > 0, run: (item, doc) => add(item, doc) },
  { name: 'Add before', keys: 'Shift+A', can: (item) => isNode(item) || beside(item, 0), run: (item, doc) => add(item, doc, true) },
  { name: 'Draw a transition', keys: 'T', can: ({ kind }) => kind === 'state', run: (item, doc) => addTransition(doc, item.title) },
  { name: 'Wrap', keys: 'W', shape: 'wrap', can: isNode, run: wrap },
  { name: 'Unwrap', keys: 'Shift+W', can: (item) => isNode(item) && item.children.some(isNode) && (beside(item, 0) || item.children.length === 1), run: unwrap },
  { name: 'Change kind', keys: 'C', shape: 'change', can: isNode, run: changeKind },
  { name: 'Extract a subtree', keys: 'S', can: isNode, run: extract },
  { name: 'Open the subtree', keys: 'Shift+S', can: subtreeFile, run: (item) => openFile(subtreeFile(item) ?? '') },
  mover('Move up', 'Alt+↑', (item) => near(sibling(item, -1), (other) => beside(other, 0))),
  mover('Move down', 'Alt+↓', (item) => near(sibling(item, 1), (other) => beside(other, 1))),
  mover('Move out', 'Alt+←', (item) => near(item.parent, (other) => beside(other, 1))),
  mover('Move in', 'Alt+→', (item) => near(sibling(item, -1), inside)),
  { name: 'Duplicate', keys: 'Ctrl+D', shape: 'duplicate', can: isThing, run: (item, doc) => putClip(item, doc, clipOf(item, doc), `Duplicate ${nameOf(item)}`, after(item)) },
  { name: 'Copy', keys: 'Ctrl+C', can: isThing, run: copy },
  { name: 'Cut', keys: 'Ctrl+X', can: isOwn, run: (item, doc) => (copy(item, doc), remove(item, doc, true)) },
  { name: 'Paste', keys: 'Ctrl+V', can: () => localStorage.getItem(clipboardKey), run: paste },
  { name: 'Delete', keys: 'Delete', shape: 'delete', can: isOwn, run: remove },
];

/**
 * Runs a command on what is chosen once the edits before it are written.
 * @param {Command} command
 */
export function run(command) {
  const start = () => {
    const { chosen, doc } = session;
    if (chosen && doc && command.can(chosen)) command.run(chosen, doc);
  };
  if (document.body.dataset.saving) inTurn(async () => {}).then(() => run(command));
  else start();
}
