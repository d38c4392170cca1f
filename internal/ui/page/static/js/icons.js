// Line icons on a grid of 16.

const ring = 'M8 2a6 6 0 1 0 0 12A6 6 0 0 0 8 2';

/** @type {Record<string, string>} */
const paths = {
  success: 'M3 8.5l3.2 3.2L13 4.5',
  failure: 'M4.5 4.5l7 7m0-7l-7 7',
  running: 'M5 3.5v9L12.5 8z',
  remembered: 'M1.5 8.5l3 3L11 4.5M8.5 11.5L15 4.5',
  halted: 'M4.5 4.5h7v7h-7z',
  unreached: 'M8 5.5a2.5 2.5 0 1 0 0 5a2.5 2.5 0 0 0 0-5',
  error: `${ring}M8 5v3.5M8 11v.01`,
  warning: 'M8 2.2L14.5 13.5h-13zM8 6.5v3M8 11.6v.01',
  play: 'M4.5 3v10L13 8z',
  pause: 'M4.5 3.5H6v9H4.5zM10 3.5h1.5v9H10z',
  back: 'M12.5 3.5v9L6 8zM3.5 3.5v9',
  forward: 'M3.5 3.5v9L10 8zM12.5 3.5v9',
  plus: 'M8 3v10M3 8h10',
  minus: 'M3 8h10',
  fit: 'M2.5 6V2.5H6M10 2.5h3.5V6M13.5 10v3.5H10M6 13.5H2.5V10',
  follow: 'M8 3.5a4.5 4.5 0 1 0 0 9a4.5 4.5 0 0 0 0-9M8 1v4M8 11v4M1 8h4M11 8h4',
  search: 'M7 2.5a4.5 4.5 0 1 0 0 9a4.5 4.5 0 0 0 0-9M10.5 10.5l3 3',
  download: 'M8 2.5V10M5 7.5l3 3l3-3M3 13.5h10',
  theme: `${ring}v12M8 5h5M8 8h6M8 11h5`,
  help: `${ring}M6.3 6.5A1.7 1.7 0 1 1 8 8.2v.8M8 11.2v.01`,
  sun: 'M8 5.5a2.5 2.5 0 1 0 0 5a2.5 2.5 0 0 0 0-5M8 1.5v1M8 13.5v1M1.5 8h1M13.5 8h1M3.4 3.4l.7.7M11.9 11.9l.7.7M3.4 12.6l.7-.7M11.9 4.1l.7-.7',
  moon: 'M13.5 9.5A5.8 5.8 0 1 1 6.5 2.5a5 5 0 0 0 7 7',
  rain: 'M4.5 9.5a2.5 2.5 0 0 1 0-5a3.6 3.6 0 0 1 7 .5a2.25 2.25 0 0 1 0 4.5zM5 12l-.6 2M8.3 12l-.6 2M11.6 12l-.6 2',
  twist: 'M6.5 4.5L10 8l-3.5 3.5',
  dot: 'M8 4a4 4 0 1 0 0 8a4 4 0 0 0 0-8',
  tree: 'M6 1.5h4v3H6zM1.5 11.5h4v3h-4zM10.5 11.5h4v3h-4zM8 4.5V8M3.5 11.5V8h9v3.5',
};

const solid = ['running', 'play', 'pause'];

/**
 * Returns a picture of one path, which screen readers pass over.
 * @param {string} d
 * @param {Record<string, string>} attributes
 */
export function picture(d, attributes) {
  const namespace = 'http://www.w3.org/2000/svg';
  const svg = document.createElementNS(namespace, 'svg');
  for (const [name, value] of Object.entries({ 'aria-hidden': 'true', ...attributes })) svg.setAttribute(name, value);
  svg.appendChild(document.createElementNS(namespace, 'path')).setAttribute('d', d);
  return svg;
}

/**
 * @param {string} name
 * @param {string} tone a class that colours it
 */
export function icon(name, tone = '') {
  const svg = picture(paths[name], { class: `icon ${tone}`, viewBox: '0 0 16 16' });
  if (solid.includes(name)) svg.style.fill = 'currentColor';
  return svg;
}

/** Puts an icon first in each element that names one. */
export function placeIcons() {
  for (const element of document.querySelectorAll('[data-icon]')) element.prepend(icon(element.getAttribute('data-icon') ?? ''));
}
