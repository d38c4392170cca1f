format: instinct/behavior
schema_version: 1
id: support
name: Support
version: 1
vocabulary: combat
kind: bt
description: A healer. It mends its allies first, keeps out of melee, and attacks when it has nothing better to do.
notes:
  - "Give it an ability with heal, target: lowest_hp_ally and a range. If that has a condition, the condition must hold too."
  - In a fight it walks to an ally that it cannot reach or see, and stays until that one is well. Put it in a group, so that it joins its allies' fights.
  - It keeps its distance even if it cannot attack from there. Cornered or outrun, it fights where it stands.
params:
  aggro_on_sight:
    default: true
    description: Whether it attacks an enemy that it sees. If not, it waits to be drawn in.
  heal_below_percent:
    default: 90
    unit: "%"
    min: 0
    max: 100
    description: Healing goes before all else once an ally has less than this share of its hit points.
  kite_speed_multiplier:
    default: 1
    min: 0
    max: 100
    description: The factor on its speed while it backs away.
  min_range:
    default: 8
    unit: m
    min: 0
    max: 10000
    description: It starts to back away from a target that is nearer than this.
  optimal_range:
    default: 12
    unit: m
    min: 0
    max: 10000
    description: The distance that it closes to, or backs away to.
  watch_range:
    default: 40
    unit: m
    min: 0
    max: 10000
    description: How far it looks for allies that are hurt.
root:
  selector:
    - name: Death Handler
      sequence:
        - cond: self.hp <= 0
        - act: {do: die}
    - name: Leash Handler
      sequence:
        - cond: distance_to_spawn > self.leash_range
        - act: {do: reset_to_spawn, clear_threat: true, heal_to_full: true}
    - name: Heal Allies
      act: {do: heal_ally, below_percent: self.heal_below_percent, range: self.watch_range}
    - name: Combat Sequence
      sequence:
        - cond: has_valid_target
        - name: Support Combat
          selector:
            - name: Keep Away
              sequence:
                - cond: distance_to_target < self.min_range || is_kiting
                - act: {do: move_away_from_target, target_distance: self.optimal_range, beyond_attack_range: true}
            - name: Conditional Ability
              sequence:
                - cond: has_ready_conditional_ability
                - act: {do: use_conditional_ability}
            - name: Attack At Range
              sequence:
                - cond: distance_to_target <= self.attack_range || has_ready_far_ability
                - act: {do: use_weighted_ability}
            - name: Approach Target
              sequence:
                - cond: distance_to_target > self.optimal_range
                - cond: patient_hp_percent(self.watch_range) >= self.heal_below_percent
                - act: {do: move_to_target, stop_distance: self.optimal_range, beyond_attack_range: true}
            - act: {do: idle}
    - name: Acquire Target
      sequence:
        - cond: self.aggro_on_sight
        - cond: enemy_in_range(self.aggro_range)
        - act: {do: set_target_nearest_enemy}
    - name: Idle Behavior
      selector:
        - name: Patrol
          sequence:
            - cond: self.patrol.type != 'stationary'
            - act: {do: patrol}
        - act: {do: idle}
