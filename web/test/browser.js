// What every browser test needs: a browser, and the project's binaries.
import { execFileSync } from 'node:child_process';
import { existsSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, delimiter, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { chromium, firefox } from 'playwright-core';

/** The repository's root. */
export const root = fileURLToPath(new URL('../..', import.meta.url));

const scratch = mkdtempSync(join(tmpdir(), 'instinct-web-'));
process.on('exit', () => rmSync(scratch, { recursive: true, force: true }));

/** Returns a new folder that is removed when the process ends. */
export function folder() {
  return mkdtempSync(join(scratch, 'files-'));
}

const name = process.env.TEST_BROWSER ?? 'chromium';

export const isFirefox = name.startsWith('firefox');

/** Starts the chromium on PATH, headless, or the browser that TEST_BROWSER names. The caller closes it. */
export function launch() {
  const executablePath = (process.env.PATH ?? '').split(delimiter).map((dir) => join(dir, name)).find(existsSync);
  if (!executablePath) throw new Error(`${name} is not on PATH`);
  // This channel drives a Firefox that has none of Playwright's patches. Playwright 1.66 asks more of it than Debian's can do.
  if (isFirefox) return firefox.launch({ executablePath, channel: 'moz-firefox' });
  return chromium.launch({ executablePath, args: ['--disable-gpu', '--disable-quic'] });
}

const upToDate = new Set();

/** Builds a Go command of this repository, and returns the binary's path. It stays there, so that Go need not link it for each file of tests. */
export function built(dir) {
  const binary = join(root, 'web', 'bin', basename(dir));
  if (!upToDate.has(dir)) execFileSync('go', ['build', '-o', binary, `./${dir}`], { cwd: root, stdio: 'inherit' });
  upToDate.add(dir);
  return binary;
}

/** Returns the path of the instinct binary. */
export function instinct() {
  return built('cmd/instinct');
}
