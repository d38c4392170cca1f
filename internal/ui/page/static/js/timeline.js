// The timeline: marks for events, and a head that can be dragged either way.
/** @import { Mark } from './protocol.js' */
import { byId, clamp, el, fill, onKeys, setText } from './dom.js';
import { clock, roundUp } from './format.js';
import { describe, shortcut } from './keys.js';
import { isSettled, send } from './server.js';
import { state, watch } from './state.js';

const snapPx = 5;
const tickStepsS = [1, 2, 5, 10, 15, 30, 60, 120, 300, 600, 900, 1800, 3600, 7200, 10800, 21600, 43200, 86400];

/** @type {number | undefined} where the user has put the head, until a frame from after the seek has come */
let wantedS;
let sending = false;
let dragging = false;
let lengthS = 1;

const marks = () => state.timeline.marks ?? [];
const headS = () => wantedS ?? state.frame.playback?.seeking_s ?? state.frame.t;
const percent = (/** @type {number} */ seconds) => `${clamp(seconds / lengthS, 0, 1) * 100}%`;

/**
 * Sends one seek at a time, and then the latest wish, however fast the head moves.
 * @param {number} seconds
 */
async function seek(seconds) {
  wantedS = clamp(seconds, 0, lengthS);
  draw();
  if (sending) return;
  sending = true;
  for (let sentS; sentS !== wantedS;) {
    sentS = wantedS;
    await send({ do: 'seek', value: sentS });
  }
  sending = false;
}

/**
 * @param {HTMLElement} element
 * @param {number} seconds
 */
function placed(element, seconds) {
  element.style.left = percent(seconds);
  return element;
}

/** The events whose marks show their count. The tip has that of the others. */
const counted = ['death', 'caught'];

/** @param {Mark} mark */
function drawn({ t, event, count = 1 }) {
  const sign = placed(el('i', { 'data-event': event }), t);
  return count > 1 && counted.includes(event) ? [sign, placed(el('b', {}, String(count)), t)] : [sign];
}

/** @param {Mark} mark */
function told({ event, text, count = 1, agents = [] }) {
  const who = agents.join(', ');
  return (count > 1 ? `${count} × ${event} ${text}`.trim() + (who && `: ${who}`) : `${who} ${event} ${text}`).trim();
}

function draw() {
  const { playback } = state.frame;
  if (!playback) return;
  // Past its end the line grows by halves, so that the marks do not crawl.
  const durationS = Math.max(playback.duration_s, playback.dt_s);
  if (!dragging) lengthS = playback.furthest_s <= durationS ? durationS : Math.ceil(2 * playback.furthest_s / durationS) * durationS / 2;
  Object.assign(byId('timeline'), { ariaValueMax: lengthS, ariaValueNow: state.frame.t, ariaValueText: clock(state.frame.t) });
  placed(byId('head'), headS());
  byId('passed').style.width = percent(state.frame.t);
  byId('played').style.width = percent(playback.furthest_s);
  fill(byId('marks'), [state.timeline.token, lengthS], () => marks().flatMap(drawn));
  fill(byId('ticks'), lengthS, () => {
    const stepS = tickStepsS.find((s) => s * 12 >= lengthS) ?? 86400 * roundUp(lengthS / 12 / 86400);
    return Array.from({ length: Math.floor(lengthS / stepS) + 1 }, (_, i) => placed(el('span', {}, stepS % 3600 ? clock(i * stepS, 0) : `${i * stepS / 3600} h`), i * stepS));
  });
}

/**
 * Shows what is at a time.
 * @param {number} seconds
 */
function showTip(seconds) {
  const tip = byId('tip');
  setText(tip, [clock(seconds), ...marks().filter((mark) => mark.t === seconds).map(told)].join(' · '));
  tip.hidden = false;
  placed(tip, seconds).style.translate = `-${percent(seconds)}`;
}

/**
 * Returns the time under the pointer, or that of a mark close by.
 * @param {PointerEvent} event
 */
function timeAt(event) {
  const { left, width } = byId('timeline').getBoundingClientRect();
  const seconds = clamp((event.clientX - left) / width, 0, 1) * lengthS;
  const [nearest] = marks().toSorted((a, b) => Math.abs(a.t - seconds) - Math.abs(b.t - seconds));
  return !dragging && nearest && Math.abs(nearest.t - seconds) / lengthS * width <= snapPx ? nearest.t : seconds;
}

/** @param {number} direction -1 or 1 */
function toMark(direction) {
  const ahead = marks().filter((mark) => (mark.t - headS()) * direction > 1e-6);
  const mark = ahead.at(direction > 0 ? 0 : -1);
  if (!mark) return;
  seek(mark.t);
  byId('timeline').focus();
  showTip(mark.t);
}

export function startTimeline() {
  const line = byId('timeline');
  const hideTip = () => { byId('tip').hidden = true; };
  line.onpointerdown = (event) => {
    if (event.button !== 0) return;
    line.setPointerCapture(event.pointerId);
    seek(timeAt(event));
    dragging = true;
  };
  line.onpointermove = (event) => {
    if (dragging) seek(timeAt(event));
    showTip(timeAt(event));
  };
  line.onlostpointercapture = () => { dragging = false; };
  line.onpointerleave = line.onblur = line.onkeydown = hideTip;
  const by = (/** @type {number} */ share) => () => seek(headS() + Math.sign(share) * Math.max(Math.abs(share) * lengthS, state.frame.playback?.dt_s ?? 0));
  onKeys(line, {
    ArrowLeft: by(-0.01), ArrowRight: by(0.01), ArrowDown: by(-0.01), ArrowUp: by(0.01), PageDown: by(-0.1), PageUp: by(0.1),
    Home: () => seek(0), End: () => seek(state.frame.playback?.furthest_s ?? 0),
  });
  shortcut('Time', { '[': () => toMark(-1), ']': () => toMark(1) }, 'The event before, or after');
  shortcut('Time', { R: () => line.focus() }, 'Go to the timeline');
  describe('Time', ['←', '→'], 'On the timeline: scrub');
  describe('Time', ['Home', 'End'], 'The start, or the furthest played');
  watch(() => {
    if (isSettled() && !dragging) wantedS = undefined;
    draw();
  });
}
