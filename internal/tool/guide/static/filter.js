// The index's filter. It is no module, since browsers load none from file://.
'use strict';

{
  const input = /** @type {HTMLInputElement} */ (document.getElementById('filter'));
  const matches = /** @type {HTMLOutputElement} */ (document.getElementById('matches'));

  /** @param {string} text */
  const folded = (text) => text.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase();

  const sections = [...document.querySelectorAll('section')].map((section) => ({
    section,
    count: /** @type {HTMLElement} */ (section.querySelector('h2 small')),
    tiles: [...section.querySelectorAll('li')].map((tile) => ({ tile, text: folded(`${tile.dataset.also} ${tile.textContent}`) })),
  }));

  const filter = () => {
    const words = folded(input.value).split(/\s+/).filter(Boolean);
    let total = 0;
    for (const { section, count, tiles } of sections) {
      for (const { tile, text } of tiles) tile.hidden = !words.every((word) => text.includes(word));
      const shown = tiles.filter(({ tile }) => !tile.hidden).length;
      count.textContent = String(shown);
      section.hidden = shown === 0;
      total += shown;
    }
    matches.value = words.length === 0 ? '' : `${total || 'No'} ${total === 1 ? 'match' : 'matches'}`;
  };

  input.closest('search')?.removeAttribute('hidden');
  input.addEventListener('input', filter);
  window.addEventListener('pageshow', filter); // going back restores the text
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
