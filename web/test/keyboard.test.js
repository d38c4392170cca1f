// The studio, with no pointer.
import assert from 'node:assert/strict';
import { after, test } from 'node:test';
import { launch } from './browser.js';
import { spot } from './canvas.js';
import { gate } from './fixtures.js';
import { gone, pack, pauseAt, sees, studio, timeIn, until, visit } from './session.js';

const browser = await launch();
after(() => browser.close());

async function press(page, ...keys) {
  for (const key of keys) await page.keyboard.press(key);
}

test('keys select, explain, break and scrub', async (t) => {
  const page = await visit(t, browser, await studio('hounds'));
  await pauseAt(page, 0);
  await press(page, '?');
  await sees(page, 'dialog', 'Set or clear a breakpoint');
  await press(page, 'Escape');
  await gone(page, 'dialog');

  await press(page, '/', ...'pack', 'Enter');
  await sees(page, '#who-id', 'pack-1');
  await press(page, 'ArrowDown');
  await sees(page, '#who-id', 'pack-2');
  await press(page, 't', 'Home', 'ArrowLeft');
  assert.equal(await page.getByRole('treeitem', { expanded: false }).count(), 1);
  assert.equal(await page.getByRole('treeitem').count(), 1);
  await press(page, 'ArrowRight', 'ArrowRight');
  assert.equal(await page.getByRole('tree').getAttribute('aria-activedescendant'), await page.getByRole('treeitem', { selected: true, level: 2 }).getAttribute('id'));
  await sees(page, '#why-title', 'Why not');
  await press(page, 'b');
  await sees(page, '.line.broken');
  await press(page, 'b');
  await gone(page, '.line.broken');
  await press(page, 'g', 'ArrowDown');
  await sees(page, '.graph #n2.chosen');

  await press(page, '.', '.', '.', ',');
  await timeIn(page, 0.2, 0.2);
  await press(page, '>', '>', '>', '>');
  await until(page, () => window.state.frame.playback.speed === 30);
  await press(page, 'Space');
  await timeIn(page, 24.8, 25);
  await press(page, 'r', 'Home', 'PageUp', 'PageUp', 'ArrowLeft');
  await timeIn(page, 4.7, 4.8);
  await press(page, ']');
  await sees(page, '#tip', 'evade');
  await timeIn(page, 7, 24);
});

test('keys play a player and change a param', async (t) => {
  const page = await visit(t, browser, await studio(pack(gate)));
  await pauseAt(page, 1);
  await press(page, 'w');
  await sees(page, '#error', 'take over a player');
  await press(page, 'Escape', 'n', 'n', 'p', 'w', 'Space');
  await until(page, () => window.state.frame.figures.y[window.state.places.get('ann')] === 4);
  await press(page, 'Space');
  await sees(page, '#play[aria-label="Play"]');

  await press(page, 'm', 'ArrowLeft', 'ArrowLeft', 'Enter');
  await sees(page, '#who-id', 'guard');
  await press(page, await page.getByRole('button', { name: 'Hit' }).getAttribute('aria-keyshortcuts'));
  await sees(page, '#who-kind', '90% health');
  await press(page, 'f');
  await spot(page, 'gatekeeper', ({ offCentre }) => offCentre < 4);
  await press(page, 'j', 'ArrowUp', 'Enter');
  await until(page, () => window.state.player === 'you' && window.state.frame.figures.y[window.state.places.get('you')] > 1);

  await press(page, 'e', 'Tab', '7', 'Enter');
  await until(page, () => window.state.outline.params.some(({ name, value }) => name === 'alarm_m' && value === 7));
  await Promise.all([page.waitForEvent('download'), press(page, 'Escape', 'x')]);
});

test('Tab reaches every part, and the focus shows', async (t) => {
  const page = await visit(t, browser, await studio('hounds'), '#agent=scout');
  await pauseAt(page, 5);
  await sees(page, '#reasons button');
  const reached = [];
  while (reached.at(-1) !== 'timeline' && reached.length < 80) {
    await press(page, 'Tab');
    const { id, outline } = await page.evaluate(() => ({ id: document.activeElement.id, outline: getComputedStyle(document.activeElement).outlineStyle }));
    assert.equal(outline, 'solid', `the focus on #${id}`);
    reached.push(id);
  }
  const parts = ['export', 'search', 'agents', 'map', 'player-id', 'panels', 'log', 'tab-outline', 'outline', 'break', 'play', 'speed', 'timeline'];
  assert.deepEqual(reached.filter((id) => parts.includes(id)), parts);
});
