// What a fight puts on the map.
import assert from 'node:assert/strict';
import { after, test } from 'node:test';
import { launch } from './browser.js';
import { isPainted, labels, spot } from './canvas.js';
import { creature, scenario } from './fixtures.js';
import { button, pack, pauseAt, sees, studio, until, visit } from './session.js';

const browser = await launch();
after(() => browser.close());

const shapes = {
  'creatures/mage.yaml': creature('mage', `abilities:
  - {id: wedge, radius: 20, cone_deg: 60, damage: 1, cast_s: 2}
  - {id: strip, radius: 20, width: 4, damage: 1, cast_s: 2}
  - {id: ring, radius: 20, inner_radius: 10, damage: 1, cast_s: 2}
  - {id: pool, radius: 15, damage: 1, lasts_s: 5}
  - {id: gust, radius: 15, damage: 1, push_m: 8, apply: snare}
effects: [{id: snare, duration_s: 5, control: root}]
reactions:
${['wedge', 'strip', 'ring', 'pool', 'gust'].map((id) => `  - {event: signal, name: ${id}, steps: [{do: cast, ability: ${id}}]}`).join('\n')}
ai: {behavior_tree: stationary_reactive}`),
  'scenarios/shapes.yaml': scenario(`size_m: [50, 50]
spawns: [{creature: mage}]
players: [{id: ann, at: [6, 0]}]
script: [{at_s: 0, do: damage, by: ann, target: mage, amount: 1}]`),
};

test('a signal sets off a wedge, a strip, a ring, a zone and a push, each drawn where it hits', async (t) => {
  const page = await visit(t, browser, await studio(pack(shapes)), '#agent=mage');
  await page.getByLabel('Play as').selectOption('ann');
  const places = [[12.5, 1.2], [17, 6], [-2, -13], [-4, -4]];
  for (const [i, [name, caption, hit]] of [
    ['wedge', 'wedge in', [true, true, false, false]],
    ['strip', 'strip in', [true, false, false, false]],
    ['ring', 'ring in', [true, true, true, false]],
    ['pool', 'pool for', [true, false, true, true]],
    ['gust', 'rooted'],
  ].entries()) {
    await pauseAt(page, 10 * i + 1);
    await page.getByLabel('Name').fill(name);
    await button(page, 'Signal').click();
    await sees(page, '#deeds', String(i + 1));
    await pauseAt(page, 10 * i + 2);
    assert.ok((await labels(page)).some((text) => text.startsWith(caption)), caption);
    if (hit) assert.deepEqual(await isPainted(page, places), hit, name);
  }
  assert.deepEqual(await until(page, () => window.state.frame.echoes.find((echo) => echo.from).at), [14, 0]);
  await sees(page, '.agent[data-id="ann"]', 'rooted');
});

test('sentries have cones that walls cut short, and go to look at a noise', async (t) => {
  const page = await visit(t, browser, await studio('yard'));
  await pauseAt(page, 8);
  assert.deepEqual(await isPainted(page, [[-14, 14], [-14, -2], [8, 8], [13, 8]]), [true, false, true, false]);
  await pauseAt(page, 1);
  assert.ok(!(await labels(page)).includes('?'));
  await page.getByLabel('Play as').selectOption('bull');
  await button(page, 'Noise').click();
  await page.keyboard.press('Enter');
  await sees(page, '#marks [data-event="noise"]');
  const written = await labels(page);
  assert.ok(written.includes('noise') && written.includes('?'), String(written));
});

test('two armies have the colours of their sides', async (t) => {
  const page = await visit(t, browser, await studio('battle'));
  const [ours, theirs] = [await spot(page, 'the players'), await spot(page, 'monsters')];
  assert.ok(ours.x + 50 < theirs.x && Math.min(ours.count, theirs.count) > 500, JSON.stringify([ours, theirs]));
});
