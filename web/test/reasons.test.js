// Breakpoints stop where they should, and the reasons given are the true ones.
import assert from 'node:assert/strict';
import { join } from 'node:path';
import { after, test } from 'node:test';
import { launch } from './browser.js';
import { gate, guardTree, scenario } from './fixtures.js';
import { button, edit, gone, joinIn, line, pack, pauseAt, sees, select, starter, studio, timeIn, until, visit } from './session.js';

const browser = await launch();
after(() => browser.close());

test('a breakpoint pauses at a run that begins straight after the last', async (t) => {
  const page = await visit(t, browser, await studio(join(starter(), 'scenarios/hunt.yaml')), '#agent=boar');
  await pauseAt(page, 8);
  await line(page, 'use_weighted_ability').locator('.gutter').click();
  await sees(page, '.line.broken[data-status="running"]');
  await page.getByLabel('Speed').selectOption('10');
  for (const seconds of [8, 10]) {
    await button(page, 'Play').click();
    await timeIn(page, seconds + 0.1, seconds + 1.9);
    await sees(page, '#play[aria-label="Play"]');
    await sees(page, '#notice', 'boar has reached use_weighted_ability');
  }
});

test('in the raid: stunned, dead, and which of two like actions came first', async (t) => {
  const page = await visit(t, browser, await studio('raid'), '#agent=raker-1');
  await pauseAt(page, 28);
  await joinIn(page);
  await button(page, 'Stun').click();
  await sees(page, '#headline', /^raker-1 is stunned$/);
  assert.equal(await page.locator('.line[data-status="running"]').count(), 0);
  await line(page, 'use_weighted_ability').click();
  await sees(page, '#headline', 'use_weighted_ability was not reached: raker-1 is stunned');

  await select(page, 'cur-1');
  await sees(page, '#headline', /^cur-1 is dead$/);

  await select(page, 'tank-1');
  await line(page, /^attack$/).click();
  await sees(page, '#headline', /^attack \(bot_tank.yaml:\d+\) was not reached: attack \(bot_tank.yaml:\d+\) came first$/);
});

test('a creature that evades, or has no path, says so', async (t) => {
  const page = await visit(t, browser, await studio(pack({
    'scenarios/pen.yaml': scenario(`size_m: [200, 40]
obstacles: [{at: [-10, 0], size: [2, 40]}]
spawns: [{creature: bracken_hound, id: penned, at: [-80, 0]}, {creature: bracken_hound, id: free, at: [0, 0]}]
players: [{id: ann, at: [5, 0], max_hp: 9999}]
script:
  - {at_s: 0, do: damage, by: ann, target: penned, amount: 1}
  - {at_s: 1, do: move, by: ann, to: [99, 0], speed: 20}`),
  })), '#agent=penned');
  await pauseAt(page, 1);
  await sees(page, '#headline', 'penned has no path');
  await pauseAt(page, 30);
  const evadesS = await until(page, () => window.state.timeline.marks.find((mark) => mark.event === 'evade' && mark.agents.includes('free'))?.t);
  await pauseAt(page, Math.ceil(evadesS) + 1);
  await select(page, 'free');
  await sees(page, '#headline', 'free is evading');
});

test('an animal that is dormant or absent says so', async (t) => {
  const page = await visit(t, browser, await studio('garden', '--start', '2026-01-15T00:00:00Z'), '#agent=hedgehog');
  await sees(page, '#headline', /^hedgehog is dormant$/);
  await select(page, 'flycatcher-1');
  await sees(page, '#headline', /^flycatcher-1 is absent for the season$/);
});

test('a state that the first tick leaves is not said to have failed', async (t) => {
  const page = await visit(t, browser, await studio('garden'), '#agent=hedgehog');
  await sees(page, '#who-state', 'forage');
  await line(page, /^sleep/).click();
  await sees(page, '#headline', 'The machine left sleep for forage');
});

test('values have the decimals that decide, and a threat in view has a distance', async (t) => {
  const dir = starter();
  edit(join(dir, 'behaviors/grazer.yaml'), 'need.fear > 0.3', 'threat_m < 20 || self.hungry < 0.4');
  const page = await visit(t, browser, await studio(join(dir, 'scenarios/field.yaml'), '--set', 'species.hare.behavior.params.hungry=0.39999'), '#agent=hare-1');
  await sees(page, '.line', 'self.hungry (0.39999) < 0.4 held');
  await sees(page, '.line', /threat_m \(1\d\d[.\d]*\) < 20 failed/);
});

test('a renamed node loses its breakpoint, with a notice', async (t) => {
  const dir = pack(gate);
  const page = await visit(t, browser, await studio(dir), '#agent=guard');
  await line(page, 'Shout').locator('.gutter').click();
  await sees(page, '.line.broken');
  pack({ 'behaviors/gate_guard.yaml': guardTree.replace('Shout', 'Bellow') }, dir);
  await sees(page, '#notice', 'These breakpoints are gone with their nodes: Shout of guard');
  await gone(page, '.line.broken');
  await until(page, () => !window.state.frame.playback.breakpoints);
});

test('a reaction that is running is not said not to start', async (t) => {
  const page = await visit(t, browser, await studio('orrerist'), '#agent=orrerist');
  await pauseAt(page, 12);
  await sees(page, '.line[data-status="running"]', 'on timer');
  assert.equal(await page.locator('#reasons li, .line[data-status="running"]').filter({ hasText: 'does not start' }).count(), 0);
});
