// Asking for frames, one at a time, and sending commands, in order.
/** @import { Command, Frame } from './protocol.js' */
import { showError, showLost } from './messages.js';
import { accept, state, watch } from './state.js';

const pauseMs = { moving: 50, still: 200, away: 1000 };
const patienceMs = 10_000;

let asked = '';
let hurried = false;
let wake = () => {};

/** How many commands have been given, answered, and taken into the latest frame. */
const commands = { given: 0, answered: 0, shown: 0 };

/** Reports whether the latest frame is from after every command. Until then a control shows what the user asked for. */
export const isSettled = () => commands.shown === commands.given;

const choice = () => JSON.stringify([state.agent, state.node]);

/** Has the next frame asked for without a pause. */
function hurry() {
  hurried = true;
  wake();
}

/**
 * Fetches, and throws the server's reason for an error status.
 * @param {string} url
 * @param {RequestInit} [options]
 */
export async function request(url, options) {
  const response = await fetch(url, options);
  if (!response.ok) throw new Error((await response.text()).trim() || response.statusText);
  return response;
}

/** @param {unknown} error from request */
export const reasonOf = (error) => (error instanceof Error && error.name === 'Error' ? error.message : 'The server does not answer.');

/**
 * @param {boolean} whole also the parts that the page has: a server that was lost may be another by now
 * @returns {Promise<Frame>}
 */
async function nextFrame(whole) {
  const query = new URLSearchParams({ agent: state.agent, node: state.node });
  if (whole) state.outline = { ...state.outline, token: '' };
  for (const part of /** @type {const} */ (['scene', 'roster', 'outline', 'timeline'])) query.set(part, whole ? '' : state[part].token);
  return (await request(`api/frame?${query}`, { signal: AbortSignal.timeout(patienceMs) })).json();
}

/** Keeps the state up to date for as long as the page is open. */
export async function poll() {
  watch(() => choice() !== asked && hurry());
  document.addEventListener('visibilitychange', hurry);
  for (let lost = false; ;) {
    const beganMs = performance.now();
    const { answered } = commands;
    asked = choice();
    hurried = false;
    /** @type {Frame | void} */
    const frame = await nextFrame(lost).catch((error) => showLost(reasonOf(error)));
    lost = !frame;
    if (frame) {
      showLost('');
      commands.shown = answered;
      accept(frame);
    }
    if (hurried) continue;
    const { playback } = state.frame;
    const moving = !playback || playback.playing || playback.seeking_s !== undefined;
    const waitMs = pauseMs[lost || document.hidden ? 'away' : moving ? 'moving' : 'still'] - (performance.now() - beganMs);
    await new Promise((resolve) => {
      wake = () => resolve(undefined);
      setTimeout(wake, waitMs);
    });
  }
}

/** @type {Promise<unknown>} */
let queue = Promise.resolve();

/**
 * Sends a command after those before it. If it is refused, the reason is shown.
 * @param {Command} command
 * @returns {Promise<string | undefined>} the answer, unless it was refused
 */
export function send(command) {
  commands.given++;
  const answer = queue.then(async () => {
    try {
      const response = await request('api/command', { method: 'POST', headers: { 'Content-Type': 'application/json' }, body: JSON.stringify(command) });
      showError('');
      return await response.text();
    } catch (error) {
      showError(reasonOf(error));
      return undefined;
    } finally {
      commands.answered++;
      hurry();
    }
  });
  queue = answer;
  return answer;
}
