// What the editor knows, and its calls to the server. It holds no copy to be saved: each edit is written at once.
/** @import { Item } from './items.js' */
/** @import { Doc, Edit, Overview, Path, Refusal } from './protocol.js' */
import { putInAddress } from '../state.js';
import { itemAt, itemsOf } from './items.js';

export const session = {
  editing: false,
  view: 'outline',
  /** @type {Overview} */
  pack: { files: [], playing: '', undo: '', redo: '', agents: [] },
  /** @type {Doc | undefined} is another object only when the file, or what lint says of it, has changed */
  doc: undefined,
  /** @type {Map<string, Item>} */
  items: new Map(),
  /** @type {Item | undefined} */
  chosen: undefined,
  /** @type {Refusal & {insist?: () => void} | undefined} */
  refusal: undefined,
  /** What was done last, and the first and last line that it wrote. */
  news: '',
  written: [0, 0],
};

/** @type {(() => void)[]} */
const views = [];

/** @param {() => void} view runs after each change of the session */
export function onChange(view) {
  views.push(view);
}

export function changed() {
  for (const view of views) view();
}

/** @param {Item | undefined} item */
export function choose(item) {
  session.chosen = item ?? session.chosen;
  changed();
}

/**
 * Throws a Refusal if the server gives one, or does not answer.
 * @type {(name: string, request?: object) => Promise<any>}
 */
export async function call(name, request = {}) {
  const response = await fetch(`api/edit/${name}`, { method: 'POST', body: JSON.stringify(request) }).catch(() => undefined);
  const answer = await response?.json().catch(() => undefined);
  if (response?.ok && answer !== undefined) return answer;
  throw answer ?? { reason: 'the studio does not answer' };
}

/** @param {Refusal | undefined} refusal */
export function refuse(refusal) {
  session.refusal = refusal;
  changed();
}

let queue = Promise.resolve(true);
let pending = 0;
/** Counts the times that the open file became another in a way that the page did not ask for. */
let surprises = 0;

/**
 * Runs some work after all before it, and shows a refusal. It reports whether there was none.
 * @param {() => Promise<unknown>} work
 */
export function inTurn(work) {
  document.body.dataset.saving = String(++pending);
  queue = queue.then(work).then(() => true, (error) => {
    if (error instanceof Error) reportError(error);
    else refuse(error);
    return false;
  }).finally(() => {
    if (--pending === 0) delete document.body.dataset.saving;
  });
  return queue;
}

/** @type {(before: string, after: string) => number[]} */
function linesWritten(before, after) {
  const [old, now] = [before.split('\n'), after.split('\n')];
  const most = Math.min(old.length, now.length);
  let [head, tail] = [0, 0];
  while (head < most && old[head] === now[head]) head++;
  while (head + tail < most && old.at(-1 - tail) === now.at(-1 - tail)) tail++;
  return [head + 1, now.length - tail];
}

/** @type {(file: string, about?: Path) => Promise<void>} */
async function load(file, about) {
  /** @type {Overview} */
  const pack = await call('open', { file });
  const [old, doc] = [session.doc, pack.open];
  session.pack = pack;
  if (JSON.stringify(doc) !== JSON.stringify(old)) {
    const was = old?.file === doc?.file ? session.chosen : undefined;
    if (old?.version !== doc?.version) session.written = was && old && doc ? linesWritten(old.text, doc.text) : [0, 0];
    session.doc = doc;
    session.items = doc ? itemsOf(doc) : new Map();
    const same = [...session.items.values()].find(({ key, label }) => key === was?.key && label === was.label);
    session.chosen = same ?? itemAt(session.items, was?.path ?? []);
  }
  if (about) session.chosen = itemAt(session.items, about);
  if (session.editing) putInAddress('edit', doc?.file ?? '.');
  changed();
}

/** Reads the pack again, in case a file has changed on disk. */
export const refresh = () => inTurn(async () => {
  const version = session.doc?.version;
  await load(session.doc?.file ?? '');
  if (version === session.doc?.version) return;
  surprises++;
  tell('The file has changed on disk, and is shown as it is now.');
});

/** @type {(file: string, about?: Path) => Promise<boolean>} */
export const openFile = (file, about) => inTurn(() => {
  Object.assign(session, { refusal: undefined, news: '' });
  return load(file, about);
});

/** @param {string} news */
export function tell(news) {
  Object.assign(session, { news, refusal: undefined });
  changed();
}

/** @param {Edit} edit */
export const onOpenFile = (edit) => ({ ...edit, file: session.doc?.file, version: session.doc?.version });

/**
 * Makes an edit, and reports whether it was written.
 * @param {() => Edit | undefined} make is asked once the edits before it are written
 * @param {boolean} follows whether the item that the edit is about gets chosen
 */
export function perform(make, follows = true) {
  const known = surprises;
  return inTurn(async () => {
    if (known !== surprises) throw { reason: 'the file has changed on disk, so nothing was written' };
    const edit = make();
    if (!edit) return;
    const request = edit.ops ? onOpenFile(edit) : edit;
    /** @type {string[] | null} */
    const files = await call('edit', request).catch((/** @type {Refusal} */ refusal) => {
      const version = session.doc?.version;
      const insist = () => perform(() => (session.doc?.version === version ? { ...edit, strict: false } : undefined), follows);
      throw { ...refusal, insist: refusal.optional ? insist : undefined };
    });
    const file = edit.ops ? session.doc?.file : files?.[0];
    await load(file ?? '', follows ? edit.about : undefined);
    tell(files ? `${edit.label} · saved ${files.join(', ')}` : '');
  });
}

/** @param {'undo' | 'redo'} way */
export const travel = (way) => inTurn(async () => {
  const label = session.pack[way];
  if (!label) return;
  const open = session.doc?.file ?? '';
  /** @type {string[]} */
  const files = await call(way).catch(async (refusal) => {
    session.pack = await call('open', { file: open }); // the step may have left the history
    throw refusal;
  });
  await load(files.includes(open) ? open : files[0]);
  if (!session.doc) await load(files.includes(open) ? '' : open);
  tell(`${way === 'undo' ? 'Undid' : 'Redid'} “${label}” in ${files.join(', ')}`);
});
