// The title, the sky and the theme.
import { byId, el, fill, setText } from './dom.js';
import { clock } from './format.js';
import { icon } from './icons.js';
import { shortcut } from './keys.js';
import { changed, state, watch } from './state.js';

/** The sun's height at which day ends. */
export const duskDeg = -6;

const systemIsDark = matchMedia('(prefers-color-scheme: dark)');
const storageKey = 'instinct-theme';

/** @returns {string} light or dark */
export const theme = () => document.documentElement.dataset.theme ?? '';

function applyTheme() {
  document.documentElement.dataset.theme = localStorage.getItem(storageKey) ?? (systemIsDark.matches ? 'dark' : 'light');
  const button = byId('theme');
  button.ariaLabel = theme() === 'dark' ? 'Light theme' : 'Dark theme';
  button.title = `${button.ariaLabel} (C)`;
}

/** Switching back to the system's theme also goes back to following it. */
function switchTheme() {
  if ((theme() === 'light') === systemIsDark.matches) localStorage.removeItem(storageKey);
  else localStorage.setItem(storageKey, theme() === 'dark' ? 'light' : 'dark');
  applyTheme();
  changed();
}

export function startTheme() {
  applyTheme();
  byId('theme').onclick = switchTheme;
  systemIsDark.onchange = () => {
    applyTheme();
    changed();
  };
  shortcut('Page', { C: switchTheme }, 'Light or dark');
}

export function startHeader() {
  watch(() => {
    const { scene, frame: { sky, playback, t } } = state;
    setText(byId('title'), scene.title);
    setText(document.head.getElementsByTagName('title')[0], `${scene.title} · Instinct`);
    byId('world').hidden = false;
    setText(byId('world'), playback ? scene.world : 'live, read-only');
    byId('live').hidden = Boolean(playback);
    if (!playback) setText(byId('live'), clock(t));
    byId('sky').hidden = !sky;
    if (!sky) return;
    const day = sky.sun_deg > duskDeg;
    const falling = sky.rain > 0 ? ` · ${sky.temperature_c > 0 ? 'rain' : 'snow'}` : '';
    const text = `${sky.clock} · ${day ? 'day' : 'night'} · ${Math.round(sky.temperature_c)} °C · ${sky.season}${falling}`;
    const clear = day ? 'sun' : 'moon';
    fill(byId('sky'), text, () => [icon(falling ? 'rain' : clear), el('span', {}, text)]);
  });
}
