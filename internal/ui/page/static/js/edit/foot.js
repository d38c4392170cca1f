// Under the file: a refusal, what an edit changed in the run, lint's findings, and what was saved last.
/** @import { Comparison, Difference } from './protocol.js' */
import { el, fill, setText } from '../dom.js';
import { findingLine } from '../findings.js';
import { clock } from '../format.js';
import { icon } from '../icons.js';
import { send } from '../server.js';
import { selectAgent, state } from '../state.js';
import { withValues } from '../status.js';
import { itemAt } from './items.js';
import { call, choose, inTurn, onChange, refresh, refuse, session, tell } from './session.js';
import { button } from './symbols.js';

const refusal = el('div', { id: 'edit-refusal', role: 'alert', hidden: '' });
const comparison = el('section', { id: 'edit-comparison', 'aria-label': 'What the edit changed', 'aria-live': 'polite', hidden: '' });
const findings = el('div', { id: 'edit-findings', role: 'group', 'aria-label': 'Findings in this file' });
const news = el('p', { id: 'edit-news', class: 'cut', role: 'status' });
export const foot = el('div', { id: 'edit-foot' }, refusal, comparison, findings, news);

/** Counts comparisons, and whatever makes one that is under way of no use. */
let asked = 0;

function closeComparison() {
  asked++;
  comparison.hidden = true;
}

/** @type {(title: string, all: boolean, ...body: HTMLElement[]) => void} */
function showComparison(title, all, ...body) {
  comparison.hidden = false;
  comparison.replaceChildren(el('header', {}, el('b', { class: 'cut' }, title), el('span', { class: 'spacer' }),
    button(all ? 'Only the last edit' : 'All edits', '', () => compare(!all)), button('Close the comparison', 'clear', closeComparison, { bare: true })), ...body);
}

/** @type {(difference: Difference, edits: string[]) => HTMLElement} */
function sidesOf({ sides }, edits) {
  const about = edits.length === 1 ? `“${edits[0]}”` : `${edits.length} edits`;
  return el('div', { class: 'sides' }, ...sides.map(({ headline, reasons }, i) => {
    // What sets the two apart comes first.
    const isShared = (/** @type {string} */ reason) => sides[1 - i].reasons.includes(reason);
    const lines = reasons.toSorted((a, b) => Number(isShared(a)) - Number(isShared(b))).map((reason) => el('code', { class: isShared(reason) ? 'hint' : '' }, ...withValues(reason)));
    return el('div', { tabindex: 0 }, el('h3', { class: 'cut', title: edits.join('\n') }, `${i ? 'After' : 'Before'} ${about}`), el('b', {}, headline), ...lines);
  }));
}

/** Plays the same seed with the files before and after an edit, and goes to where they part. */
export async function compare(all = false) {
  await inTurn(async () => {});
  const turn = ++asked;
  showComparison('Playing both versions…', all);
  /** @type {Comparison | void} */
  const found = await call('compare', { all }).catch(({ reason }) => {
    if (turn === asked) showComparison('There is nothing to compare', all, el('p', {}, sentence(reason)));
  });
  if (!found || turn !== asked) return;
  const first = found.decision ?? found.event;
  if (!first) {
    showComparison('Nothing differs', all, el('p', {}, `Both versions play the same ${found.complete ? 'to the end, at' : 'as far as there was time to look, which is'} ${clock(found.played_s)}.`));
    return;
  }
  const earlier = found.decision && found.event ? ` Events differ from ${clock(found.event.t)}.` : '';
  showComparison(`${found.decision ? `${first.agent} first decides otherwise` : 'No decision differs, but events do, first'} at ${clock(first.t)}.${earlier}`, all, sidesOf(first, found.edits));
  selectAgent(first.agent);
  // By way of the start, since the past on the timeline was played with the old files.
  for (const command of [{ do: 'pause' }, { do: 'seek', value: 0 }, { do: 'seek', value: first.t }]) send(command);
}

/** Writes what the selected agent has just decided as a scripted test. */
export async function keep() {
  if (!state.selected?.has_brain) return;
  await send({ do: 'pause' });
  let message = '';
  if (await inTurn(async () => { message = await call('keep', { agent: state.agent }); }) && await refresh()) tell(message);
}

/** @param {string} reason */
const sentence = (reason) => reason.replace(/^[a-z]+ /, (word) => word[0].toUpperCase() + word.slice(1)).replace(/(?<![.?])$/, '.');

function draw() {
  const { doc, refusal: refused } = session;
  refusal.hidden = !refused;
  if (refused) {
    const { reason, place, source, insist } = refused;
    fill(refusal, refused, () => [icon('error', 'error'),
      el('div', {}, el('p', {}, el('b', {}, 'Not done. '), sentence(reason)), place ? el('pre', {}, el('span', { class: 'hint' }, `${place} │ `), source?.trim() ?? '') : ''),
      insist ? button('Write it anyway', '', () => session.refusal?.insist?.()) : '', button('Dismiss', 'clear', () => refuse(undefined), { bare: true })]);
  }
  fill(findings, [doc?.file, doc?.findings], () => (doc?.findings ?? []).map((finding) => {
    const line = findingLine({ ...finding, file: '', column: 0 });
    const row = el('button', { class: 'quiet' }, line, el('small', {}, finding.line ? `line ${finding.line}` : ''));
    row.onclick = () => choose(itemAt(session.items, finding.path));
    return row;
  }));
  setText(news, session.news || 'Each edit is saved at once, and changes only its own lines.');
}

export function startFoot() {
  let version = '';
  onChange(() => {
    if (version !== `${session.pack.undo} ${session.doc?.version}`) closeComparison();
    version = `${session.pack.undo} ${session.doc?.version}`;
    draw();
  });
}
