// The selected agent's params. In the studio each can be changed.
/** @import { Param } from './protocol.js' */
import { byId, el, fill, onKeys, resize } from './dom.js';
import { showError } from './messages.js';
import { send } from './server.js';
import { state, watch } from './state.js';

/** @param {unknown} value */
const written = (value) => (typeof value === 'string' ? value : JSON.stringify(value));

/**
 * @param {Param} param
 * @param {HTMLInputElement} input
 */
function show({ value }, input) {
  if (typeof value === 'boolean') input.checked = value;
  else input.value = written(value);
}

/**
 * Reads a field as a value of the param's type. The server checks its range.
 * @param {Param} param
 * @param {HTMLInputElement} input
 */
function read({ value }, input) {
  if (typeof value === 'boolean') return input.checked;
  if (typeof value === 'string') return input.value;
  return JSON.parse(input.value.replace(/^(\s*-?)\./, '$10.'));
}

/** @param {Param} param */
function editor(param) {
  const agent = state.selected?.id;
  const input = el('input', { type: typeof param.value === 'boolean' ? 'checkbox' : 'text', 'aria-label': param.name, spellcheck: 'false' });
  show(param, input);
  onKeys(input, {
    Escape() {
      show(param, input);
      byId('map').focus();
    },
  });
  input.onchange = async () => {
    if (input.type === 'text' && input.value === written(param.value)) return;
    try {
      const isSet = await send({ do: 'param', agent, name: param.name, value: read(param, input) }) !== undefined;
      if (isSet && !influences(param).overrider) return; // or else the value in force stays, and the row may not be drawn again
    } catch {
      showError(`${param.name} takes a value like ${written(param.default)}, not “${input.value}”.`);
    }
    show(param, input);
  };
  return input;
}

/**
 * Returns what has set a param besides its files.
 * @param {Param} param
 */
function influences({ name }) {
  const own = (/** @type {Record<string, unknown>} */ all = {}) => (Object.hasOwn(all, name) ? all[name] : undefined);
  return { tuned: own(state.selected?.tuned), overrider: own(state.selected?.overriders) };
}

/** @param {Param} param */
function notes(param) {
  const { tuned, overrider } = influences(param);
  const agent = state.selected?.id;
  const remove = el('button', { 'aria-label': `Remove the override of ${param.name}` }, 'Remove');
  remove.onclick = () => send({ do: 'param', agent, name: param.name });
  return [
    tuned === undefined ? '' : el('p', {}, `Set to ${written(tuned)} in this run, over the files.`, remove),
    overrider ? el('p', {}, `Overridden by ${overrider}.`) : '',
  ];
}

/** @param {Param} param */
function cells(param) {
  const limits = [`default ${written(param.default) || '""'}`, param.min !== undefined && `min ${param.min}`, param.max !== undefined && `max ${param.max}`];
  return [
    el('code', {}, param.name),
    state.frame.playback ? editor(param) : el('code', {}, written(param.value)),
    el('span', { class: 'hint' }, param.unit ?? ''),
    el('small', {}, `${param.description ?? ''} (${limits.filter(Boolean).join(', ')})`),
    ...notes(param),
  ];
}

export function startParams() {
  const list = el('div');
  const none = el('p', { class: 'hint' }, 'This program has no params.');
  byId('params-view').append(list, none);
  watch(() => {
    const { selected, outline } = state;
    if (!selected?.has_brain) return;
    const params = outline.params ?? [];
    none.hidden = params.length > 0;
    resize(list, params.length, () => el('div', { class: 'param' })).forEach((row, i) => {
      const hadFocus = row.contains(document.activeElement);
      row.classList.toggle('tuned', written(params[i].value) !== written(params[i].default));
      fill(row, [selected.id, params[i], influences(params[i])], () => cells(params[i]));
      if (hadFocus && !row.contains(document.activeElement)) row.querySelector('input')?.focus();
    });
  });
}
