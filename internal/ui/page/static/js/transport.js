// Play, pause, step, speed and export.
import { byId, clamp, el, fill, setText } from './dom.js';
import { clock, count } from './format.js';
import { icon } from './icons.js';
import { shortcut } from './keys.js';
import { isSettled, send } from './server.js';
import { state, watch } from './state.js';

const speeds = [0.1, 0.25, 0.5, 1, 2, 4, 10, 30, 60, 300, 900, 3600];

export function startTransport() {
  const play = byId('play');
  const speed = /** @type {HTMLSelectElement} */ (byId('speed'));
  let playing = false;
  const toggle = () => {
    playing = !playing;
    send({ do: playing ? 'play' : 'pause' });
  };
  const step = (/** @type {number} */ ticks) => () => {
    playing = false;
    send({ do: 'step', ticks });
  };
  const setSpeed = () => send({ do: 'speed', value: Number(speed.value) });
  const shift = (/** @type {number} */ by) => () => {
    speed.selectedIndex = clamp(speed.selectedIndex + by, 0, speed.length - 1);
    setSpeed();
  };
  play.onclick = toggle;
  byId('back').onclick = step(-1);
  byId('forward').onclick = step(1);
  speed.onchange = setSpeed;
  shortcut('Time', { Space: toggle }, 'Play or pause');
  shortcut('Time', { ',': step(-1), '.': step(1) }, 'One tick back, or on');
  shortcut('Time', { '<': shift(-1), '>': shift(1) }, 'Slower, or faster');
  shortcut('Page', { X: () => byId('export').click() }, 'Export the scenario');

  watch(() => {
    const { playback, t } = state.frame;
    if (!playback) return;
    fill(play, playback.playing, () => {
      play.ariaLabel = playback.playing ? 'Pause' : 'Play';
      play.title = `${play.ariaLabel} (Space)`;
      return [icon(playback.playing ? 'pause' : 'play')];
    });
    if (isSettled()) {
      playing = playback.playing;
      const choices = [...new Set([...speeds, playback.speed])].sort((a, b) => a - b);
      fill(speed, choices, () => choices.map((value) => el('option', { value }, `${value}×`)));
      if (Number(speed.value) !== playback.speed) speed.value = String(playback.speed);
    }
    setText(byId('now'), clock(t, playback.dt_s < 0.1 ? 2 : 1));
    setText(byId('end'), playback.seeking_s === undefined ? `of ${clock(playback.duration_s, 0)}` : `to ${clock(playback.seeking_s, 0)}…`);
    byId('outcome').hidden = !playback.outcome;
    setText(byId('outcome'), playback.outcome ?? '');
    const deeds = byId('deeds');
    deeds.hidden = playback.deeds === 0;
    deeds.title = count(playback.deeds, 'change');
    setText(deeds, String(playback.deeds));
  });
}
