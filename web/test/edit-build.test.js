// Whole packs, built from an empty folder with nothing but the page.
import assert from 'node:assert/strict';
import { join } from 'node:path';
import { after, test } from 'node:test';
import { folder, launch } from './browser.js';
import { addKey, answer, carry, click, command, drop, field, filesOf, item, press, run, saved, set } from './editor.js';
import { button, pauseAt, sees, studio, timeIn, until, visit } from './session.js';

const browser = await launch();
after(() => browser.close());

async function newFile(page, kind, id) {
  await button(page, 'New').click();
  await answer(page, kind, id);
  await sees(page, '#edit-file', id);
}

/** Drags a tool onto the map, and answers what it asks. */
async function place(page, tool, shares, ...answers) {
  await carry(page, button(page, tool), page.locator('#map'), shares);
  await drop(page);
  await answer(page, ...answers);
}

/** Waits until the stage plays the files as they are saved, with so many agents. */
async function playsWith(page, count) {
  await until(page, (n) => window.state.roster.ids.length >= n && !window.state.scene.stale, count);
  await sees(page, '#findings-toggle', 'No findings');
}

const eventsOf = (scenario) => run('run', scenario, '--events', '-').trim().split('\n').map((line) => JSON.parse(line));

test('a guard with a flee branch', async (t) => {
  const dir = folder();
  const page = await visit(t, browser, await studio(dir));
  await sees(page, '#edit-welcome');
  assert.deepEqual(filesOf(dir), {});

  await newFile(page, 'combat tree', 'guard');
  await command(page, 'idle', 'Shift+A', 'sequence');
  await set(page, 'name', 'Flee');
  await command(page, 'Flee', 'a', 'cond');
  await page.keyboard.type('has_valid_target && self.hp_perc');
  await sees(page, '#completions [aria-selected="true"]', 'self.hp_percent');
  await press(page, 'Tab');
  await page.keyboard.type(' < 40');
  await press(page, 'Enter', 'Escape', 'a');
  await answer(page, 'flee');
  await command(page, 'idle', 'c', 'melee_aggressive');

  await newFile(page, 'combat creature', 'gate_guard');
  await set(page, 'max_hp', '600');
  await set(page, 'behavior_tree', 'guard');

  await newFile(page, 'combat scenario', 'gate');
  await place(page, 'Spawn', [0.55, 0.5], ''); // the pack's own creature is offered first
  await place(page, 'Player', [0.4, 0.5], 'ann');
  await addKey(page, 'ann', 'role');
  await field(page, 'role').selectOption('melee');
  await saved(page);
  await playsWith(page, 2);
  assert.equal(await timeIn(page, 0, Infinity), 0, 'laying out a stage leaves everyone at the start');

  assert.equal(filesOf(dir)['behaviors/guard.yaml'], `format: instinct/behavior
schema_version: 1
id: guard
vocabulary: combat
kind: bt
root:
  selector:
    - name: Flee
      sequence:
        - cond: has_valid_target && self.hp_percent < 40
        - act: {do: flee}
    - subtree: melee_aggressive
`);
  run('lint', '--strict', dir);
  const flight = eventsOf(join(dir, 'scenarios/gate.yaml')).find(({ agent, name }) => agent === 'gate_guard' && name === 'flee');
  assert.ok(flight.t > 1);
  await press(page, 'Escape', 'o');
  await answer(page, 'guard');
  await pauseAt(page, 0);
  await pauseAt(page, flight.t);
  await sees(page, '.tile[data-status="running"]', 'flee');
});

test('a boss with two phases and a reaction', async (t) => {
  const dir = folder();
  const page = await visit(t, browser, await studio(dir));
  await page.getByRole('button', { name: 'New creature' }).click();
  await answer(page, 'combat', 'ogre');
  await set(page, 'max_hp', '1500');
  await set(page, 'behavior_tree', 'boss_phased');
  await command(page, 'abilities', 'a', 'stomp');
  for (const [key, text] of [['damage', '20, 30'], ['radius', '8']]) {
    await addKey(page, 'stomp', key);
    await page.keyboard.type(text);
    await press(page, 'Enter');
  }
  await command(page, 'phases', 'a', 'calm');
  await command(page, 'calm', 'a', 'furious');
  await addKey(page, 'furious', 'trigger');
  await set(page, 'hp_percent', '50');
  await command(page, 'reactions', 'a', 'phase');
  await addKey(page, 'phase', 'name');
  await set(page, 'name', 'furious');
  await command(page, 'name: furious', 'a', 'say');
  await page.keyboard.type('Now I am cross: run!');
  await press(page, 'Enter', 'Escape', 'a');
  await answer(page, 'cast');
  await page.locator('#completions [role="option"]', { hasText: 'stomp' }).click();
  await sees(page, '.tile', 'cast(ability: stomp)');

  await newFile(page, 'combat scenario', 'lair');
  await place(page, 'Spawn', [0.6, 0.5], 'ogre');
  await place(page, 'Route point', [0.65, 0.4]);
  await place(page, 'Place', [0.7, 0.7], 'den');
  await place(page, 'Wall', [0.5, 0.85]);
  await place(page, 'Player', [0.4, 0.5], 'tank');
  assert.deepEqual(await page.locator('#edit-form h3').allTextContents(), [], 'a player with no program has no params');
  await addKey(page, 'tank', 'role');
  await field(page, 'role').selectOption('tank');
  await saved(page);
  await playsWith(page, 2);

  run('lint', '--strict', dir);
  const events = eventsOf(join(dir, 'scenarios/lair.yaml'));
  assert.deepEqual(events.filter(({ event }) => event === 'phase').map(({ name }) => name).slice(-1), ['furious']);
  const cry = events.find(({ text }) => text === 'Now I am cross: run!');
  assert.ok(events.some(({ event, ability, t: at }) => event === 'damage' && ability === 'stomp' && at >= cry.t));
  await pauseAt(page, 0);
  await pauseAt(page, cry.t);
  await click(page, 'ogre');
  await page.getByLabel('The agent whose values are shown').selectOption('ogre');
  await button(page, 'Watch').click();
  await sees(page, '#log', 'Now I am cross');
});

test('a state machine, with a transition drawn in the diagram', async (t) => {
  const dir = folder();
  const page = await visit(t, browser, await studio(dir));
  await newFile(page, 'wildlife state machine', 'basker');
  await page.getByRole('tab', { name: 'Diagram' }).click();
  await command(page, 'idle', 'a', 'roam');
  await press(page, 'ArrowRight', 'c');
  await answer(page, 'wander');
  await carry(page, page.locator('.port[data-from="idle"]'), item(page, 'roam'));
  await drop(page);
  await sees(page, '#edit-inspector h2', 'idle → roam');
  await page.keyboard.type('is_day');
  await press(page, 'Enter');
  await set(page, 'priority', '2');
  await command(page, 'roam', 't', 'idle');
  await set(page, 'when', '!is_day');
  await command(page, 'wander', 'w', 'timeout_s');
  await click(page, 'idle');
  await set(page, 'name', 'doze');
  assert.equal(filesOf(dir)['behaviors/basker.yaml'].split('kind: fsm\n')[1], `initial: doze
states:
  doze: {action: {do: idle}}
  roam:
    tree:
      timeout_s: 1
      child: {do: wander}
transitions:
  - {from: doze, to: roam, when: is_day, priority: 2}
  - {from: roam, to: doze, when: "!is_day"}
`);
  run('lint', '--strict', dir);
  await newFile(page, 'parus-major', 'my-tit');
  await sees(page, '#edit-inspector .chip', 'species');
  run('run', join(dir, await page.locator('#edit-file').textContent()), '--duration', '10s');
});

test('the first param of a program is added, and asks for its default', async (t) => {
  const dir = folder();
  const page = await visit(t, browser, await studio(dir));
  await newFile(page, 'combat tree', 'guard');
  await command(page, 'params', 'a', 'alarm_m');
  await page.keyboard.type('30');
  await press(page, 'Enter');
  assert.match(filesOf(dir)['behaviors/guard.yaml'], /\nparams:\n {2}alarm_m:\n {4}default: 30\n/);
});

test('each list of each kind of new file takes its first entry', async (t) => {
  const page = await visit(t, browser, await studio(folder()));
  const kinds = ['combat tree', 'wildlife state machine', 'combat creature', 'wildlife species', 'combat scenario', 'wildlife scenario'];
  for (const kind of kinds) {
    await newFile(page, kind, kind.replaceAll(' ', '-'));
    const lists = await page.locator('#edit-outline .tile[data-type="group"]').evaluateAll((tiles) => tiles.map(({ dataset }) => dataset.id));
    assert.ok(lists.length > 0, kind);
    for (const list of lists) {
      const entries = page.locator(`#edit-outline .tile[data-type="entry"][data-id^='${list.slice(0, -1)},']`);
      const before = await entries.count();
      await page.locator(`#edit-outline .tile[data-id='${list}'] b`).click();
      await press(page, 'a');
      // Whatever is asked gets the first offer, or else a name.
      const outcome = entries.nth(before).or(page.locator('#palette')).or(page.getByText('Not done.'));
      for (await outcome.first().waitFor(); await page.locator('#palette').isVisible(); await outcome.first().waitFor()) {
        await (await page.locator('#palette [role="option"]').count() > 0 ? press(page, 'Enter') : answer(page, 'some_name'));
      }
      assert.equal(await entries.count(), before + 1, `${kind} ${list}: ${await page.locator('#edit-foot').textContent()}`);
    }
  }
});

test('a new species has no findings, and a question without offers says what it asks for', async (t) => {
  const dir = folder();
  const page = await visit(t, browser, await studio(dir));
  await newFile(page, 'wildlife species', 'hare');
  await newFile(page, 'wildlife scenario', 'field');
  await place(page, 'Spawn', [0.5, 0.5], 'hare');
  await playsWith(page, 1);
  await place(page, 'Resource', [0.6, 0.6]);
  await sees(page, '#palette .about', 'as species and programs name it');
  await answer(page, 'seed');
  assert.match(filesOf(dir)['scenarios/field.yaml'], /resources:\n {2}- \{tag: seed, at: /);
});
