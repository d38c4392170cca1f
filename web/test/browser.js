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

/** Starts the chromium on PATH, headless, or the firefox-esr if TEST_BROWSER names that. The caller closes it. */
export function launch() {
  const name = process.env.TEST_BROWSER ?? 'chromium';
  const executablePath = (process.env.PATH ?? '').split(delimiter).map((dir) => join(dir, name)).find(existsSync);
  if (!executablePath) throw new Error(`${name} is not on PATH`);
  // This channel drives a Firefox that has none of Playwright's patches.
  if (name.startsWith('firefox')) return firefox.launch({ executablePath, channel: 'moz-firefox' });
  return chromium.launch({ executablePath, args: ['--disable-gpu', '--disable-quic'] });
}

/** Builds a Go command of this repository, once, and returns the binary's path. */
export function built(dir) {
  const binary = join(scratch, basename(dir));
  if (!existsSync(binary)) execFileSync('go', ['build', '-o', binary, `./${dir}`], { cwd: root, stdio: 'inherit' });
  return binary;
}

/** Returns the path of the instinct binary. */
export function instinct() {
  return built('cmd/instinct');
}
