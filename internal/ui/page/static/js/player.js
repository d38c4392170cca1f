// Being a player. A verb's target is the selected agent.
/** @import { Point } from './protocol.js' */
import { byId, el, fill, setText } from './dom.js';
import { describe, shortcut } from './keys.js';
import { looks } from './looks.js';
import { onOrder, pickPlace } from './map/map.js';
import { showError } from './messages.js';
import { send } from './server.js';
import { changed, state, watch } from './state.js';

const strideM = 4;

/** @type {(label: string, attributes: Record<string, string | number>) => HTMLInputElement} */
const field = (label, attributes) => el('input', { 'aria-label': label, ...attributes });
const amount = field('Amount', { type: 'number', value: 100, min: 0, step: 'any' });
const seconds = field('Seconds', { type: 'number', value: 3, min: 0, step: 'any' });
const item = field('Item', { type: 'text', value: 'food' });

/** @type {Record<string, HTMLInputElement | undefined>} where a verb's value comes from */
const fields = { damage: amount, heal: amount, stun: seconds, offer: item };
const placeVerbs = ['move', 'teleport'];

const titleOf = (/** @type {string} */ verb) => (verb === 'damage' ? 'Hit' : verb[0].toUpperCase() + verb.slice(1));

/** @param {string} id or "" to watch */
function playAs(id) {
  state.player = id;
  changed();
}

function canPlay() {
  if (!state.player) showError('Join, or take over a player, first.');
  return state.player !== '';
}

/**
 * @param {string} name
 * @param {Point} to
 */
function go(name, to) {
  send({ do: 'act', agent: state.player, name, to });
}

/** @param {string | undefined} verb */
function act(verb) {
  if (!verb || !canPlay()) return;
  const input = fields[verb];
  if (placeVerbs.includes(verb)) pickPlace(`${titleOf(verb)} to where?`, (to) => go(verb, to));
  else if (!state.agent) showError(`Select whom to ${titleOf(verb).toLowerCase()} first.`);
  else send({ do: 'act', agent: state.player, name: verb, target: state.agent, value: input?.type === 'number' ? input.valueAsNumber : input?.value });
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
    if (!canPlay() || i === undefined || performance.now() - lastMs < repeatMs) return;
    lastMs = performance.now();
    go('move', [x[i] + east * strideM, y[i] + north * strideM]);
  };
}

function join() {
  pickPlace('Join where?', async (to) => {
    const id = await send({ do: 'join', to });
    if (id) playAs(id.trim());
  });
}

const selectedIsPlayer = () => looks()[state.places.get(state.agent) ?? -1]?.role === 'player';

/** @param {string[]} verbs */
function controls(verbs) {
  const inputs = [...new Set(verbs.flatMap((verb) => fields[verb] ?? []))].map((input) => el('label', {}, input.ariaLabel ?? '', input));
  const buttons = verbs.map((verb, i) => {
    const button = el('button', { 'aria-label': titleOf(verb), 'aria-keyshortcuts': i + 1 }, el('kbd', {}, String(i + 1)), titleOf(verb));
    button.onclick = () => act(verb);
    return button;
  });
  return [el('div', {}, ...inputs), el('div', {}, ...buttons)];
}

export function startPlayer() {
  const choice = /** @type {HTMLSelectElement} */ (byId('player-id'));
  const verbs = () => state.frame.playback?.verbs ?? [];
  const takeOver = () => (selectedIsPlayer() ? playAs(state.agent) : showError('Select a player to take over. A bot or a creature cannot be played.'));
  choice.onchange = () => playAs(choice.value);
  byId('join').onclick = join;
  byId('take-over').onclick = takeOver;
  onOrder((to) => state.player && go('move', to));
  shortcut('Player', { J: join }, 'Join as a new player');
  shortcut('Player', { P: takeOver }, 'Take over the selected player');
  shortcut('Player', { W: walk(0, 1), A: walk(-1, 0), S: walk(0, -1), D: walk(1, 0) }, `Walk ${strideM} m`);
  describe('Player', ['Right click'], 'Walk there');
  shortcut('Player', Object.fromEntries([...'123456789'].map((key, i) => [key, () => act(verbs()[i])])), 'Use a verb on the selected agent', ['1 – 9']);

  watch(() => {
    const { roster, player } = state;
    fill(choice, [roster.token, player], () => {
      const ids = new Set([...roster.ids.filter((_, i) => roster.roles[i] === 'player'), ...player ? [player] : []]);
      return [el('option', { value: '' }, 'Watching'), ...[...ids].map((id) => el('option', id === player ? { value: id, selected: '' } : { value: id }, `Play as ${id}`))];
    });
    fill(byId('verbs'), verbs(), () => controls(verbs()));
    byId('verbs').hidden = !player;
    byId('take-over').hidden = !selectedIsPlayer() || state.agent === player;
    const target = state.agent ? `Target: ${state.agent}` : 'Select a target';
    setText(byId('player-hint'), player ? target : 'Join, or take over a player, to play.');
  });
}
