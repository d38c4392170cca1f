// Takes the README's picture: the raid's boss, in the middle of the fight.
import { join } from 'node:path';
import { launch, root } from './test/browser.js';
import { labels } from './test/canvas.js';
import { open, pauseAt, sees, studio, until } from './test/session.js';

const browser = await launch();
const server = await studio('raid');
try {
  const { page } = await open(browser, `${server.url}#agent=regent`, { colorScheme: 'dark', viewport: { width: 1440, height: 860 } });
  await pauseAt(page, 240);
  // The first moment of the second phase at which ground is marked.
  for (let seconds = 135; await until(page, () => String(window.state.frame.areas?.length ?? 0)) === '0'; seconds++) await pauseAt(page, seconds);
  await page.keyboard.press('f');
  await sees(page, '#reasons button');
  await labels(page);
  await page.screenshot({ path: join(root, 'docs/images/studio.png') });
} finally {
  await browser.close();
  await server.stop();
}
