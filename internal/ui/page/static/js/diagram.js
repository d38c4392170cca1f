// The selected agent's program as the server draws it, coloured like the outline.
import { hasBreakpoint } from './breakpoints.js';
import { byId, clamp, el, fill, onKeys } from './dom.js';
import { findingsOf } from './findings.js';
import { icon } from './icons.js';
import { reasonOf, request } from './server.js';
import { explainedNode, selectNode, state, subject, watch } from './state.js';
import { statusOf } from './status.js';

const scale = 0.85;
const svgNamespace = 'http://www.w3.org/2000/svg';

/** @type {{group: Element, edge: Element | null, corner: Element, flag: Element}[]} by place in the outline */
let boxes = [];
let loaded = '';
let revealed = '';

/**
 * @param {Element} view
 * @param {string} agent
 */
async function load(view, agent) {
  const { token, nodes } = state.outline;
  loaded = token;
  boxes = [];
  view.replaceChildren();
  try {
    const text = await (await request(`api/diagram?${new URLSearchParams({ agent })}`)).text();
    if (loaded !== token) return;
    const svg = new DOMParser().parseFromString(text, 'image/svg+xml').documentElement;
    for (const side of ['width', 'height']) svg.setAttribute(side, String(Number(svg.getAttribute(side)) * scale));
    view.replaceChildren(svg);
    nodes.forEach((_, place) => {
      const group = document.getElementById(`n${place}`);
      const rect = group?.querySelector('rect');
      if (!group || !rect) return;
      const [corner, flag] = [0, rect.width.baseVal.value].map((along) => {
        const holder = group.appendChild(document.createElementNS(svgNamespace, 'g'));
        holder.setAttribute('transform', `translate(${rect.x.baseVal.value + along - 7} ${rect.y.baseVal.value - 5})`);
        return holder;
      });
      group.onclick = () => selectNode(place);
      boxes[place] = { group, corner, flag, edge: document.getElementById(`e${place}`) };
    });
    revealed = '';
    draw();
  } catch (error) {
    if (loaded === token) view.replaceChildren(el('p', { class: 'hint' }, reasonOf(error)));
  }
}

/** @param {string} status */
function stamp(status) {
  const mark = icon(status);
  const disc = document.createElementNS(svgNamespace, 'circle');
  for (const side of ['width', 'height']) mark.setAttribute(side, '14');
  for (const name of ['cx', 'cy', 'r']) disc.setAttribute(name, '7');
  return [disc, mark];
}

/**
 * Scrolls a node into view. Firefox's scrollIntoView does nothing for a group of an SVG.
 * @param {HTMLElement} view
 * @param {Element} group
 */
function reveal(view, group) {
  const marginPx = 16; // which also clears a scroll bar
  const [inner, outer] = [group, view].map((element) => element.getBoundingClientRect());
  const by = (/** @type {number} */ toEnd, /** @type {number} */ toStart) => Math.min(Math.max(0, toEnd + marginPx), toStart - marginPx);
  view.scrollBy(by(inner.right - outer.right, inner.left - outer.left), by(inner.bottom - outer.bottom, inner.top - outer.top));
}

function draw() {
  const view = byId('diagram-view');
  const { selected, outline } = state;
  if (view.hidden || !selected?.has_brain) return;
  if (loaded !== outline.token) load(view, selected.id);
  boxes.forEach(({ group, edge, corner, flag }, place) => {
    const status = statusOf(place);
    group.classList.toggle('chosen', outline.nodes[place].key === state.node);
    group.classList.toggle('broken', hasBreakpoint(outline.nodes[place].key));
    fill(corner, status, () => {
      for (const part of [group, edge]) part?.setAttribute('data-status', status);
      return status === 'unreached' ? [] : stamp(status);
    });
    const [worst] = findingsOf(place);
    fill(flag, worst, () => {
      flag.setAttribute('class', worst ? `flag ${worst.severity}` : '');
      if (!worst) return [];
      const title = document.createElementNS(svgNamespace, 'title');
      title.textContent = `${worst.code}: ${worst.message}`;
      return [title, ...stamp(worst.severity)];
    });
  });
  const choice = subject();
  const box = boxes[explainedNode()];
  if (box && revealed !== choice) {
    revealed = choice;
    reveal(view, box.group);
  }
}

export function startDiagram() {
  const move = (/** @type {number} */ by) => () => selectNode(clamp(explainedNode() + by, 0, state.outline.nodes.length - 1));
  onKeys(byId('diagram-view'), { ArrowDown: move(1), ArrowUp: move(-1) });
  watch(draw);
}
