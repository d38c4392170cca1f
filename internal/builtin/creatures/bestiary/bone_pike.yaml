format: instinct/creature
schema_version: 1
id: bone_pike
name: Bone Pike
description: It pins the player at whom the Ossuary Warden summons it, until it is killed.
stats: {max_hp: 600}
effects:
  - {id: pinned, control: stun, tick_damage: 30}
reactions:
  - {event: spawn, steps: [{do: apply, effect: pinned, target: subject}]}
ai: {behavior_tree: stationary_reactive}
