// Seeded random edits of hand-written files, each of which undo must take back to the byte.
import assert from 'node:assert/strict';
import { after, test } from 'node:test';
import { launch } from './browser.js';
import { filesOf, openFile } from './editor.js';
import { pack, sees, studio, visit } from './session.js';

const browser = await launch();
after(() => browser.close());

const files = {
  'behaviors/watch.yaml': `# The night watch.
format: instinct/behavior
id:   watch      # spaced by hand
vocabulary: 'combat'
kind: bt

params:
  alarm_m: {default: 5.0, unit: m}   # a trailing zero

root:
  selector:
  # The list is not indented.
  - name: "Shout"
    sequence:
        - cond: enemy_in_range(self.alarm_m) # by sight
        # A pause for breath.
        - wait_s: [1, 2]

  - cooldown_s: 3 # not too often
    child: {sequence: [{cond: has_valid_target}, {do: flee}]}
  - random_selector:
      # Mostly it stands.
      - weight: 3
        child:
          do: idle # and yawns
      - {weight: 1, child: {act: {do: patrol}}}
  - inverter:
      cond: >-
        self.hp >
        10
# The end.
`,
  'behaviors/post.json': `// A machine, with tabs and Windows line ends.
{
\t"format": "instinct/behavior", "id": "post", "vocabulary": "combat", "kind": "fsm",
\t"initial": "stand", /* at first */
\t"states": {
\t\t"stand": {"action": {"do": "idle"}}, // bored
\t\t"fight": {"tree": {"selector": [
\t\t\t// Run when hurt.
\t\t\t{"sequence": [{"cond": "self.hp < 5"}, {"do": "flee"}]},
\t\t\t{"do": "move_to_target"}, // or close in
\t\t]}},
\t},
\t"transitions": [
\t\t{"from": "stand", "to": "fight", "when": "has_valid_target"}, // at once
\t\t{"from": "fight", "to": "stand", "after": "failure"}
\t]
}`.replaceAll('\n', '\r\n'),
  'creatures/keeper.yaml': `\ufeff---
format: instinct/creature # with a byte-order mark
id: keeper
abilities:
    - {id: club,  damage: [1, 2]}  # blunt
    # Rare.
    - id: kick
      damage: 3
reactions:
    - event: pull
      steps:
          # First the warning, «in full».
          - {do: say, text: 'It''s closed.'}
          - wait_s: 1 # a beat
          - repeat: 2
            child: {do: cast, ability: kick}
ai: {behavior_tree: watch}`,
};

/** Numbers below a limit, from a linear congruential generator. */
const seeded = (seed) => (limit) => {
  seed = (Math.imul(seed, 1664525) + 1013904223) >>> 0;
  return (seed >>> 8) % limit;
};

const branches = ['sequence', 'selector', 'steps', 'parallel', 'inverter', 'cooldown_s', 'random_selector', 'utility_selector'];
const leaves = ['idle', 'wait_s', 'has_owner', 'flee', 'cond'];

/** The keys of each command, what its palette may be answered, and whether it must keep every comment. A copy also adds some. */
const commands = [
  ['a', [...leaves, ...branches], true], ['Shift+A', leaves, true], ['w', branches, true], ['c', branches], ['Shift+W'], ['Delete'], ['Control+x'], ['Control+v', null, 'and adds'],
  ['Control+d', null, 'and adds'], ['Alt+ArrowUp', null, true], ['Alt+ArrowDown', null, true], ['Alt+ArrowLeft'], ['Alt+ArrowRight'], ['m'], ['Enter', null, true],
];

const comments = (snapshot) => Object.values(snapshot).join('\n').match(/(# |\/\/ |\/\* )[^\r\n]*/g).map((comment) => comment.trim()).sort();

/**
 * Runs in the page, since a round trip for each key would take minutes. It chooses an item, presses keys, and
 * answers a palette or a field. It returns the item's path, any refusal, and the leaves before and after.
 */
async function act({ draw, keys, text }) {
  const settle = async () => {
    do await new Promise((resolve) => { setTimeout(resolve); }); while (document.body.dataset.saving);
  };
  const hit = (chord) => {
    const parts = chord.split('+');
    const held = { ctrlKey: parts.includes('Control'), altKey: parts.includes('Alt'), shiftKey: parts.includes('Shift') };
    document.activeElement.dispatchEvent(new KeyboardEvent('keydown', { key: parts.at(-1), ...held, bubbles: true, cancelable: true }));
    return settle();
  };
  const tiles = document.querySelectorAll('.tile:is([data-type="node"], [data-type="hole"], [data-family="transition"])');
  const tile = tiles[draw % tiles.length];
  for (const type of ['pointerdown', 'pointerup']) tile?.dispatchEvent(new PointerEvent(type, { bubbles: true }));
  const work = () => [...document.querySelectorAll('.tile:is([data-family="work"], [data-family="test"])')].map(({ title }) => title).sort();
  const workBefore = work();
  for (const chord of keys) await hit(chord);
  for (let asked = 0; asked < 2 && document.activeElement.matches('#palette input'); asked++) {
    document.activeElement.value = text;
    document.activeElement.dispatchEvent(new Event('input'));
    await hit('Enter');
  }
  if (keys[0] === 'Enter' && document.activeElement.matches('input:not([type]), textarea')) {
    document.activeElement.value = String(2 + draw % 7);
    await hit('Enter');
  }
  const refusal = document.querySelector('#edit-refusal:not([hidden])')?.textContent ?? '';
  if (!document.activeElement.matches('#edit-outline')) await hit('Escape');
  return { path: tile?.dataset.id, refusal, workBefore, workAfter: work() };
}

test('200 random edits, all undone, give back the same bytes', async (t) => {
  const dir = pack({ ...files, 'scenarios/empty.yaml': 'format: instinct/scenario\nworld: combat\nduration_s: 1\n' });
  const page = await visit(t, browser, await studio(dir), '#edit=behaviors/watch.yaml', { viewport: { width: 1000, height: 400 } });
  const random = seeded(Number(process.env.EDIT_SEED ?? 1));
  const history = [filesOf(dir)];
  await sees(page, '.tile');
  for (let turn = 0; history.length <= 200; turn++) {
    assert.ok(turn < 800, 'too few commands change a file');
    if (turn % 25 === 0) await openFile(page, ['watch', 'post', 'keeper'][turn / 25 % 3]);
    const [first, answers, keepsComments] = commands[random(commands.length)];
    const keys = first === 'm' ? [first, ...Array(1 + random(3)).fill(random(2) ? 'ArrowUp' : 'ArrowDown'), 'Enter'] : [first];
    const { path, refusal, workBefore, workAfter } = await page.evaluate(act, { draw: random(1000), keys, text: (answers ?? leaves)[random((answers ?? leaves).length)] });
    const [before, now] = [history.at(-1), filesOf(dir)];
    const context = `${keys} on ${path} in\n${Object.values(before).join('\n')}`;
    // A move into brackets may be refused for the sake of its comments. No other edit should be beyond the patcher.
    assert.doesNotMatch(refusal, /cannot edit(?!.*comments would be lost)|no longer/i, `${refusal}\n${context}`);
    if (/^(w|m|Shift\+W|Alt.*)$/.test(first)) assert.deepEqual(workAfter, workBefore, context);
    if (keepsComments === true) assert.deepEqual(comments(now), comments(before), context);
    if (keepsComments) assert.deepEqual(comments(before).filter((comment) => !comments(now).includes(comment)), [], context);
    if (JSON.stringify(now) !== JSON.stringify(before)) history.push(now);
  }
  for (const earlier of history.slice(0, -1).reverse()) {
    await page.evaluate(act, { keys: ['Control+z'] });
    assert.deepEqual(filesOf(dir), earlier);
  }
  for (const [path, text] of Object.entries(files)) assert.equal(filesOf(dir)[path], text);
  for (const later of history.slice(1, 11)) {
    await page.evaluate(act, { keys: ['Control+Shift+Z'] });
    assert.deepEqual(filesOf(dir), later);
  }
});
