format: instinct/behavior
schema_version: 1
id: melee
kind: bt
vocabulary: bench
params: {aggro_on_sight: true, call_for_help: false, flee_at_hp_percent: 0, help_range: 15}
root:
  selector:
    - sequence: [{cond: self.hp <= 0}, {act: {do: die}}]
    - sequence:
        - cond: has_valid_target
        - cond: self.flee_at_hp_percent > 0
        - cond: self.hp_percent <= self.flee_at_hp_percent
        - act: {do: flee_from_target}
    - sequence: [{cond: distance_to_spawn > self.leash_range}, {act: {do: reset_to_spawn}}]
    - sequence:
        - cond: has_valid_target
        - selector:
            - sequence: [{cond: has_ready_conditional_ability}, {act: {do: use_conditional_ability}}]
            - sequence: [{cond: distance_to_target <= self.attack_range}, {act: {do: use_weighted_ability}}]
            - sequence:
                - cond: distance_to_target > self.attack_range
                - act: {do: move_to_target, stop_distance: self.attack_range * 0.8}
    - sequence:
        - cond: self.aggro_on_sight
        - cond: "!has_valid_target"
        - cond: enemy_in_range(self.aggro_range)
        - selector:
            - sequence: [{cond: self.call_for_help == true}, {act: {do: alert_nearby_allies}}]
            - act: {do: noop}
        - act: {do: set_target_nearest_enemy}
    - selector:
        - sequence: [{cond: self.patrol.type != 'stationary'}, {act: {do: patrol}}]
        - act: {do: idle}
