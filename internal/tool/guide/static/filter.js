// The index's filter. It is no module, since browsers load none from file://.
'use strict';

{
  const input = /** @type {HTMLInputElement} */ (document.getElementById('filter'));
  const matches = /** @type {HTMLOutputElement} */ (document.getElementById('matches'));

  /** @param {string} text */
  const folded = (text) => text.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase();

  /** @param {HTMLLIElement} element */
  const tileOf = (element) => ({
    element,
    names: [element.dataset.id ?? '', element.querySelector('a')?.textContent ?? ''].map(folded),
    text: folded(`${element.dataset.id} ${element.textContent}`),
    keywords: (element.dataset.keywords ?? '').split('\n').map((word) => ({ word, text: folded(word) })),
    reason: /** @type {HTMLElement} */ (element.querySelector('mark')),
    rank: 0,
  });

  const sections = [...document.querySelectorAll('section')].map((element) => ({
    element,
    count: /** @type {HTMLElement} */ (element.querySelector('h2 small')),
    list: /** @type {HTMLElement} */ (element.querySelector('ul')),
    tiles: [...element.querySelectorAll('li')].map(tileOf),
    rank: 0,
  }));

  /**
   * Shows or hides a tile, and ranks it: by its id, its name, a part of those, the rest of its text, or a keyword.
   * @param {ReturnType<typeof tileOf>} tile
   * @param {string[]} words
   */
  const judge = (tile, words) => {
    const query = words.join(' ');
    const missing = words.filter((word) => !tile.text.includes(word));
    const found = tile.keywords.filter(({ text }) => missing.some((word) => text.includes(word)));
    tile.element.hidden = !missing.every((word) => found.some(({ text }) => text.includes(word)));
    tile.reason.hidden = found.length === 0;
    tile.reason.textContent = found.slice(0, 4).map(({ word }) => word).join(', ');
    const tests = [tile.names[0] === query, tile.names[1] === query, tile.names.some((name) => name.includes(query)), missing.length === 0];
    tile.rank = [...tests, !tile.element.hidden, true].indexOf(true);
  };

  /** @param {{element: HTMLElement, rank: number}[]} items */
  const byRank = (items) => [...items].sort((a, b) => a.rank - b.rank).map(({ element }) => element);

  const filter = () => {
    const words = folded(input.value).split(/\s+/).filter(Boolean);
    let total = 0;
    for (const section of sections) {
      for (const tile of section.tiles) judge(tile, words);
      const shown = section.tiles.filter(({ element }) => !element.hidden).length;
      section.list.append(...byRank(section.tiles));
      section.rank = Math.min(...section.tiles.map(({ rank }) => rank));
      section.count.textContent = String(shown);
      section.element.hidden = shown === 0;
      total += shown;
    }
    input.closest('search')?.after(...byRank(sections));
    matches.value = words.length === 0 ? '' : `${total || 'No'} ${total === 1 ? 'match' : 'matches'}`;
  };

  input.closest('search')?.removeAttribute('hidden');
  input.addEventListener('input', filter);
  window.addEventListener('pageshow', () => input.value && filter()); // going back restores the text
  input.addEventListener('keydown', (event) => {
    const first = document.querySelector('.tiles li:not([hidden]) a');
    if (event.key === 'Enter' && first instanceof HTMLElement) first.click();
  });
  document.addEventListener('keydown', (event) => {
    if (event.key !== '/' || event.target === input) return;
    event.preventDefault();
    input.focus();
  });
}
