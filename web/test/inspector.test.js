// The same page, mounted by a host under /ai/.
import assert from 'node:assert/strict';
import { after, test } from 'node:test';
import { built, launch } from './browser.js';
import { spot } from './canvas.js';
import { gone, sees, serve, visit } from './session.js';

const browser = await launch();
after(() => browser.close());

test('the inspector explains live agents, and has no controls', async (t) => {
  const page = await visit(t, browser, await serve(built('examples/inspector'), []));
  const methods = new Set();
  page.on('request', (request) => methods.add(request.method()));
  await sees(page, '#title', 'The yard');
  const start = await spot(page, 'rambler');
  await spot(page, 'rambler', ({ x, y }) => Math.hypot(x - start.x, y - start.y) > 10);

  await page.getByRole('option', { name: 'dog-4' }).click();
  await sees(page, '#panels [aria-label="Body"]', 'breath');
  await page.getByRole('treeitem').filter({ hasText: 'Chase' }).first().click();
  await sees(page, '#reasons', /rambler_m \([\d.]+\) <= self\.sight_m \(12\)/);

  for (const key of ['b', 'Space', '.', 'j', 'e']) await page.keyboard.press(key);
  await sees(page, '.param', 'sight_m');
  assert.equal(await page.locator('#transport, #player, #export, #break, #tab-diagram, .param input').count(), 0);
  await page.keyboard.press('?');
  await sees(page, 'dialog', 'Fit everything');
  assert.doesNotMatch(await page.locator('dialog').textContent(), /breakpoint|Play/);
  assert.deepEqual([...methods], ['GET']);
});

test('the inspector follows a host that kills, respawns, reloads and stops', async (t) => {
  const host = await serve(built('web/test/testdata/host'), []);
  const page = await visit(t, browser, host, '#agent=gate');
  await sees(page, '#reasons', 'self.hp (10) > 0 held');
  for (const [order, place, text] of [
    ['kill', '#headline', 'gate is dead'],
    ['despawn', '#empty', 'gate is not here'],
    ['respawn', '#reasons', 'self.hp (7) > 0 held'],
    ['reload', '.line[data-status="success"]', 'Patrol'],
    ['forget', '#headline', /gate has had no turn for \d+ s/],
    ['hang', '#lost', 'The game is not calling Update'],
    ['respawn\nrespawn', '#headline', 'Patrol succeeded'],
  ]) {
    host.tell(order);
    await sees(page, place, text);
  }
  await gone(page, '#lost');

  const answers = await Promise.all(Array.from({ length: 100 }, () => fetch(new URL('api/frame', host.url))));
  assert.deepEqual(new Set(answers.map((answer) => answer.status)), new Set([200]));
  await host.stop();
  await sees(page, '#lost', 'The server does not answer');
});
