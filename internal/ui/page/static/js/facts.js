// The selected agent's tables and log.
/** @import { Mark, Row } from './protocol.js' */
import { bar, byId, el, fill } from './dom.js';
import { clock } from './format.js';
import { state, watch } from './state.js';

/** @param {Row} row */
const value = (row) => el('div', { class: row.marked ? 'value marked' : 'value', title: `${row.label}: ${row.value}` },
  el('span', { class: 'cut' }, row.label), el('span', { class: 'cut' }, row.value), row.share === undefined ? '' : bar(row.share));

/** @param {Mark} mark */
const entry = (mark) => el('li', {}, el('time', {}, clock(mark.t)), el('span', {}, el('b', {}, mark.event), ` ${mark.text}`));

export function startFacts() {
  watch(() => {
    const { panels = [], log = [], log_from_s: fromS } = state.selected ?? {};
    // Once shown it stays, or the map would change its size with each selection.
    if (state.frame.playback || panels.length > 0) byId('facts').hidden = false;
    byId('log-box').hidden = !state.frame.playback;
    const none = state.selected ? 'None' : 'Select an agent';
    const tables = panels.length > 0 ? panels : [{ title: 'Values', rows: [] }];
    fill(byId('panels'), [tables, none], () => [el('div', {}, ...tables.map(({ title, rows }) =>
      el('section', { 'aria-label': title }, el('h3', {}, title), ...rows?.length ? rows.map(value) : [el('p', { class: 'hint' }, none)])))]);
    const end = fromS ? `Events before ${clock(fromS)} are not kept.` : log.length === 0 && none;
    fill(byId('log'), [log, end], () => [...log.toReversed().map(entry), end ? el('li', { class: 'hint' }, end) : '']);
  });
}
