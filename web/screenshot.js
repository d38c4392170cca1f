// Takes the README's pictures: the raid's boss in the middle of the fight, and what an edit has changed.
import { join } from 'node:path';
import { launch, root } from './test/browser.js';
import { labels } from './test/canvas.js';
import { click, item, run, set } from './test/editor.js';
import { button, open, pack, pauseAt, sees, studio, until } from './test/session.js';

const browser = await launch();
const server = await studio('raid');
const copies = { behaviors: ['melee_aggressive', 'boss_phased', 'ranged_kite'], creatures: ['belfry_guard', 'belfry_sworn', 'belfry_archer', 'belfry_cantor', 'drowned_sexton'], scenarios: ['dungeon'] };
const editor = await studio(pack(Object.fromEntries(Object.entries(copies).flatMap(([dir, ids]) => ids.map((id) => [`${dir}/${id}.yaml`, run('show', id)])))));
try {
  const { page } = await open(browser, `${server.url}#agent=regent`, { colorScheme: 'dark', viewport: { width: 1440, height: 860 } });
  await pauseAt(page, 240);
  // The first moment of the second phase at which ground is marked.
  for (let seconds = 135; await until(page, () => String(window.state.frame.areas?.length ?? 0)) === '0'; seconds++) await pauseAt(page, seconds);
  await page.keyboard.press('f');
  await sees(page, '#reasons button');
  await labels(page);
  await page.screenshot({ path: join(root, 'docs/images/studio.png') });

  const { page: edited } = await open(browser, `${editor.url}#edit=behaviors/melee_aggressive.yaml`, { colorScheme: 'dark' });
  await sees(edited, '.tile');
  await pauseAt(edited, 14);
  await edited.keyboard.press('f');
  for (const name of ['params', 'Death Handler', 'Flee Behavior', 'Conditional Ability']) await item(edited, name).locator('.twist').click();
  await click(edited, 'distance_to_spawn');
  await set(edited, 'cond', 'distance_to_spawn > self.leash_range / 16');
  await button(edited, 'What changed?').click();
  await sees(edited, '.sides');
  await sees(edited, '.tile[data-status="success"]', 'reset_to_spawn');
  await sees(edited, '.readings span');
  await labels(edited);
  await edited.screenshot({ path: join(root, 'docs/images/editor.png') });
} finally {
  await browser.close();
  await Promise.all([server.stop(), editor.stop()]);
}
