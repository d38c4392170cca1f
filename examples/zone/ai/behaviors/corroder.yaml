format: instinct/behavior
schema_version: 1
id: corroder
kind: bt
vocabulary: combat
description: Eats its target's armour now and then, and otherwise fights like any other.
root:
  selector:
    - name: Corrode
      sequence:
        - cond: self.hp > 0 && target_armour > 0 && distance_to_target <= self.attack_range
        - {cooldown_s: 5, child: {act: {do: corrode, armour: 50}}}
    - subtree: melee_aggressive
