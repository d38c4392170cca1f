// A small pack: a guard, who attacks within 10 m, and a player who stands 20 m off.

export const scenario = (rest) => `format: instinct/scenario\nschema_version: 1\nworld: combat\nduration_s: 60\n${rest}`;

export const creature = (id, rest) => `format: instinct/creature\nschema_version: 1\nid: ${id}\n${rest}\n`;

export const guardTree = `format: instinct/behavior
schema_version: 1
id: gate_guard
vocabulary: combat
kind: bt
params:
  alarm_m: {default: 5, unit: m, min: 0, max: 100, description: How near is too near.}
root:
  selector:
    - name: Shout
      sequence:
        - cond: enemy_in_range(self.alarm_m) && !has_valid_target
        - wait_s: 30
    - subtree: melee_aggressive
`;

export const gate = {
  'behaviors/gate_guard.yaml': guardTree,
  'creatures/gatekeeper.yaml': `format: instinct/creature
schema_version: 1
id: gatekeeper
name: Gatekeeper
stats: {max_hp: 1000}
abilities: [{id: club, damage: [1, 2]}]
ai: {behavior_tree: gate_guard, aggro_range: 10}
`,
  'scenarios/gate.yaml': scenario('spawns: [{creature: gatekeeper, id: guard, at: [0, 0]}]\nplayers: [{id: ann, at: [20, 0]}]\n'),
};
