// The pack's files: listing, opening and making them.
/** @import { Listed } from './protocol.js' */
import { clamp, el, fill, onKeys } from '../dom.js';
import { icon } from '../icons.js';
import { state, watch } from '../state.js';
import { ask, pick } from './palette.js';
import { call, changed, inTurn, onChange, openFile, perform, refresh, session } from './session.js';
import { button, emblem } from './symbols.js';
import { freeName } from './values.js';

const list = el('div', { id: 'edit-file-list', role: 'listbox', tabindex: 0, 'aria-label': 'Files' });
export const files = el('nav', { id: 'edit-files', 'aria-label': 'The pack' }, el('header', {}, el('h2', {}, 'Pack'), button('New', 'add', () => newFile(), { keys: 'Shift+O' })), list);

/** @type {Record<string, string>} in the order of the list */
const headings = { program: 'Programs', creature: 'Creatures', species: 'Species', scenario: 'Scenarios', test: 'Tests' };

function sorted() {
  const rank = (/** @type {Listed} */ { kind }) => [...Object.keys(headings), kind].indexOf(kind);
  return session.pack.files.toSorted((a, b) => rank(a) - rank(b) || a.kind.localeCompare(b.kind) || String(a.id).localeCompare(String(b.id)));
}

/** @param {string} file of a scenario */
export const play = (file) => inTurn(() => call('play', { file })).then((plays) => plays && refresh());

/** @param {string} [kind] only such files are offered */
export async function newFile(kind) {
  /** @type {Listed[]} */
  let all = [];
  await inTurn(async () => { all = await call('choices'); });
  const choices = all.filter((listed) => (kind ?? listed.kind) === listed.kind).flatMap((listed) => {
    const choice = { listed, machine: false, family: listed.kind, note: listed.world, doc: listed.doc, group: 'Empty', name: `${listed.world} ${listed.kind}` };
    if (listed.id) return [{ ...choice, name: listed.id, group: `Copy of a built-in ${listed.kind}` }];
    if (listed.kind !== 'program') return [choice];
    return [
      { ...choice, name: `${listed.world} tree`, doc: 'Chooses anew in each tick, from the top down.' },
      { ...choice, name: `${listed.world} state machine`, doc: 'Stays in one state until a transition fires.', machine: true },
    ];
  });
  const choice = choices.length > 0 && await pick('A new file', choices);
  if (!choice) return;
  const { listed, machine } = choice;
  const id = await ask(`Name the new ${listed.kind}`, freeName(listed.id ?? `my_${listed.kind}`, session.pack.files.map((file) => file.id)));
  const made = id && await perform(() => ({ label: `New ${listed.kind} ${id}`, about: [], new: { kind: listed.kind, id, world: listed.world, machine, copy_of: listed.id } }));
  if (!made) return;
  // The view that was open may have nothing to show of a new file.
  session.view = listed.kind === 'scenario' ? 'map' : 'outline';
  changed();
  if (listed.kind === 'scenario') await play(session.doc?.file ?? '');
}

export async function pickFile() {
  const choice = await pick('Open a file', sorted().map(({ id = '', file, kind }) => ({ name: id, note: file, family: kind, group: headings[kind] ?? kind })));
  if (choice) await openFile(choice.note);
}

function draw() {
  if (!session.editing) return;
  const open = session.doc?.file;
  const rows = sorted().map((file) => {
    const found = (state.scene.findings ?? []).filter((finding) => finding.file === file.shown);
    return { ...file, severity: (found.find(({ severity }) => severity === 'error') ?? found[0])?.severity };
  });
  fill(list, [rows, open, session.pack.playing], () => rows.flatMap(({ file, kind, id = '', severity }, i) => {
    const row = el('div', { id: `file-${i}`, role: 'option', 'aria-selected': String(file === open), title: file },
      emblem(kind), el('span', { class: 'cut' }, id), file === session.pack.playing ? el('small', {}, 'on stage') : '', severity ? icon(severity, severity) : '');
    row.onclick = () => openFile(file);
    if (file === open) list.setAttribute('aria-activedescendant', row.id);
    return kind === rows[i - 1]?.kind ? [row] : [el('h3', { role: 'presentation' }, headings[kind] ?? kind), row];
  }));
}

export function startFiles() {
  const step = (/** @type {number} */ by) => async () => {
    const all = sorted();
    const next = all[clamp(all.findIndex(({ file }) => file === session.doc?.file) + by, 0, all.length - 1)];
    if (next) await openFile(next.file);
    list.querySelector('[aria-selected="true"]')?.scrollIntoView({ block: 'nearest' });
  };
  onKeys(list, { ArrowDown: step(1), ArrowUp: step(-1) });
  onChange(draw);
  watch(draw);
}
