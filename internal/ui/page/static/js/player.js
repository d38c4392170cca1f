// Being a player. A verb's target is the selected agent.
/** @import { Field, Point, Verb } from './protocol.js' */
import { byId, el, fill, setText } from './dom.js';
import { describe, shortcut } from './keys.js';
import { looks } from './looks.js';
import { onOrder, pickPlace } from './map/map.js';
import { showError } from './messages.js';
import { Flag } from './protocol.js';
import { send } from './server.js';
import { playAs, state, watch } from './state.js';

const strideM = 4;
const verbKeys = [...'123456789'];

/** @type {Map<string, HTMLInputElement>} by label; an input keeps what was typed when the verbs change */
const inputs = new Map();

/** @param {Field} field */
function inputOf({ label, default: value }) {
  const input = inputs.get(label) ?? el('input', typeof value === 'number' ? { type: 'number', value, min: 0, step: 'any' } : { type: 'text', value });
  input.ariaLabel = label;
  inputs.set(label, input);
  return input;
}

/** Says why the user's player can do nothing at this moment, or is "". */
function hindrance() {
  const i = state.places.get(state.player);
  if (i === undefined) return 'You are not on the stage at this moment.';
  const flags = state.frame.figures.flags[i];
  if (flags & Flag.hidden) return 'You have left the stage.';
  return flags & Flag.dead ? 'You are dead. Go back in time, or join again.' : '';
}

function canPlay() {
  if (!state.player) showError('Join, or take over a player, first.');
  return state.player !== '';
}

/** @param {Point} to */
function moveTo(to) {
  send({ do: 'act', agent: state.player, name: 'move', to });
}

/** @param {Verb | undefined} verb */
function act(verb) {
  if (!verb || !canPlay()) return;
  const input = verb.field && inputOf(verb.field);
  const deed = { do: 'act', agent: state.player, name: verb.name, value: input?.type === 'number' ? input.valueAsNumber : input?.value };
  if (verb.place_key) pickPlace(`${verb.title} where?`, (to) => send({ ...deed, to }));
  else if (state.agent) send({ ...deed, target: state.agent });
  else showError(`Select whom to ${verb.title.toLowerCase()} first.`);
}

/**
 * Returns what a walking key does. Each order is a line of script, so a key that is held gives few.
 * @param {number} east
 * @param {number} north
 */
function walk(east, north) {
  const repeatMs = 250;
  let lastMs = -Infinity;
  return () => {
    const i = state.places.get(state.player);
    const { x, y } = state.frame.figures;
    if (!canPlay() || performance.now() - lastMs < repeatMs) return;
    if (i === undefined) return showError(hindrance());
    lastMs = performance.now();
    moveTo([x[i] + east * strideM, y[i] + north * strideM]);
  };
}

function join() {
  pickPlace('Join where?', async (to) => {
    const id = await send({ do: 'join', to });
    if (id) playAs(id.trim());
  });
}

const selectedIsPlayer = () => looks()[state.places.get(state.agent) ?? -1]?.role === 'player';

/** @param {Field} field */
function labelled(field) {
  const [input, id] = [inputOf(field), `choices-${field.label.replaceAll(' ', '-')}`];
  if (field.choices) input.setAttribute('list', id);
  return el('label', {}, field.label, input, el('datalist', { id }, ...field.choices?.map((value) => el('option', { value })) ?? []));
}

/**
 * Returns the verbs in groups, each with the field that its verbs share.
 * @param {Verb[]} verbs
 */
function controls(verbs) {
  /** @type {HTMLElement[]} */
  const groups = [];
  verbs.forEach((verb, i) => {
    const key = i < verbKeys.length ? verbKeys[i] : '';
    const button = el('button', { 'aria-label': verb.title, 'aria-keyshortcuts': key }, key && el('kbd', {}, key), verb.title);
    button.onclick = () => act(verb);
    if (i === 0 || verb.field?.label !== verbs[i - 1].field?.label) groups.push(el('div', {}, verb.field ? labelled(verb.field) : ''));
    const group = groups[groups.length - 1];
    group.insertBefore(button, group.querySelector('label'));
  });
  return groups;
}

export function startPlayer() {
  const choice = /** @type {HTMLSelectElement} */ (byId('player-id'));
  const verbs = () => state.frame.playback?.verbs ?? [];
  const takeOver = () => (selectedIsPlayer() ? playAs(state.agent) : showError('Select a player to take over. A bot or a creature cannot be played.'));
  choice.onchange = () => playAs(choice.value);
  byId('join').onclick = join;
  const hold = () => send({ do: 'hold', value: !state.frame.bots_held });
  byId('hold').onclick = hold;
  byId('take-over').onclick = takeOver;
  onOrder((to) => state.player && moveTo(to));
  shortcut('Player', { J: join }, 'Join as a new player');
  shortcut('Player', { P: takeOver }, 'Take over the selected player');
  shortcut('Player', { H: hold }, 'Hold the bots back, or release them');
  shortcut('Player', { W: walk(0, 1), A: walk(-1, 0), S: walk(0, -1), D: walk(1, 0) }, `Walk ${strideM} m`);
  describe('Player', ['Right click'], 'Walk there');
  shortcut('Player', Object.fromEntries(verbKeys.map((key, i) => [key, () => act(verbs()[i])])), 'Use a verb on the selected agent', ['1 – 9']);

  watch(() => {
    const { roster, player } = state;
    fill(choice, [roster.token, player], () => {
      const ids = new Set([...roster.ids.filter((_, i) => roster.roles[i] === 'player'), ...player ? [player] : []]);
      return [el('option', { value: '' }, 'Watching'), ...[...ids].map((id) => el('option', id === player ? { value: id, selected: '' } : { value: id }, `Play as ${id}`))];
    });
    fill(byId('verbs'), verbs(), () => controls(verbs()));
    byId('verbs').hidden = !player;
    byId('hold').hidden = !roster.roles.includes('bot');
    setText(byId('hold'), state.frame.bots_held ? 'Release bots' : 'Hold bots');
    byId('take-over').hidden = !selectedIsPlayer() || state.agent === player;
    const target = state.agent ? `Target: ${state.agent}` : 'Select a target';
    setText(byId('player-hint'), player ? hindrance() || target : 'Join, or take over a player, to play.');
  });
}
