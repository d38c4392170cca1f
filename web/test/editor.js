// What a user does in the editor, for its tests.
import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { instinct } from './browser.js';

/** Waits until every edit is written and shown. */
export const saved = (page) => page.waitForFunction(() => !document.body.dataset.saving, null, { polling: 10 });

export async function press(page, ...keys) {
  for (const key of keys) {
    await page.keyboard.press(key);
    await saved(page);
  }
}

/** Answers the palette, once for each text. */
export async function answer(page, ...texts) {
  for (const text of texts) {
    await page.locator('#palette input').fill(text);
    await press(page, 'Enter');
  }
}

/** Returns the first item of the outline or the diagram that has a text. */
export const item = (page, hasText) => page.locator('.tile', { hasText }).filter({ visible: true }).first();

export const click = (page, hasText) => item(page, hasText).locator('b, code').filter({ visible: true }).first().click();

/** Chooses an item, presses a command's keys, and answers what it asks. */
export async function command(page, hasText, keys, ...answers) {
  await click(page, hasText);
  await press(page, keys);
  await answer(page, ...answers);
}

export const field = (page, name) => page.locator('#edit-form').getByLabel(name, { exact: true }).and(page.locator('input, textarea, select')).first();

export async function set(page, name, text) {
  await field(page, name).fill(text);
  await field(page, name).blur();
  await saved(page);
}

/** Adds a key to the chosen item, or to a part of it. */
export async function addKey(page, holder, key) {
  await page.getByRole('button', { name: `Add a key to ${holder}`, exact: true }).click();
  await answer(page, key);
}

export async function openFile(page, id) {
  await page.locator('#edit-file-list [role="option"]').filter({ has: page.getByText(id, { exact: true }) }).click();
  await saved(page);
}

/** Presses on an element and moves to a point of another, given as shares of its size. The button stays down. */
export async function carry(page, from, to, [right, down] = [0.3, 0.5]) {
  await from.hover();
  await page.mouse.down();
  const { x, y, width, height } = await to.boundingBox();
  await page.mouse.move(x + width * right, y + height * down, { steps: 3 });
}

export async function drop(page) {
  await page.mouse.up();
  await saved(page);
}

/** Returns the text of each file of a pack, by its path. */
export const filesOf = (dir) => Object.fromEntries(readdirSync(dir, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile())
  .map((entry) => join(entry.parentPath, entry.name)).map((path) => [relative(dir, path), readFileSync(path, 'utf8')]));

/** Runs the command line, and throws if it fails. */
export const run = (...args) => execFileSync(instinct(), args, { encoding: 'utf8', stdio: 'pipe' });
