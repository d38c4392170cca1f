// A real server with a page open on it, and ways to wait for what the page shows.
import assert from 'node:assert/strict';
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { createInterface } from 'node:readline';
import { folder, instinct } from './browser.js';

/** Starts a server, and waits for the line with its URL. `tell` writes a line to its standard input. */
export async function serve(binary, args) {
  const child = spawn(binary, args, { cwd: folder(), stdio: ['pipe', 'pipe', 'pipe'] });
  const ended = once(child, 'close');
  let complaints = '';
  child.stderr.on('data', (data) => { complaints += data; });
  for await (const line of createInterface(child.stdout)) {
    const [url] = line.match(/http:\/\/\S+/) ?? [];
    if (url) return { url, tell: (order) => child.stdin.write(`${order}\n`), stop: () => (child.kill(), ended) };
  }
  await ended;
  throw new Error(`${binary} ended without a URL:\n${complaints}`);
}

export const studio = (target, ...flags) => serve(instinct(), ['studio', target, '--no-open', ...flags]);

/** Returns a new pack from `instinct init`. */
export function starter() {
  const dir = join(folder(), 'starter');
  execFileSync(instinct(), ['init', dir]);
  return dir;
}

/** Saves a file with a text replaced. */
export function edit(path, from, to) {
  const text = readFileSync(path, 'utf8');
  assert.ok(text.includes(from), `${path} has no ${from}`);
  writeFileSync(path, text.replace(from, to));
}

/** Writes files, by their paths within it, into a new folder or the one given. */
export function pack(files, dir = folder()) {
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(dir, path)), { recursive: true });
    writeFileSync(join(dir, path), text);
  }
  return dir;
}

/** Opens a page at laptop size. Any script error or breach of the content security policy is in `faults`. */
export async function open(browser, url, options = {}) {
  const page = await browser.newPage({ viewport: { width: 1366, height: 768 }, ...options });
  const faults = [];
  page.setDefaultTimeout(20_000);
  page.on('pageerror', (error) => faults.push(error.stack || error.message));
  page.on('console', (message) => message.type() === 'error' && !message.text().startsWith('Failed to load resource') && faults.push(message.text()));
  await page.goto(url);
  await page.locator('body[data-mode]').waitFor();
  return { page, faults };
}

/** Opens a page on a server for the length of a test, which fails if the page has a fault. */
export async function visit(t, browser, server, hash = '', options = {}) {
  t.after(server.stop);
  const { page, faults } = await open(browser, server.url + hash, options);
  t.after(async () => {
    await page.close();
    assert.deepEqual(faults, []);
  });
  return page;
}

/** Waits until an element that matches is visible and has the text. */
export async function sees(page, selector, hasText = '') {
  await page.locator(selector, { hasText }).filter({ visible: true }).first().waitFor().catch(async (error) => {
    throw new Error(`no ${selector} has ${hasText}: ${JSON.stringify(await page.locator(selector).allTextContents())}`, { cause: error });
  });
}

export const button = (page, name) => page.getByRole('button', { name, exact: true });

/** Returns the first line of the tree that has a text. */
export const line = (page, hasText) => page.getByRole('treeitem').filter({ hasText }).first();

export const gone = (page, selector) => page.locator(selector).waitFor({ state: 'hidden' });

/** Waits until a function of the page's state, and of `arg`, holds. It is for what only the canvas shows. */
export async function until(page, holds, arg) {
  await page.evaluate(async () => { window.state = (await import('./js/state.js')).state; });
  return (await page.waitForFunction(holds, arg)).jsonValue();
}

/** Waits until the clock stands between two times, with no seek under way, and returns the time. */
export async function timeIn(page, fromS, toS) {
  const found = await until(page, ([from, to]) => {
    const { t, playback } = window.state.frame;
    return t >= from - 1e-6 && t <= to + 1e-6 && playback?.seeking_s === undefined && { t };
  }, [fromS, toS]);
  return found.t;
}

/** Pauses at a time, as a test's starting point. */
export async function pauseAt(page, seconds) {
  for (const data of [{ do: 'pause' }, { do: 'seek', value: seconds }]) {
    assert.ok((await page.request.post(new URL('api/command', page.url()).href, { data })).ok());
  }
  await timeIn(page, seconds, seconds);
  await sees(page, '#play[aria-label="Play"]');
}

/** Types over what a field holds, key by key: in Firefox, `fill` does not count as a change. */
export async function retype(field, text) {
  await field.press('ControlOrMeta+a');
  await field.press('Backspace');
  await field.pressSequentially(text);
}

/** Selects an agent in the list. */
export async function select(page, id) {
  await page.getByLabel('Find an agent').fill(id);
  await page.getByLabel('Find an agent').press('Enter');
  await sees(page, '#who-id', id);
}

/** Adds a player, near the map's corner. */
export async function joinIn(page) {
  await button(page, 'Join').click();
  await page.locator('#map').click({ position: { x: 100, y: 100 } });
  await sees(page, '#verbs');
}

/** Sets a param of the selected agent. */
export async function tune(page, name, value) {
  await page.getByRole('tab', { name: 'Params' }).click();
  await retype(page.getByLabel(name, { exact: true }), String(value));
  await page.getByLabel(name, { exact: true }).press('Enter');
  await sees(page, `.param:has([aria-label="${name}"])`, `Set to ${value} in this run`);
}

/** Has `instinct run` play the page's export, within a pack. It returns the export, the summary and the events. */
export async function replay(page, dir = folder()) {
  const text = await (await page.request.get(new URL('api/export', page.url()).href)).text();
  const path = join(pack({ 'export.yaml': text }), 'export.yaml');
  const output = execFileSync(instinct(), ['run', path, '--pack', dir, '--json', '--events', '-'], { encoding: 'utf8', maxBuffer: Infinity });
  const events = output.trim().split('\n').map((json) => JSON.parse(json));
  return { text, summary: events.pop(), events };
}
