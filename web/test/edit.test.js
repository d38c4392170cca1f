// The editor on a pack that exists: proofs, refusals, comparisons, kept moments, forms, the map, and its guards.
import assert from 'node:assert/strict';
import { chmodSync } from 'node:fs';
import { join } from 'node:path';
import { after, test } from 'node:test';
import { instinct, isFirefox, launch } from './browser.js';
import { answer, carry, click, command, drop, field, filesOf, item, openFile, press, run, saved, set } from './editor.js';
import { creature, scenario } from './fixtures.js';
import { button, gone, pack, pauseAt, sees, serve, studio, timeIn, visit } from './session.js';

const browser = await launch();
after(() => browser.close());

const treeFile = 'behaviors/watch.yaml';
const shout = `    # Too near.
    - name: Shout
      sequence:
        - cond: enemy_in_range(self.alarm_m) # by sight
        - wait_s: 30
`;
const hurt = '    - {name: Hurt, sequence: [{cond: self.hp < 5}, {do: flee}]}\n';
const program = (id, rest) => `format: instinct/behavior\nid: ${id}\nvocabulary: combat\nkind: bt\n${rest}`;
const tree = program('watch', `params:\n  alarm_m: {default: 5, unit: m, min: 0}\nroot:\n  selector:\n${shout}${hurt}    - act: {do: idle}\n`);

/** Ann walks towards the guard from 20 m, at 1 m/s. */
const gate = {
  [treeFile]: tree,
  'behaviors/other.yaml': program('other', 'root:\n  selector:\n    - act: {do: idle}\n'),
  'creatures/base.yaml': creature('base', 'abstract: true\nstats: {max_hp: 300}\nabilities: [{id: club, damage: 5}]\nai: {behavior_tree: watch}'),
  'creatures/guard.yaml': creature('guard', 'extends: base\nname: <img src=x>\nplaces: {post: [2, 2]}'),
  'scenarios/gate.yaml': scenario(`size_m: [60, 60]
obstacles: [{at: [-10, 10], radius: 3}] # the well
spawns: [{creature: guard, at: [0, 0]}]
players: [{id: ann, at: [20, 0]}]
script: [{at_s: 0, do: move, by: ann, to: [1, 0], speed: 1}]
`),
};

async function editing(t, file = treeFile, files = gate) {
  const dir = pack(files);
  const page = await visit(t, browser, await studio(dir), `#edit=${file}`);
  await sees(page, '.tile');
  return { dir, page, text: (name = file) => filesOf(dir)[name] };
}

test('a place where a branch could never run is marked before the drop', async (t) => {
  const { dir, page, text } = await editing(t);
  for (const view of ['Diagram', 'Outline']) {
    await page.getByRole('tab', { name: view }).click();
    await carry(page, item(page, 'Shout'), item(page, 'self.hp < 5'));
    await sees(page, '.tile[data-after="dead"]', 'idle');
    await page.keyboard.press('Escape');
    await drop(page);
  }
  await carry(page, item(page, 'Shout'), item(page, 'idle'), [0.3, 0.9]);
  await sees(page, '#edit-tip', 'It could never run here.');
  assert.deepEqual(filesOf(dir), gate);
  await drop(page);
  assert.equal(text(), tree.replace(shout, '') + shout);
  await sees(page, '.tile.dead', 'Shout');

  assert.equal(await page.locator('#edit-form input').count(), 2, 'the form of a branch has its own keys, and not those of its children');
  await press(page, 'm', 'ArrowUp', 'Enter');
  assert.equal(text(), tree.replace(shout + hurt, hurt + shout));
  await click(page, 'idle');
  await press(page, 'm', ...Array(12).fill('ArrowUp'));
  await sees(page, '#edit-tip', 'keep another branch from running');
  await press(page, 'Escape', 'Control+z', 'Control+z');
  assert.deepEqual(filesOf(dir), gate);
});

test('a refused edit says why and shows its line, and a change on disk is kept', async (t) => {
  const { dir, page, text } = await editing(t);
  await click(page, 'wait_s');
  await set(page, 'wait_s', '-1');
  await sees(page, '#edit-refusal', /above 0.*watch.yaml:13.*wait_s: -1/s);
  assert.equal(text(), tree);
  await set(page, 'wait_s', '2, 4');
  assert.equal(text(), tree.replace('30', '[2, 4]'));

  await click(page, 'enemy_in_range');
  await set(page, 'cond', 'enemy_near');
  await button(page, 'Write it anyway').click();
  await sees(page, '.tile .badge.error');
  await sees(page, '#edit-stale');
  pack({ [treeFile]: tree.replace('Shout', 'Yell') }, dir);
  await sees(page, '.tile', 'Yell');
  await button(page, 'Undo').click();
  await sees(page, '#edit-refusal', 'has changed on disk');
  assert.equal(text(), tree.replace('Shout', 'Yell'));
  assert.ok(await button(page, 'Undo').isDisabled(), 'both edits of that file have left the history');
});

test('after a refusal a menu and a handle show what the file has, and Enter tries a text again', async (t) => {
  const file = 'scenarios/gate.yaml';
  const { dir, page, text } = await editing(t, file, { ...gate, [file]: gate[file].replace('id: ann,', 'id: ann, role: tank,') });
  chmodSync(join(dir, file), 0o444);
  await page.getByRole('tab', { name: 'Map' }).click();
  const handle = page.locator('.handle[aria-label="ann"]').first();
  await handle.focus();
  await press(page, 'Shift+ArrowRight');
  await sees(page, '#edit-refusal', 'read-only');
  await field(page, 'role').selectOption('melee');
  await saved(page);
  assert.equal(await field(page, 'role').inputValue(), 'tank');
  chmodSync(join(dir, file), 0o644);
  await handle.focus();
  await press(page, 'ArrowRight');
  assert.match(text(), /at: \[21, 0\]/);

  chmodSync(join(dir, file), 0o444);
  await field(page, 'at').fill('7, 7');
  await press(page, 'Enter');
  await sees(page, '#edit-refusal', 'read-only');
  chmodSync(join(dir, file), 0o644);
  await press(page, 'Enter');
  assert.match(text(), /at: \[7, 7\]/);
});

test('an edit is compared with the old file, and a moment is kept as a test', async (t) => {
  const { dir, page } = await editing(t);
  await pauseAt(page, 18);
  await click(page, 'enemy_in_range');
  await sees(page, '.readings', 'enemy_in_range(5) true');
  await click(page, 'alarm_m');
  await set(page, 'default', '12.05');
  await button(page, 'What changed?').click();
  await sees(page, '#edit-comparison', 'guard first decides otherwise at 0:08.0');
  await sees(page, '.sides > :first-child', /idle is running.*\(5\)/s);
  await sees(page, '.sides > :last-child', /\(12.05\)/);
  await timeIn(page, 8, 8);
  await sees(page, '.tile[data-status="running"]', 'Shout');

  await button(page, 'Watch').click();
  await button(page, 'Keep as test').filter({ visible: true }).click();
  await sees(page, '#notice', 'Kept “guard at 8s”');
  assert.match(run('test', join(dir, 'tests/moments.yaml')), /1 passed/);
});

test('keys alone copy a branch to another program, and extract a subtree', async (t) => {
  const dir = pack(gate);
  const page = await visit(t, browser, await studio(dir));
  await sees(page, '#edit-modes');
  await press(page, 'o');
  await answer(page, 'watch');
  await press(page, 'End', 'ArrowLeft', 'ArrowDown', 'Control+c', 's');
  await answer(page, 'shout');
  assert.equal(filesOf(dir)[treeFile], tree.replace(shout, '    # Too near.\n    - subtree: shout\n'));
  assert.match(filesOf(dir)['behaviors/shout.yaml'], /alarm_m: \{default: 5.*self.alarm_m\) # by sight/s);
  await press(page, 'o');
  await answer(page, 'other');
  await press(page, 'End', 'Control+v', 'Alt+ArrowUp');
  assert.equal(/selector:\n(.*idle\}\n)/s.exec(filesOf(dir)['behaviors/other.yaml'])[1], `${shout}    - act: {do: idle}\n`);
  run('lint', '--strict', dir);
});

test('what is cut or duplicated keeps its comments', async (t) => {
  const kick = (id) => `  # Rare.\n  - {id: ${id}, damage: 1.0} # low\n`;
  const own = creature('guard', `extends: base\nabilities:\n${kick('kick')}`);
  const { page, text } = await editing(t, treeFile, { ...gate, 'creatures/guard.yaml': own });
  await command(page, 'Shout', 'Control+x');
  assert.equal(text(), tree.replace(shout, ''));
  await command(page, 'idle', 'Control+v');
  assert.equal(text(), tree.replace(shout, '') + shout);
  await openFile(page, 'guard');
  await command(page, 'kick', 'Control+d');
  await command(page, 'club', 'Control+d');
  assert.equal(text('creatures/guard.yaml'), own.replace(kick('kick'), `  - {id: club_2, damage: 5}\n${kick('kick')}${kick('kick_2')}`));
});

test('a form marks what is inherited, and the map moves places', async (t) => {
  const { page, text } = await editing(t, 'creatures/guard.yaml');
  await sees(page, '.field[data-state="inherited"]', /max_hp.*from base.yaml/);
  assert.equal(await field(page, 'name').inputValue(), '<img src=x>');
  // The second text is typed while the first is being written.
  await field(page, 'max_hp').fill('50');
  await page.keyboard.press('Tab');
  await page.keyboard.type('2.5');
  await press(page, 'Enter');
  assert.equal(text(), `${gate['creatures/guard.yaml']}stats:\n  max_hp: 50\n  move_speed: 2.5\n`);
  await set(page, 'move_speed', '');
  await set(page, 'max_hp', '');
  assert.equal(text(), gate['creatures/guard.yaml']);
  await command(page, 'club', 'Enter');
  await set(page, 'damage', '9');
  assert.equal(text(), `${gate['creatures/guard.yaml']}abilities:\n  - id: club\n    damage: 9\n`);

  await page.getByRole('tab', { name: 'Map' }).click();
  await button(page, 'post').focus();
  await press(page, 'ArrowRight', 'Shift+ArrowUp');
  assert.match(text(), /post: \[3, 7\]/);
  await openFile(page, 'gate');
  await carry(page, page.locator('.handle[aria-label="obstacle"]'), page.locator('#map'), [0.5, 0.5]);
  await drop(page);
  await button(page, 'the radius of obstacle').focus();
  await press(page, 'ArrowLeft');
  assert.equal(text('scenarios/gate.yaml'), gate['scenarios/gate.yaml'].replace('[-10, 10], radius: 3', '[0, 0], radius: 2'));
});

test('a finding in a program is listed with a creature that runs it, but puts no badge on that', async (t) => {
  const { page } = await editing(t, 'creatures/guard.yaml', { ...gate, [treeFile]: tree.replace('params:\n', 'params:\n  spare: {default: 1}\n') });
  await sees(page, '#edit-findings span', /^behaviors\/watch.yaml:6: .*spare/);
  assert.equal(await page.locator('.tile .badge').count(), 0);
});

test('what is added among inherited items goes after them, and is then chosen', async (t) => {
  const own = creature('guard', 'extends: base\nabilities:\n  - {id: kick, damage: 2}\n  - {id: bite}\n  - {id: claw}');
  const { page, text } = await editing(t, 'creatures/guard.yaml', {
    ...gate, 'creatures/guard.yaml': own, 'creatures/base.yaml': gate['creatures/base.yaml'].replace('5}]', '5}, {id: kick, range: 2}]'),
  });
  for (const [id, keys] of [['bite', 'Alt+ArrowUp'], ['kick', 'Alt+ArrowDown']]) {
    await command(page, id, keys);
    assert.equal(text(), own);
  }
  await command(page, 'club', 'a', 'spit');
  assert.equal(await field(page, 'id').inputValue(), 'spit');
  assert.match(text(), /kick.*spit.*bite/s);
});

test('a tree of 500 nodes is shown and edited whole', async (t) => {
  const branch = (i) => `    - name: Branch ${i}\n      sequence:\n        - cond: bb.turn == ${i}\n        - wait_s: 1\n        - {set: turn, value: ${i + 1}}\n        - act: {do: idle}\n`;
  const big = program('watch', `root:\n  selector:\n${Array.from({ length: 100 }, (_, i) => branch(i)).join('')}`);
  const { page, text } = await editing(t, treeFile, { ...gate, [treeFile]: big });
  await press(page, 'v', 'End', 'ArrowLeft', 'Alt+ArrowUp');
  assert.equal(await page.locator('.box[data-type="node"]').count(), 501);
  assert.equal(text(), big.replace(branch(98) + branch(99), branch(99) + branch(98)));
});

test('a pack that was left with an error is mended in the page', async (t) => {
  const dir = pack({ ...gate, [treeFile]: `${tree.replace('do: flee', 'do: flea')}name: |\n  Two\n  lines\n` });
  const before = filesOf(dir);
  assert.throws(() => run('studio', dir, '--no-open'), /add --edit/);
  const page = await visit(t, browser, await serve(instinct(), ['studio', dir, '--edit', '--no-open']));
  await field(page, 'name').click();
  await set(page, 'id', '');
  await sees(page, '#edit-refusal', 'is required');
  assert.deepEqual(filesOf(dir), before);
  await page.locator('#edit-findings button', { hasText: 'flea' }).click();
  await button(page, 'Change kind').click();
  await answer(page, 'flee');
  await openFile(page, 'gate');
  await button(page, 'Put on stage').click();
  await sees(page, '#edit-file-list', 'on stage');
  assert.equal(filesOf(dir)[treeFile], before[treeFile].replace('flea', 'flee'));
});

test('a page whose editor cannot be fetched says so, and still watches', { skip: isFirefox && 'its driver may not hold back a request' }, async (t) => {
  const { page } = await editing(t);
  await page.route('**/js/edit/form.js', (route) => route.abort());
  await page.reload();
  await sees(page, '#error', 'The editor could not be loaded');
  await pauseAt(page, 1);
});

test('without the secret, or with --read-only, the page only watches', async (t) => {
  const dir = pack(gate);
  const server = await studio(dir);
  const { origin } = new URL(server.url);
  const page = await visit(t, browser, { ...server, url: `${origin}/edit/old/` }, `#edit=${treeFile}`);
  await sees(page, '#edit-modes button:disabled', 'Edit');
  await page.goto(origin);
  await pauseAt(page, 1);
  await gone(page, '#edit-modes');

  const readOnly = await serve(instinct(), ['studio', dir, '--read-only', '--no-open']);
  t.after(readOnly.stop);
  assert.equal(new URL(readOnly.url).pathname, '/');
  for (const base of [`${origin}/`, readOnly.url, readOnly.url + new URL(server.url).pathname.slice(1)]) {
    const data = { new: { kind: 'creature', id: 'stray', world: 'combat' } };
    assert.ok(!(await page.request.post(`${base}api/edit/edit`, { data })).ok());
  }
  await saved(page);
  assert.deepEqual(filesOf(dir), gate);
});

test('an error lies clear of the tools of the map, and Esc in the outline dismisses it', async (t) => {
  const { page } = await editing(t, 'scenarios/gate.yaml');
  await page.getByRole('tab', { name: 'Map' }).click();
  await click(page, 'ann');
  await press(page, '1');
  await sees(page, '#error', 'Join');
  const [tools, error] = await Promise.all(['#edit-tools', '#error'].map((id) => page.locator(id).boundingBox()));
  assert.ok(error.y >= tools.y + tools.height);
  await press(page, 'Escape');
  await gone(page, '#error');
});

test('the reason of a node, and its place in the file, are not cut off', async (t) => {
  const { page } = await editing(t);
  const cutOff = (selector) => page.locator(selector).evaluateAll((all) => all.filter((one) => one.scrollWidth > one.clientWidth).map((one) => one.textContent));
  await pauseAt(page, 20);
  await click(page, 'flee');
  await sees(page, '#edit-now', 'was not reached');
  assert.deepEqual(await cutOff('#edit-now > *'), []);
  await press(page, 'i');
  await sees(page, '#why-place', 'watch.yaml:');
  assert.deepEqual(await cutOff('#why-place'), []);
});
