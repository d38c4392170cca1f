// What the user does is an event at its own time, which a rewind, an export and `instinct run` all honour.
import assert from 'node:assert/strict';
import { join } from 'node:path';
import { after, test } from 'node:test';
import { launch } from './browser.js';
import { creature, gate, scenario } from './fixtures.js';
import { button, edit, joinIn, pack, pauseAt, replay, sees, select, studio, timeIn, tune, until, visit } from './session.js';

const browser = await launch();
after(() => browser.close());

/** Returns everyone's health in percent, by id. */
const healths = (page) => until(page, () => Object.fromEntries(window.state.roster.ids.map((id, i) => [id, window.state.frame.figures.hp[i]])));

test('the log has the latest events of whoever is selected, also after a jump', async (t) => {
  const page = await visit(t, browser, await studio('raid'));
  await pauseAt(page, 100);
  await select(page, 'regent');
  await sees(page, '#log li:first-child', /^1:3\d/);
  await pauseAt(page, 190);
  await select(page, 'tank-1');
  await sees(page, '#log li:first-child', /^3:(0\d|10)/);
  const shown = await until(page, () => window.state.selected.log.map((mark) => `${mark.t} ${mark.event}`));
  const played = (await replay(page)).events.filter((event) => event.agent === 'tank-1' && event.t <= 190).map((event) => `${event.t} ${event.event}`);
  assert.deepEqual(shown, played.slice(-60));
});

test('deaths that are close together make one mark with a count, which names the player', async (t) => {
  const page = await visit(t, browser, await studio(pack({
    'creatures/ogre.yaml': creature('ogre', 'abilities: [{id: club, damage: 5000}]\nai: {behavior_tree: melee_aggressive}'),
    'scenarios/rout.yaml': scenario(`spawns: [{creature: lantern_moth, id: moth, count: 3, at: [200, 0]}, {creature: ogre, at: [0, 0]}]
players: [{id: ann, at: [100, 0]}]
script:
${[1, 2, 3].map((n) => `  - {at_s: 10, do: damage, by: ann, target: moth-${n}, amount: 9999}`).join('\n')}
  - {at_s: 11, do: teleport, by: ann, to: [1, 0]}`),
  }), '--duration', '6m'));
  await pauseAt(page, 30);
  await sees(page, '#marks b', '4');
  await page.locator('#marks [data-event="death"]').hover({ force: true });
  await sees(page, '#tip', '4 × death: ann, moth-1, moth-2, moth-3');
});

test('before your join you are told that you are not on the stage, and can join there', async (t) => {
  const page = await visit(t, browser, await studio(pack(gate)), '#agent=guard');
  await pauseAt(page, 20);
  await joinIn(page);
  await pauseAt(page, 1);
  await sees(page, '#player-hint', 'You are not on the stage');
  await button(page, 'Hit').click();
  await sees(page, '#error', 'not on the stage until 0:20.1');
  await joinIn(page);
  await sees(page, '#notice', 'What you had done from 0:01.1 on is undone');
  await button(page, 'Hit').click();
  await sees(page, '#who-kind', '90% health');
});

test('a param holds from its own time, so a join or a rewind finds the same fight', async (t) => {
  const page = await visit(t, browser, await studio('raid'), '#agent=regent');
  await pauseAt(page, 150);
  const before = await healths(page);
  await tune(page, 'reset_delay', 1);
  await select(page, 'healer-1');
  await page.locator('.param input[type="text"]').first().waitFor();
  await tune(page, await page.locator('.param input[type="text"]').first().getAttribute('aria-label'), 1);
  await joinIn(page);
  await timeIn(page, 150.3, 150.3);
  assert.ok(Object.entries(await healths(page)).every(([id, percent]) => id === 'you' || Math.abs(percent - before[id]) < 50));
  await pauseAt(page, 0);
  assert.equal(await page.locator('.param > p').count(), 0);
  await pauseAt(page, 150);
  assert.deepEqual(await healths(page), before);

  await pauseAt(page, 170);
  await select(page, 'regent');
  const shown = await until(page, () => window.state.selected.log.map((mark) => `${mark.t} ${mark.event}`));
  const { events, text } = await replay(page);
  assert.match(text, /tuning:\n.*at_s: 150.1, target: regent, params: \{reset_delay: 1\}/);
  assert.equal(events.find((event) => event.agent === 'you').t, 150.3);
  assert.deepEqual(shown, events.filter((event) => event.agent === 'regent' && event.t <= 170).map((event) => `${event.t} ${event.event}`).slice(-60));
});

test('to step back and act undoes a hit', async (t) => {
  const dir = pack(gate);
  const page = await visit(t, browser, await studio(dir), '#agent=guard&player=ann');
  await pauseAt(page, 5);
  await button(page, 'Hit').click();
  await sees(page, '#who-kind', '90% health');
  await button(page, 'Step back').click();
  await sees(page, '#who-kind', '100% health');
  await button(page, 'Taunt').click();
  await sees(page, '#notice', 'undone');
  await pauseAt(page, 6);
  await sees(page, '#who-kind', '100% health');
  assert.doesNotMatch((await replay(page, dir)).text, /damage/);
});

test('a loss stays a loss after a join, in the page and in the export', async (t) => {
  const dir = pack(gate);
  const page = await visit(t, browser, await studio(dir, '--set', 'players.ann.max_hp=1', '--set', 'players.ann.at=[8, 0]', '--set', 'creatures.gatekeeper.ai.behavior_tree=melee_aggressive'));
  await pauseAt(page, 40);
  await sees(page, '#outcome', /^Loss/);
  await joinIn(page);
  await pauseAt(page, 50);
  await sees(page, '#outcome', /^Loss/);
  assert.equal((await replay(page, dir)).summary.outcome, 'loss');
});

test('an export keeps what --set did to a creature', async (t) => {
  const dir = pack(gate);
  const page = await visit(t, browser, await studio(dir, '--set', 'creatures.gatekeeper.stats.max_hp=100'), '#agent=guard&player=ann');
  await button(page, 'Hit').click();
  await sees(page, '#headline', 'guard is dead');
  assert.equal((await replay(page, dir)).summary.kills, 1);
});

test('after a reload, only going back plays the past with the new files, and it says so', async (t) => {
  const dir = pack(gate);
  const page = await visit(t, browser, await studio(dir), '#agent=guard&player=ann');
  await button(page, 'Hit').click();
  await sees(page, '#deeds', '1');
  await pauseAt(page, 5);
  edit(join(dir, 'creatures/gatekeeper.yaml'), 'max_hp: 1000', 'max_hp: 200');
  await sees(page, '#notice', 'Reloaded');
  await select(page, 'ann');
  await select(page, 'guard');
  await sees(page, '#who-kind', '90% health');
  await pauseAt(page, 2);
  await sees(page, '#notice', 'played anew, with the files as they are now');
  await sees(page, '#who-kind', '50% health');
});
