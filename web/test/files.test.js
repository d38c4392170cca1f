// Params that the user tunes, and files that change under the studio.
import assert from 'node:assert/strict';
import { renameSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { after, test } from 'node:test';
import { folder, launch } from './browser.js';
import { gate, guardTree } from './fixtures.js';
import { button, edit, gone, joinIn, pack, pauseAt, replay, sees, starter, studio, tune, until, visit } from './session.js';

const browser = await launch();
after(() => browser.close());

async function inTheField(t, ...flags) {
  const dir = starter();
  const page = await visit(t, browser, await studio(join(dir, 'scenarios/field.yaml'), ...flags), '#agent=hare-1');
  await sees(page, '.line', 'Roam');
  return { page, dir, grazer: join(dir, 'behaviors/grazer.yaml') };
}

test('a misspelt action has a badge on its node, in the diagram too, also when lines have moved', async (t) => {
  const { page, grazer } = await inTheField(t);
  const badged = async (lineNumber) => {
    await sees(page, '#finding-list code', `grazer.yaml:${lineNumber}:`);
    await page.getByRole('tab', { name: 'Tree' }).click();
    await sees(page, '.line:has(.badge.error)', 'Roam');
    assert.equal(await page.locator('.line:has(.badge.error)').count(), 1);
    await page.getByRole('tab', { name: 'Diagram' }).click();
    await sees(page, '.graph .node:has(.flag.error)', 'Roam');
    assert.equal(await page.locator('.graph .flag').count(), 1);
  };
  edit(grazer, 'wander', 'wnader');
  await badged(31);
  edit(grazer, 'root:', '# One line,\n# and another.\nroot:');
  await badged(33);
});

test('a renamed param is dropped and named, and all else stays', async (t) => {
  const { page, dir, grazer } = await inTheField(t);
  await tune(page, 'flee_m', 40);
  await tune(page, 'hungry', 0.9);
  await joinIn(page);
  await sees(page, '#deeds', '3');
  edit(join(dir, 'species/hare/species.yaml'), '{hungry:', '{peckish:');
  edit(grazer, 'hungry: {', 'peckish: {');
  edit(grazer, 'self.hungry', 'self.peckish');
  await sees(page, '#notice', 'Dropped, since the files no longer allow it: set hungry of hare');
  await sees(page, '#deeds', '2');
  await sees(page, '.param', 'Set to 40');
  assert.match((await replay(page, dir)).text, /id: you[^]*flee_m: 40/);
});

test('a param that a season overrides says so', async (t) => {
  const { page } = await inTheField(t, '--start', '2026-01-15T12:00:00Z');
  await tune(page, 'hungry', 0.9);
  await sees(page, '#notice', 'hungry is set, but is overridden by the season winter');
  await sees(page, '.param', 'Overridden by the season winter');
  assert.equal(await page.getByLabel('hungry', { exact: true }).inputValue(), '0.25');
  await tune(page, 'hungry', 0.9);
  await page.waitForFunction(() => document.querySelector('input[aria-label="hungry"]').value === '0.25');
});

test('a param that args override says so', async (t) => {
  const files = { ...gate, 'behaviors/gate_guard.yaml': `${guardTree}      args: {help_range: 3}\n` };
  const page = await visit(t, browser, await studio(pack(files)), '#agent=guard');
  await tune(page, 'help_range', 9);
  await sees(page, '.param', 'Overridden by args, within the subtree melee_aggressive (gate_guard.yaml:15)');
});

test('a tuned param hides an edit of its file, says so, and can be removed', async (t) => {
  const { page, grazer } = await inTheField(t);
  await tune(page, 'hungry', 0.9);
  edit(grazer, 'default: 0.4', 'default: 0.6');
  await sees(page, '#notice', 'What you set here still overrides the files: hungry of hare');
  await button(page, 'Remove the override of hungry').click();
  await gone(page, '.param > p');
  assert.equal(await page.getByLabel('hungry', { exact: true }).inputValue(), '0.6');
});

test('with an unrelated file broken, an edit plays, and the banner says that', async (t) => {
  const { page, dir, grazer } = await inTheField(t);
  edit(join(dir, 'creatures/boar.yaml'), 'max_hp', 'max_ph');
  await sees(page, '#unrelated', 'This scenario does not need them');
  edit(grazer, 'Roam', 'Ramble');
  await sees(page, '.line', 'Ramble');
  await gone(page, '#stale');
});

test('a linked file reloads, and what is moved away leaves a lasting notice until it is back', async (t) => {
  const { 'behaviors/gate_guard.yaml': tree, ...rest } = gate;
  const [dir, shared, aside] = [pack({ ...rest, 'behaviors/README.md': '' }), pack({ 'guard.yaml': tree }), join(folder(), 'aside')];
  symlinkSync(join(shared, 'guard.yaml'), join(dir, 'behaviors/gate_guard.yaml'));
  const page = await visit(t, browser, await studio(join(dir, 'scenarios/gate.yaml')), '#agent=guard');
  await pauseAt(page, 1);
  edit(join(shared, 'guard.yaml'), 'Shout', 'Bellow');
  await sees(page, '.line', 'Bellow');

  for (const [path, finding] of [['creatures', 'gatekeeper'], ['.', 'moved, renamed or removed'], ['scenarios/gate.yaml', 'moved, renamed or removed']]) {
    renameSync(join(dir, path), aside);
    await sees(page, '#stale', 'The files cannot be played');
    await sees(page, '#finding-list', finding);
    await sees(page, '#findings-toggle', 'error');
    renameSync(aside, join(dir, path));
    await gone(page, '#stale');
    await sees(page, '#findings-toggle', 'No findings');
  }
  edit(join(dir, 'creatures/gatekeeper.yaml'), 'aggro_range: 10', 'aggro_range: 30');
  await until(page, () => window.state.selected.target === 'ann');
});
