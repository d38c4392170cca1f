// The list of agents and the legend. Only the rows in view exist.
/** @import { Look } from './looks.js' */
import { mood } from './conditions.js';
import { bar, byId, clamp, el, fill, onKeys, resize, setText } from './dom.js';
import { number } from './format.js';
import { describe, shortcut } from './keys.js';
import { frameGlyph, glyph, looks, resourceLooks, sideLooks } from './looks.js';
import { Flag } from './protocol.js';
import { selectAgent, state, watch } from './state.js';

const rowPx = 24;
const list = byId('agents');
const rows = byId('agent-rows');
const search = /** @type {HTMLInputElement} */ (byId('search'));

/** @type {number[]} the places in the roster of those that match */
let matches = [];
let matched = { roster: state.roster, text: '' };
let revealed = '';

function match() {
  const { roster } = state;
  const text = search.value.trim().toLowerCase();
  if (matched.roster === roster && matched.text === text) return;
  matched = { roster, text };
  const words = text.split(/\s+/);
  matches = [...roster.ids.keys()].filter((i) => {
    const about = `${roster.ids[i]} ${roster.kinds[i]} ${roster.roles[i]} ${sideLooks()[i]?.name ?? ''}`.toLowerCase();
    return words.every((word) => about.includes(word));
  });
  rows.style.height = `${matches.length * rowPx}px`;
  setText(byId('agent-count'), (text ? `${number(matches.length)} of ` : '') + number(roster.ids.length));
  byId('no-match').hidden = matches.length > 0 || !text;
}

const selectedRow = () => matches.indexOf(state.places.get(state.agent) ?? -1);

/** @param {string} id is cut short before its number, which is all that tells a spawn's agents apart */
function name(id) {
  const [suffix = ''] = id.match(/-\d{1,7}$/) ?? [];
  return el('span', { class: 'name' }, el('span', { class: 'cut' }, id.slice(0, id.length - suffix.length)), suffix);
}

function drawList() {
  match();
  const chosen = selectedRow();
  if (chosen >= 0 && revealed !== state.agent) {
    revealed = state.agent;
    list.scrollTop = clamp(list.scrollTop, (chosen + 1) * rowPx - list.clientHeight, chosen * rowPx);
  }
  const first = Math.floor(list.scrollTop / rowPx);
  const shown = matches.slice(first, first + Math.ceil(list.clientHeight / rowPx) + 1);
  const { hp, flags } = state.frame.figures;
  resize(rows, shown.length, () => el('div', { class: 'agent', role: 'option' })).forEach((row, n) => {
    const i = shown[n];
    const id = state.roster.ids[i];
    const word = id === state.player && !(flags[i] & ~Flag.alarmed) ? 'playing' : mood(flags[i]);
    fill(row, [id, state.roster.token, first + n, matches.length, hp[i], word, id === state.agent], () => {
      const absent = (flags[i] & (Flag.dead | Flag.hidden)) !== 0;
      Object.assign(row, { id: `agent-${i}`, title: `${id} (${looks()[i].name})`, ariaLabel: `${id} ${word}`.trim(), ariaSelected: id === state.agent, ariaPosInSet: first + n + 1, ariaSetSize: matches.length });
      row.dataset.id = id;
      row.classList.toggle('absent', absent);
      row.style.top = `${(first + n) * rowPx}px`;
      return [glyph(looks()[i]), name(id), el('small', {}, word), hp[i] < 0 || absent ? '' : bar(hp[i] / 100)];
    });
  });
  list.setAttribute('aria-activedescendant', shown.includes(matches[chosen]) ? `agent-${matches[chosen]}` : '');
}

function drawLegend() {
  fill(byId('legend'), [state.roster.token, state.scene.token], () => {
    /** @type {Map<Look, number>} */
    const counts = new Map();
    for (const look of [...sideLooks(), ...looks()]) counts.set(look, (counts.get(look) ?? 0) + 1);
    const kinds = [...counts].map(([look, n]) => {
      const button = el('button', { class: 'quiet', tabindex: -1, title: `List only ${look.name}` }, look.role === 'side' ? frameGlyph(look) : glyph(look), el('span', { class: 'cut' }, look.name), el('small', {}, number(n)));
      button.onclick = () => {
        search.value = search.value === look.name ? '' : look.name;
        drawList();
      };
      return el('li', {}, button);
    });
    const present = new Set(state.scene.resources?.map((resource) => resource.kind));
    return [...kinds, ...[...resourceLooks].filter(([kind]) => present.has(kind)).map(([, look]) => el('li', { class: 'plain' }, glyph(look), look.name))];
  });
}

/** @param {number} row */
function choose(row) {
  if (matches.length > 0) selectAgent(state.roster.ids[matches[clamp(row, 0, matches.length - 1)]]);
}

export function startAgents() {
  const move = (/** @type {number} */ by) => () => choose(selectedRow() + by);
  const enter = () => {
    const exact = matches.indexOf(state.places.get(search.value.trim()) ?? -1);
    choose(exact);
    if (matches.length > 0) list.focus();
  };
  search.oninput = () => {
    list.scrollTop = 0;
    drawList();
  };
  list.onscroll = drawList;
  list.onpointerdown = ({ target }) => {
    const id = /** @type {Element} */ (target).closest('.agent')?.getAttribute('data-id');
    if (id) selectAgent(id);
  };
  onKeys(search, { Enter: enter, ArrowDown: enter });
  onKeys(list, { ArrowDown: move(1), ArrowUp: move(-1), PageDown: move(15), PageUp: move(-15), Home: () => choose(0), End: () => choose(Infinity) });
  const find = () => {
    search.focus();
    search.select();
  };
  shortcut('Agents', { '/': find }, 'Find by id or kind; Enter selects');
  describe('Agents', ['↑', '↓'], 'In the list: select another');
  shortcut('Agents', { N: move(1), U: move(-1) }, 'Select the next, or previous');
  watch(() => {
    drawLegend();
    drawList();
  });
}
