// The example of a web page that runs generated TypeScript.
import { execFileSync } from 'node:child_process';
import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { folder, launch, root } from './browser.js';

test('the guard chases a thief who comes within its sight, which is a param', async (t) => {
  const dir = folder();
  cpSync(join(root, 'examples/generated/web'), dir, { recursive: true });
  execFileSync(join(root, 'web/node_modules/.bin/tsc'), ['-p', dir], { stdio: 'inherit' });
  const browser = await launch();
  t.after(() => browser.close());
  const page = await browser.newPage();
  await page.route('**/*', (route) => route.fulfill({ path: join(dir, new URL(route.request().url()).pathname) }));
  await page.goto('http://localhost/index.html');
  await page.getByText('watch: running').waitFor();
  await page.locator('#sight').fill('25');
  await page.getByText('Chase/chase: running').waitFor();
  await page.locator('#sight').fill('1');
  await page.getByText('watch: running').waitFor();
});
