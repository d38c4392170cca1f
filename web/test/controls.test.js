// The studio's controls do what they seem to.
import assert from 'node:assert/strict';
import { after, test } from 'node:test';
import { launch } from './browser.js';
import { creature, gate, scenario } from './fixtures.js';
import { button, gone, joinIn, pack, pauseAt, replay, retype, sees, studio, timeIn, until, visit } from './session.js';

const browser = await launch();
after(() => browser.close());

test('Space plays after a click, Esc takes back what was typed, errors name the field, and a reload keeps your player', async (t) => {
  const page = await visit(t, browser, await studio(pack(gate)), '#agent=guard');
  await page.getByLabel('Play as').selectOption('ann');
  await button(page, 'Hit').click();
  await sees(page, '#deeds', '1');
  await page.keyboard.press('Space');
  await sees(page, '#play[aria-label="Pause"]');
  await page.keyboard.press('Space');
  await sees(page, '#play[aria-label="Play"]');

  await page.getByRole('tab', { name: 'Params' }).click();
  await page.getByLabel('alarm_m').click();
  await page.keyboard.type('7');
  await page.keyboard.press('Escape');
  assert.equal(await page.getByLabel('alarm_m').inputValue(), '5');

  for (const [wrong, reason] of [['-5', 'Amount is -5; it must be from 0'], ['', /^Hit needs a value in the field Amount/]]) {
    await retype(page.getByLabel('Amount'), wrong);
    await button(page, 'Hit').click();
    await sees(page, '#error', reason);
  }
  await page.reload();
  await sees(page, '.agent[data-id="ann"]', 'playing');
  await sees(page, '#deeds', /^1$/);
});

test('a dead player is not playing, and its verbs are refused', async (t) => {
  const deadly = ['players.ann.max_hp=1', 'players.ann.at=[8, 0]', 'creatures.gatekeeper.ai.behavior_tree=melee_aggressive'];
  const page = await visit(t, browser, await studio(pack(gate), ...deadly.flatMap((path) => ['--set', path])), '#agent=guard&player=ann');
  await pauseAt(page, 10);
  await sees(page, '.agent[data-id="ann"] small', 'dead');
  await sees(page, '#player-hint', 'You are dead');
  await button(page, 'Hit').click();
  await sees(page, '#error', '“ann” is dead');
  await gone(page, '#deeds');
});

test('the end of a run shows its outcome and seed, and nothing is cut off', async (t) => {
  const page = await visit(t, browser, await studio('wyrm', '--seed', '7'), '#agent=wyrm');
  await page.getByLabel('Speed').selectOption('3600');
  await button(page, 'Play').click();
  await sees(page, '#notice', /The scenario has ended.*The seed is 7/);
  await sees(page, '#outcome', /^(Win|Loss) at .* The seed is 7\.$/);
  await sees(page, '#log', /damage \d+/);
  assert.ok(await page.locator('#log, #log span').evaluateAll((all) => all.every((part) => part.scrollWidth <= part.clientWidth)));
  const [shownPx, neededPx] = await page.locator('#speed').evaluate((select) => {
    const shown = select.offsetWidth;
    Object.assign(select.style, { width: 'max-content', minWidth: '0' });
    return [shown, select.offsetWidth];
  });
  assert.ok(shownPx >= neededPx, `${shownPx} px of ${neededPx}`);
  await button(page, 'Join').click();
  await sees(page, '#picking');
  await gone(page, '#outcome'); // they would share a place
  await page.keyboard.press('Escape');
  await sees(page, '#outcome');
});

test('a long id keeps its number in the list', async (t) => {
  const page = await visit(t, browser, await studio('battle'));
  await pauseAt(page, 5);
  const name = page.locator('.agent[data-id="levy_pikeman-12"] .name');
  assert.ok(await name.evaluate((whole) => whole.scrollWidth <= whole.clientWidth && whole.lastChild.textContent === '-12'));
});

test('a wildlife timeline marks dawn and dusk, and no calls', async (t) => {
  const page = await visit(t, browser, await studio('garden', '--set', 'dt_s=10'));
  await pauseAt(page, 86_000);
  for (const [event, tip] of [['dawn', /^3:\d\d:\d\d · dawn$/], ['dusk', /^22:\d\d:\d\d · dusk$/]]) {
    await page.locator(`#marks [data-event="${event}"]`).hover({ force: true });
    await sees(page, '#tip', tip);
  }
  assert.equal(await page.locator('#marks [data-event="call"]').count(), 0);
});

test('the bots can be held back from the start, and released', async (t) => {
  const page = await visit(t, browser, await studio('wyrm'), '#agent=tank-1');
  await button(page, 'Hold bots').click();
  await sees(page, '#headline', 'tank-1 is held back');
  await joinIn(page);
  await pauseAt(page, 20);
  assert.equal(await until(page, () => window.state.frame.figures.hp[window.state.places.get('wyrm')]), 100);
  await button(page, 'Release bots').click();
  await timeIn(page, 20.1, 20.1);
  const { events } = await replay(page);
  assert.equal(events.find((event) => event.agent === 'tank-1' && event.event === 'action').t, 20.1);
});

test('the log names the subject of a spoken line', async (t) => {
  const dir = pack({
    'troll.yaml': creature('troll', `stats: {max_hp: 100}
abilities: [{id: club, damage: 5}]
ai: {behavior_tree: melee_aggressive}
reactions: [{event: pull, steps: [{do: say, text: "Go home, {subject}."}]}]`),
    'bridge.yaml': scenario('spawns: [{creature: troll, at: [0, 0]}]\nplayers: [{id: ann, at: [5, 0]}]\n'),
  });
  const page = await visit(t, browser, await studio(dir), '#agent=troll');
  await pauseAt(page, 1);
  await sees(page, '#log', 'Go home, ann.');
});
