// The studio, with a pointer.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { after, test } from 'node:test';
import { instinct, isFirefox, launch } from './browser.js';
import { brightness, labels, spot } from './canvas.js';
import { gate, guardTree, scenario } from './fixtures.js';
import { button, gone, line, pack, pauseAt, retype, sees, studio, timeIn, until, visit } from './session.js';

const browser = await launch();
after(() => browser.close());

async function atTheGate(t, files = gate) {
  const dir = pack(files);
  const page = await visit(t, browser, await studio(dir), '#agent=guard');
  await pauseAt(page, 1);
  return { page, dir };
}

test('a boss shows its tree, values and reasons', async (t) => {
  const page = await visit(t, browser, await studio('raid'));
  await sees(page, '#empty', 'Nothing is selected');
  await pauseAt(page, 125);
  const row = await page.getByRole('option', { name: 'regent' }).boundingBox();
  await page.mouse.click(row.x + 50, row.y + 10); // Firefox's driver would first scroll, which gives the row another agent
  assert.equal(new URL(page.url()).hash, '#agent=regent');
  await sees(page, '#panels [aria-label="Threat"] .marked', 'tank-');
  await sees(page, '#panels [aria-label="Cooldowns"]', 'maul');
  await sees(page, '#panels', 'phase');
  await sees(page, '#log li', /\d:\d\d/);
  await sees(page, '.line[data-status="failure"]', /self\.hp \(\d+\) <= 0/);
  assert.equal(await line(page, 'Death Handler').getByRole('img').getAttribute('aria-label'), 'failed');
  assert.ok((await labels(page)).includes('leash 45 m'));

  await line(page, 'Death Handler').click();
  await sees(page, '#why-title', 'Why not');
  await page.locator('#reasons button', { hasText: 'self.hp' }).click();
  await sees(page, '.line[aria-selected="true"]', 'self.hp');

  await page.getByRole('tab', { name: 'Diagram' }).click();
  await sees(page, '.graph .chosen[data-status="failure"]', 'self.hp');
  await page.locator('.graph .node', { hasText: 'Transition Sequence' }).click();
  await sees(page, '#headline', 'Transition Sequence was not reached');
  await button(page, 'Back to its activity').click();
  await page.waitForFunction(() => {
    const running = [...document.querySelectorAll('.graph .node[data-status="running"]')].at(-1);
    const { x, y, width, height } = running.getBoundingClientRect();
    return running.contains(document.elementFromPoint(x + width / 2, y + height / 2));
  });

  await page.reload();
  await sees(page, '#who-id', 'regent');
  await page.evaluate(() => { location.hash = 'agent=nobody'; });
  await sees(page, '#empty', 'nobody is not here');
});

test('time plays, steps and is dragged backwards, and a breakpoint stops it', async (t) => {
  const page = await visit(t, browser, await studio('hounds'), '#agent=scout');
  await pauseAt(page, 0);
  await button(page, 'Step forward').click();
  await sees(page, '#now', '0:00.1');
  await button(page, 'Step back').click();
  await sees(page, '#now', '0:00.0');

  await line(page, 'move_to_target').locator('.gutter').click();
  await sees(page, '#break[aria-pressed="true"]');
  await page.getByLabel('Speed').selectOption('60');
  await button(page, 'Play').click();
  await sees(page, '#notice', 'move_to_target');
  await sees(page, '.line.broken[data-status="running"]');
  await sees(page, '#play[aria-label="Play"]');
  await button(page, 'Breakpoint').click();
  await gone(page, '.line.broken');
  await button(page, 'Play').click();
  await timeIn(page, 24.8, 25);

  const box = await page.getByRole('slider').boundingBox();
  await page.mouse.move(box.x + box.width - 2, box.y + 25);
  await page.mouse.down();
  await page.mouse.move(box.x + box.width * 0.2, box.y + 25, { steps: 8 });
  await page.mouse.up();
  await timeIn(page, 4.8, 5.2);
  await sees(page, '#panels [aria-label="Threat"]', 'walker');
  await page.locator('#marks [data-event="evade"]').first().hover({ force: true });
  await sees(page, '#tip', 'evade');
});

test('the map selects, pans, zooms, fits and follows', async (t) => {
  const { page } = await atTheGate(t);
  await page.keyboard.press('Escape');
  await sees(page, '#empty', 'Nothing is selected');
  await button(page, 'Fit').click();
  const home = await spot(page, 'gatekeeper');
  await page.mouse.move(300, 100);
  await page.mouse.down();
  await page.mouse.move(350, 130, { steps: 3 });
  await page.mouse.up();
  await spot(page, 'gatekeeper', ({ x, y }) => Math.hypot(x - home.x - 50, y - home.y - 30) < 2);
  await page.mouse.wheel(0, 300);
  await spot(page, 'gatekeeper', ({ x }) => x < home.x + 40);
  await button(page, 'Fit').click();
  await spot(page, 'gatekeeper', ({ x }) => Math.abs(x - home.x) < 2);
  await page.mouse.click(home.x, home.y);
  await sees(page, '#who-id', 'guard');
  await button(page, 'Follow').click();
  await spot(page, 'gatekeeper', ({ offCentre }) => offCentre < 4);
});

test('a player fights, a param changes, and the export plays the same', async (t) => {
  const { page, dir } = await atTheGate(t);
  await page.getByRole('tab', { name: 'Params' }).click();
  const alarm = page.getByLabel('alarm_m');
  for (const [wrong, reason] of [['500', '100'], ['far', 'takes a value like 5']]) {
    await retype(alarm, wrong);
    await alarm.press('Enter');
    await sees(page, '#error', reason);
    assert.equal(await alarm.inputValue(), '5');
  }
  await retype(alarm, '0.5');
  await alarm.press('Enter');
  await sees(page, '.param.tuned', 'alarm_m');
  await gone(page, '#error');

  await page.getByLabel('Play as').selectOption('ann');
  await retype(page.getByLabel('Amount'), '250');
  await button(page, 'Hit').click();
  await sees(page, '#who-kind', '75% health');
  await button(page, 'Join').click();
  await page.locator('#map').click({ position: { x: 100, y: 100 } });
  await sees(page, '.agent[data-id="you"] small', 'playing');
  await button(page, 'Taunt').click();
  await sees(page, '#panels [aria-label="Threat"] .marked', 'you');
  await page.locator('#map').click({ button: 'right', position: { x: 200, y: 200 } });
  await sees(page, '#deeds', '5');
  await sees(page, '#marks [data-event="deed"]');

  const [download] = await Promise.all([page.waitForEvent('download'), page.getByRole('link', { name: 'Export' }).click()]);
  const saved = join(dir, 'scenarios', 'exported.yaml');
  await download.saveAs(saved);
  assert.match(readFileSync(saved, 'utf8'), /taunt[^]*move[^]*alarm_m: 0\.5/);
  pack({ 'scenarios/exported.yaml': `${readFileSync(saved, 'utf8')}expect: [{event: damage, agent: ann, amount: 250}, {event: target, agent: guard, target: you}]\n` }, dir);
  execFileSync(instinct(), ['run', saved]);
});

test('a saved file reloads, and its findings show in place', async (t) => {
  const { page, dir } = await atTheGate(t);
  const save = (from, to) => pack({ 'behaviors/gate_guard.yaml': guardTree.replace(from, to) }, dir);
  save('Shout', 'Bellow');
  await sees(page, '.line', 'Bellow');
  await sees(page, '.line', /\(false\) failed · in enemy_in_range\(self.alarm_m\) && /);
  await sees(page, '.line', /self.hp \(1000\) <= 0 failed$/);

  save('enemy_in_range', 'enemy_in_rang');
  await sees(page, '#stale', 'last version');
  await sees(page, '#finding-list code', 'gate_guard.yaml:12:17');
  assert.match(await page.locator('#finding-list pre').first().textContent(), /^12 │ {9}- cond: enemy_in_rang.*\n {3}│ {9}- cond: \^$/);
  assert.match(await page.locator('.line:has(.badge.error)').textContent(), /enemy_in_range/);
  await sees(page, '.line', 'Bellow');

  save('!has_valid_target', 'self.hp > 5 && self.hp < 2');
  await gone(page, '#stale');
  await page.locator('.line:has(.badge.warning)').first().click();
  await sees(page, '#node-findings li');
  await page.getByRole('button', { name: 'warning' }).click();
  await sees(page, '#finding-list pre', 'self.hp < 2');
});

test('hostile names stay text', async (t) => {
  const hostile = '<img src=x onerror=alert(1)></text><script>alert(2)</script>&amp;';
  const quoted = JSON.stringify(hostile);
  const { page, dir } = await atTheGate(t, {
    ...gate,
    'behaviors/gate_guard.yaml': guardTree.replace('Shout', quoted).replace('How near is too near.', quoted).replace('default: 5', 'default: 50')
      .replace('- wait_s: 30', `- act: {do: boss_dialogue, text: ${quoted}}`),
    'scenarios/gate.yaml': `${gate['scenarios/gate.yaml']}name: ${quoted}\n`,
  });
  await line(page, hostile).click();
  for (const place of ['#title', '.line b', '#headline', '#log']) await sees(page, place, hostile);
  await page.getByRole('tab', { name: 'Params' }).click();
  await sees(page, '.param', hostile);
  await page.getByRole('tab', { name: 'Diagram' }).click();
  await sees(page, '.graph text', '<img');
  pack({ 'behaviors/gate_guard.yaml': `${guardTree}${quoted}: 1\n` }, dir);
  await sees(page, '#finding-list pre', hostile);
  assert.equal(await page.locator('body :is(img[src="x"], script)').count(), 0);
});

test('the marsh shows rain, water, the season and a chase', async (t) => {
  const page = await visit(t, browser, await studio('marsh'), '', { colorScheme: 'light' });
  const bluePixels = () => page.evaluate(async () => {
    await new Promise(requestAnimationFrame);
    const map = document.getElementById('map');
    const { data } = map.getContext('2d').getImageData(0, 0, map.width, map.height);
    return data.filter((red, i) => i % 4 === 0 && data[i + 2] > red + 35).length / (map.width * map.height);
  });
  await pauseAt(page, 200);
  await sees(page, '#sky', /autumn$/);
  assert.ok(await bluePixels() > 0.04, 'the mere is drawn to its size');
  let seconds = 400;
  do await pauseAt(page, seconds += 10); while (seconds < 1190 && await until(page, () => String(window.state.frame.chases?.length ?? 0)) === '0');
  await sees(page, '#sky', 'rain');
  assert.equal(await until(page, () => window.state.roster.ids[window.state.frame.chases[0].hunter]), 'stoat');
});

test('wildlife has night and day, needs, a machine, and things to offer', async (t) => {
  const page = await visit(t, browser, await studio('garden'), '#agent=hedgehog', { colorScheme: 'light' });
  await pauseAt(page, 600);
  await sees(page, '#sky', 'night');
  assert.ok(await brightness(page) < 90);
  await sees(page, '#legend', 'water');
  await sees(page, '#panels [aria-label="Needs"]', 'hunger');
  await sees(page, '#tab-outline', 'Machine');
  await line(page, /^sleep/).locator('.gutter').click();
  await sees(page, '#headline', 'the machine is in forage');
  await sees(page, '.line.broken');
  await page.getByLabel('Speed').selectOption('3600');
  await button(page, 'Play').click();
  await sees(page, '#notice', 'sleep');
  await sees(page, '#who-state', 'sleep');

  await pauseAt(page, 8 * 3600);
  await sees(page, '#sky', 'day');
  assert.ok(await brightness(page) > 200);
  await page.getByRole('option', { name: /^visitor/ }).click();
  await button(page, 'Take over').click();
  await page.getByLabel('Find an agent').fill('sciurus');
  await page.getByRole('option', { name: 'squirrel' }).click();
  await page.getByLabel('Item').fill('nut');
  await button(page, 'Offer').click();
  await button(page, 'Touch').click();
  await sees(page, '#deeds', '2');
  assert.match(await (await page.request.get(new URL('api/export', page.url()).href)).text(), /at_s: 2880\d[^]*nut[^]*touch/);
});

test('5,000 creatures are drawn and play, and the list has few rows', async (t) => {
  const page = await visit(t, browser, await studio(pack({
    'scenarios/crowd.yaml': scenario('size_m: [600, 400]\nspawns: [{creature: lantern_moth, id: moth, count: 5000}]\n'),
  })));
  await sees(page, '#agent-count', '5,000');
  await spot(page, 'lantern_moth', ({ count }) => count > 10_000);
  assert.ok(await page.locator('.agent').count() < 40);
  await page.getByLabel('Find an agent').fill('moth-499');
  await sees(page, '#agent-count', '11 of 5,000');
  await page.getByRole('option', { name: 'moth-4999' }).click();
  await sees(page, '.line[data-status]');
  await page.getByLabel('Find an agent').fill('wolf');
  await sees(page, '#no-match');

  await page.request.post(new URL('api/command', page.url()).href, { data: { do: 'play' } });
  await until(page, () => window.state.frame.playback.playing);
  t.diagnostic(await page.evaluate(async () => {
    const [beganMs, beganS] = [performance.now(), window.state.frame.t];
    let drawn = 0;
    for (; window.state.frame.t < beganS + 2; drawn++) await new Promise(requestAnimationFrame);
    return `${Math.round(1000 * drawn / (performance.now() - beganMs))} frames a second`;
  }));
});

test('figures glide between frames, and jump when time goes back', async (t) => {
  const page = await visit(t, browser, await studio('hounds'));
  const [early, late, arrived, rewound] = await page.evaluate(async () => {
    const motion = new (await import('./js/map/motion.js')).Motion();
    const frame = (seconds, x, nowMs) => motion.aim({ t: seconds, figures: { x: [x], y: [0] } }, { token: 'a' }, nowMs);
    const at = (nowMs) => (motion.advance(nowMs), motion.x[0]);
    frame(0, 0, 0);
    frame(0.1, 10, 100);
    const places = [at(130), at(180), at(400)];
    frame(0, 0, 500);
    return [...places, at(500)];
  });
  assert.ok(early > 0 && early < late && late < 10, `${early}, ${late}`);
  assert.deepEqual([arrived, rewound], [10, 0]);
});

test('the theme follows the system until it is switched', { skip: isFirefox && 'its driver cannot set the system’s theme' }, async (t) => {
  const page = await visit(t, browser, await studio('hounds'), '', { colorScheme: 'dark' });
  assert.ok(await brightness(page) < 50);
  await page.emulateMedia({ colorScheme: 'light' });
  await button(page, 'Dark theme').waitFor();
  assert.ok(await brightness(page) > 200);
  await button(page, 'Dark theme').click();
  await page.reload();
  await sees(page, 'html[data-theme="dark"]');
  assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth && document.documentElement.scrollHeight <= innerHeight));
});

test('a lost connection is shown, and mends', async (t) => {
  const first = await studio('hounds');
  const page = await visit(t, browser, first);
  await first.stop();
  await sees(page, '#lost', 'The connection is lost');
  t.after((await studio('raid', '--listen', new URL(first.url).host)).stop);
  await sees(page, '#title', 'The Saltworks');
  await gone(page, '#lost');
});
