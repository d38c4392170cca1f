// Starts the editor, in a page whose address holds the secret. It takes the places of the agent list and the sidebar.
import { byId, el, fill, onKeys, setText } from '../dom.js';
import { describe, shortcut } from '../keys.js';
import { showError, showNotice } from '../messages.js';
import { inAddress, putInAddress, selectAgent, state, watch } from '../state.js';
import { commands, run } from './commands.js';
import { diagram, zoomTools } from './diagram.js';
import { files, newFile, pickFile, play, startFiles } from './files.js';
import { compare, foot, keep, startFoot } from './foot.js';
import { startGround } from './ground.js';
import { inspector, startInspector } from './inspector.js';
import { outline } from './outline.js';
import { call, changed, onChange, openFile, refresh, session, travel } from './session.js';
import { button, emblem } from './symbols.js';
import { startText, text } from './text.js';
import { activeView, keysOf, openMenu, startViews } from './views.js';

const viewNames = ['outline', 'diagram', 'map', 'text'];

const modes = [button('Watch', '', () => setEditing(false), { keys: 'I' }), button('Edit', '', () => setEditing(true), { keys: 'I' })];
const tabs = viewNames.map((name) => el('button', { role: 'tab', title: `The ${name} (V)` }, name[0].toUpperCase() + name.slice(1)));
const fileName = el('code', { id: 'edit-file', class: 'cut' });
const undo = button('Undo', 'undo', () => travel('undo'), { bare: true });
const redo = button('Redo', 'redo', () => travel('redo'), { bare: true });
const agents = el('select', { 'aria-label': 'The agent whose values are shown', title: 'The agent whose values are shown' });
const stage = button('Put on stage', 'scenario', () => play(session.doc?.file ?? ''));
const comparing = button('What changed?', 'compare', () => compare(), { keys: 'Q' });
const keeping = button('Keep as test', 'keep', keepMoment, { keys: 'K' });
const keepingInWhy = button('Keep as test', 'keep', keepMoment, { keys: 'K' });
const inBar = commands.filter(({ shape }) => shape).map((command) => {
  const act = () => {
    activeView().focus();
    run(command);
  };
  return { command, element: button(command.name, command.shape ?? '', act, { keys: command.keys, bare: command.keys.length > 1 }) };
});
const more = button('More commands', 'more', () => openMenu({ x: more.getBoundingClientRect().left, y: more.getBoundingClientRect().bottom }), { bare: true });

const bar = el('div', { id: 'edit-bar' },
  el('div', {}, el('div', { role: 'tablist', 'aria-label': 'Views of the file' }, ...tabs), el('span', { class: 'spacer' }), fileName, undo, redo),
  el('div', { role: 'toolbar', 'aria-label': 'Commands' }, ...inBar.map(({ element }) => element), more, el('span', { class: 'spacer' }), stage, agents, comparing, keeping));

const stale = el('p', { id: 'edit-stale', class: 'float', hidden: '' }, 'Playing the last version without errors');

const starts = Object.entries({ program: 'A tree or a state machine', creature: 'One who fights', species: 'One who lives wild', scenario: 'A stage to play them on' });
const welcome = el('div', { id: 'edit-welcome' }, el('h2', {}, 'Make something'), el('p', { class: 'hint' }, 'Start with an empty file or a copy of a built-in one. Each edit is saved at once, as plain YAML.'),
  el('div', {}, ...starts.map(([kind, hint]) => Object.assign(el('button', {}, emblem(kind), el('b', {}, `New ${kind}`), el('small', {}, hint)), { onclick: () => newFile(kind).then(focus) }))));

function focus() {
  (session.view === 'text' ? text : activeView()).focus();
}

/** From watching, the outcome is shown on the map, since the editor's foot is not there. */
async function keepMoment() {
  await keep();
  if (session.editing) return;
  showError(session.refusal?.reason ?? '');
  showNotice(session.refusal ? '' : session.news);
}

/** @param {string} view */
function show(view) {
  session.view = view;
  changed();
}

/** Returns the file and line of what the user was watching: the selected node, or else its program. */
function watched() {
  const { nodes } = state.selected?.has_brain ? state.outline : { nodes: [] };
  const node = nodes.find(({ key }) => key === state.node);
  const own = (/** @type {string | undefined} */ shown) => session.pack.files.find((file) => file.shown === shown)?.file;
  const kind = state.roster.kinds[state.places.get(state.agent) ?? -1];
  const record = session.pack.files.find((file) => file.id === kind && file.kind !== 'scenario')?.file;
  const broken = own(state.scene.findings?.find(({ severity }) => severity === 'error')?.file);
  return { file: own(node?.file) ?? session.doc?.file ?? own(nodes[0]?.file) ?? record ?? (session.pack.playing || broken || session.pack.files[0]?.file), node };
}

/** @type {(editing: boolean, file?: string) => Promise<void>} */
async function setEditing(editing, file) {
  const { node, file: inView } = watched();
  session.editing = editing;
  if (!editing) {
    putInAddress('edit', '');
    changed();
    return;
  }
  byId('findings').hidden = true;
  byId('findings-toggle').ariaExpanded = 'false';
  await openFile(file ?? inView ?? '');
  const item = node?.file === session.doc?.shown && [...session.items.values()].find(({ value, type }) => type === 'node' && value?.line === node?.line);
  session.chosen = item || session.chosen;
  changed();
  focus();
}

function draw() {
  const { editing, view, doc, pack, chosen } = session;
  if (editing) document.body.dataset.editing = doc ? (doc.top ? view : 'text') : 'nothing';
  else delete document.body.dataset.editing;
  if (doc && !doc.top && view !== 'text') show('text');
  modes.forEach((mode, i) => { mode.ariaPressed = String(Boolean(i) === editing); });
  tabs.forEach((tab, i) => Object.assign(tab, { ariaSelected: String(viewNames[i] === view), tabIndex: viewNames[i] === view ? 0 : -1 }));
  setText(fileName, doc?.file ?? '');
  Object.assign(undo, { disabled: !pack.undo, title: `Undo ${pack.undo} (Ctrl+Z)` });
  Object.assign(redo, { disabled: !pack.redo, title: `Redo ${pack.redo} (Ctrl+Shift+Z)` });
  for (const { command, element } of inBar) element.disabled = !chosen || !command.can(chosen);
  more.disabled = !chosen;
  comparing.disabled = !pack.undo;
  stage.hidden = doc?.kind !== 'scenario' || doc.file === pack.playing;
  drawAgents();
}

function drawAgents() {
  const ids = session.pack.agents;
  keeping.disabled = !state.selected?.has_brain;
  agents.hidden = ids.length === 0;
  fill(agents, ids, () => ids.map((id) => el('option', { value: id }, id)));
  if (agents.value !== state.agent) agents.value = state.agent;
}

function listen() {
  tabs.forEach((tab, i) => {
    const beside = (/** @type {number} */ by) => () => {
      const next = (i + by + tabs.length) % tabs.length;
      show(viewNames[next]);
      tabs[next].focus();
    };
    tab.onclick = () => show(viewNames[i]);
    onKeys(tab, { ArrowRight: beside(1), ArrowLeft: beside(-1) });
  });
  agents.onchange = () => selectAgent(agents.value);
  const whileEditing = (/** @type {() => unknown} */ act) => async () => {
    if (!session.editing) await setEditing(true);
    await act();
    focus();
  };
  shortcut('Editing', { I: () => setEditing(!session.editing) }, 'Edit, or watch');
  shortcut('Editing', { O: whileEditing(pickFile) }, 'Open a file');
  describe('Editing', ['Shift+O'], 'A new file');
  shortcut('Editing', { V: whileEditing(() => show(viewNames[(viewNames.indexOf(session.view) + 1) % viewNames.length])) }, 'The next view of the file');
  shortcut('Editing', { Q: whileEditing(compare) }, 'What did the last edit change?');
  shortcut('Editing', { K: keepMoment }, 'Keep this moment as a test');
  describe('Editing', ['Ctrl+Z', 'Ctrl+Y'], 'Undo, and redo');
  /** @type {Record<string, () => unknown>} */
  const chords = { 'Ctrl+Z': () => travel('undo'), 'Ctrl+Shift+Z': () => travel('redo'), 'Ctrl+Y': () => travel('redo'), 'Shift+O': whileEditing(newFile) };
  document.body.addEventListener('keydown', (event) => {
    const keys = keysOf(event);
    if (!Object.hasOwn(chords, keys) || (keys === 'Shift+O' ? event.target instanceof HTMLInputElement : !session.editing)) return;
    event.preventDefault();
    chords[keys]();
  });
}

/** Keeps up with the disk, and has an agent selected that runs the open file. */
function followTheRun() {
  let [scene, roster, offered, noticed] = [state.scene.token, state.roster.token, '', 0];
  watch(() => {
    if (!session.editing) return;
    drawAgents();
    stale.toggleAttribute('hidden', !state.scene.stale);
    const { notice = '', notice_id: id = 0, playing } = state.frame.playback ?? {};
    // The studio's notices would cover the small map. That a save was reloaded is no news here.
    if (id !== noticed && notice && !/^(Reloaded\.$|Not reloaded)/.test(notice)) {
      session.news = notice;
      changed();
    }
    noticed = id;
    const hasNewcomers = roster !== state.roster.token && session.pack.agents.length === 0 && !playing;
    if (document.body.dataset.saving || (scene === state.scene.token && !hasNewcomers)) return;
    [scene, roster] = [state.scene.token, state.roster.token];
    refresh();
  });
  onChange(() => {
    const { editing, pack, doc } = session;
    const offer = editing && pack.agents.length > 0 ? doc?.file ?? '' : '';
    if (offer && offer !== offered && !pack.agents.includes(state.agent)) selectAgent(pack.agents[0]);
    offered = offer;
  });
}

export async function startEditor() {
  const sheet = el('link', { rel: 'stylesheet', href: 'css/edit.css' });
  const styled = new Promise((resolve) => { document.head.appendChild(sheet).onload = resolve; });
  const opened = await call('open').then((pack) => { session.pack = pack; }, ({ reason }) => reason);
  await styled;
  byId('findings-toggle').before(el('div', { id: 'edit-modes', role: 'group', 'aria-label': 'Mode' }, ...modes));
  if (opened) {
    modes[0].ariaPressed = 'true';
    Object.assign(modes[1], { disabled: true, title: `This page can only watch: ${opened}.` });
    return;
  }
  byId('roster').before(files, bar, welcome, outline, diagram, zoomTools, text, inspector, foot);
  byId('break').before(keepingInWhy);
  byId('stage').append(stale);
  for (const start of [listen, startFiles, startViews, startText, startFoot, startGround, followTheRun]) start();
  startInspector(focus);
  onChange(draw);
  changed();
  const wanted = inAddress('edit');
  if (wanted || (state.roster.ids.length === 0 && !session.pack.playing)) await setEditing(true, session.pack.files.some(({ file }) => file === wanted) ? wanted : undefined);
}
