// The column of the selected agent: who it is, and the tabs.
import { mood } from './conditions.js';
import { byId, el, fill, onKeys, setText } from './dom.js';
import { icon } from './icons.js';
import { shortcut } from './keys.js';
import { glyph, looks } from './looks.js';
import { changed, state, watch } from './state.js';
import { statusWords } from './status.js';

/** Returns the title and text that stand in for a program. */
function emptiness() {
  if (!state.agent) return ['Nothing is selected', 'Pick a creature on the map or in the list to see it think. Press / to find one, or ? for all the keys.'];
  if (state.selected) return ['No program to show', `No tree or state machine drives ${state.selected.id} at this moment.`];
  if (state.places.has(state.agent)) return ['', ''];
  return [`${state.agent} is not here`, 'No agent has this id at this moment. It will show if one appears.'];
}

function draw() {
  const { selected, outline } = state;
  byId('who').hidden = !selected;
  byId('brain').hidden = !selected?.has_brain;
  byId('empty').hidden = Boolean(selected?.has_brain);
  const [title, text] = emptiness();
  setText(byId('empty-title'), title);
  setText(byId('empty-text'), text);
  if (!selected) return;
  const place = state.places.get(selected.id) ?? -1;
  const look = looks()[place];
  const { hp, flags } = state.frame.figures;
  fill(byId('who-glyph'), look, () => (look ? [glyph(look)] : []));
  setText(byId('who-id'), selected.id);
  setText(byId('who-kind'), [look?.name, hp[place] > 0 && `${hp[place]}% health`, mood(flags[place])].filter(Boolean).join(' · '));
  setText(byId('who-state'), selected.state ?? '');
  setText(byId('who-activity'), selected.activity ?? '');
  setText(byId('tab-outline'), outline.kind === 'fsm' ? 'Machine' : 'Tree');
  setText(byId('program'), outline.program);
}

export function startSidebar() {
  const tabs = [...byId('tab-bar').querySelectorAll('button')];
  const open = (/** @type {HTMLElement} */ chosen) => {
    for (const tab of tabs) {
      tab.ariaSelected = String(tab === chosen);
      tab.tabIndex = tab === chosen ? 0 : -1;
      byId(tab.getAttribute('aria-controls') ?? '').hidden = tab !== chosen;
    }
    changed();
  };
  tabs.forEach((tab, i) => {
    const beside = (/** @type {number} */ by) => () => {
      const next = tabs[(i + by + tabs.length) % tabs.length];
      open(next);
      next.focus();
    };
    tab.onclick = () => open(tab);
    onKeys(tab, { ArrowRight: beside(1), ArrowLeft: beside(-1) });
  });
  const goTo = (/** @type {string} */ tab, /** @type {string} */ view) => () => {
    open(byId(tab));
    byId(view).focus();
  };
  shortcut('Tree', { T: goTo('tab-outline', 'outline') }, 'Go to the tree or machine');
  if (state.frame.playback) shortcut('Tree', { G: goTo('tab-diagram', 'diagram-view') }, 'Go to the diagram');
  shortcut('Tree', { E: goTo('tab-params', 'params-view') }, 'Go to the params');
  byId('statuses').append(...Object.entries(statusWords).map(([status, word]) => el('span', {}, icon(status, status), word)));
  open(tabs[0]);
  watch(draw);
}
