// The same page, mounted by a host under /ai/.
import assert from 'node:assert/strict';
import { after, test } from 'node:test';
import { built, launch } from './browser.js';
import { spot } from './canvas.js';
import { sees, serve, visit } from './session.js';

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
