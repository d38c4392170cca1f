// The field guide, opened from file:// with the network off.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { cpSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { after, before, test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { folder, instinct, launch, root } from './browser.js';

const markup = '<img src=x onerror=alert(1)> & "\'';
const site = folder();
let browser;

before(async () => {
  const pack = folder();
  cpSync(join(root, 'internal/builtin'), pack, { recursive: true });
  const odd = { format: 'instinct/behavior', id: 'odd', kind: 'bt', name: markup, description: 'Reads `bb.x` and a lone `.', params: { pace: 1 }, root: { name: markup, act: { do: 'idle' } } };
  writeFileSync(join(pack, 'odd.json'), JSON.stringify(odd));
  const hare = { format: 'instinct/species', slug: 'hare', common_names: { en: 'hare', de: 'Schneehase' }, behavior: { program: 'fsm-forager-v1' } };
  writeFileSync(join(pack, 'hare.json'), JSON.stringify(hare));
  execFileSync(instinct(), ['docs', pack, '--out', site]);
  browser = await launch();
});
after(() => browser?.close());

/** Opens a page, and fails the test on any error in it or any request that fails. */
async function open(t, name, options = {}) {
  const page = await browser.newPage({ offline: true, viewport: { width: 1366, height: 768 }, ...options });
  const faults = [];
  page.on('pageerror', (error) => faults.push(error.message));
  page.on('requestfailed', (request) => faults.push(request.url()));
  t.after(async () => {
    await page.close();
    assert.deepEqual(faults, []);
  });
  await page.goto(pathToFileURL(join(site, name)).href);
  return page;
}

test('the keyboard leads from the filter to a species, and on to its program', async (t) => {
  const page = await open(t, 'index.html');
  await page.keyboard.press('/');
  await page.keyboard.type('zzz');
  assert.equal(await page.locator('output').textContent(), 'No matches');
  await page.getByRole('searchbox').fill('MAJOR parus');
  assert.deepEqual(await page.locator('.tiles a:visible').allTextContents(), ['great tit']);
  await page.keyboard.press('Enter');
  await page.waitForURL(/parus-major\.html$/);
  for (const key of ['Tab', 'Enter', 'Tab', 'Enter']) await page.keyboard.press(key); // past the navigation
  await page.waitForURL(/bt-songbird-v1\.html$/);
  assert.ok((await page.locator('#users a').allTextContents()).includes('great tit'));
});

test('without JavaScript, only the filter is missing', async (t) => {
  const page = await open(t, 'index.html', { javaScriptEnabled: false });
  assert.equal(await page.locator('#filter').isVisible(), false);
  assert.ok(await page.getByRole('link', { name: 'great tit' }).isVisible());
});

test('a name stays text', async (t) => {
  const page = await open(t, 'programs/odd.html');
  assert.equal(await page.locator('h1').textContent(), markup);
  assert.equal(await page.locator('#n0 .name').textContent(), markup);
  assert.equal(await page.locator('img').count(), 0);
});

test('a diagram follows the colour scheme', async (t) => {
  for (const colorScheme of ['light', 'dark']) {
    const page = await open(t, 'programs/boss_phased.html', { colorScheme });
    const [ink, fill] = await page.evaluate(() => [getComputedStyle(document.body).color, getComputedStyle(document.querySelector('#n1 .name')).fill]);
    assert.equal(fill, ink);
    assert.equal(Number(ink.match(/\d+/)[0]) > 128, colorScheme === 'dark');
  }
});

test('text fits its box in a diagram', async (t) => {
  for (const name of ['boss_phased', 'fsm-hedgehog-v1']) {
    const page = await open(t, `programs/${name}.html`);
    const room = await page.locator('.node text').evaluateAll((texts) =>
      texts.map((text) => text.parentElement.querySelector('rect').getBoundingClientRect().right - text.getBoundingClientRect().right));
    assert.ok(room.length > 10 && Math.min(...room) > 0, name);
  }
});

test('no page is wider than a phone or a laptop', async (t) => {
  const page = await open(t, 'index.html');
  for (const name of ['index', 'rules', 'nodes', 'vocabularies/combat', 'programs/fsm-forager-v1', 'species/parus-major', 'creatures/sluice_keeper']) {
    await page.goto(pathToFileURL(join(site, `${name}.html`)).href);
    for (const width of [360, 1280]) {
      await page.setViewportSize({ width, height: 720 });
      assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth), `${name} at ${width}`);
    }
  }
});

test('the filter finds tunables, abilities and other names, and an exact id comes first', async (t) => {
  const page = await open(t, 'index.html');
  const found = async (text) => {
    await page.getByRole('searchbox').fill(text);
    return page.locator('.tiles li:visible').evaluateAll((tiles) => tiles.map((tile) => tile.dataset.id));
  };
  assert.deepEqual(await found('schneehase'), ['hare']);
  assert.equal(await page.locator('mark:visible').textContent(), 'Schneehase');
  assert.ok((await found('help_range')).includes('melee_aggressive'));
  assert.ok((await found('boathook')).includes('sluice_keeper'));
  const users = await found('melee_aggressive');
  assert.ok(users.length > 3 && users[0] === 'melee_aggressive');
});

test('no diagram is cut off on a laptop, and no table on a phone', async (t) => {
  const page = await open(t, 'index.html');
  const cutOff = (selector) => page.locator(selector).evaluateAll((boxes) => boxes.filter((box) => box.scrollWidth > box.clientWidth).length);
  const programs = readdirSync(join(site, 'programs')).map((name) => `programs/${name}`);
  for (const name of [...programs, 'species/parus-major.html', 'creatures/sluice_keeper.html']) {
    await page.goto(pathToFileURL(join(site, name)).href);
    await page.setViewportSize({ width: 1280, height: 720 });
    assert.equal(await cutOff('.diagram'), 0, name);
    await page.setViewportSize({ width: 360, height: 720 });
    assert.equal(await cutOff('.scroll:has(table)'), 0, name);
  }
});

test('backticks make code, and an empty column is left out', async (t) => {
  const page = await open(t, 'programs/odd.html');
  assert.equal(await page.locator('.lead code').textContent(), 'bb.x');
  assert.equal(await page.locator('.lead').textContent(), 'Reads bb.x and a lone `.');
  assert.deepEqual(await page.locator('thead th').allTextContents(), ['Param', 'Default']);
});
