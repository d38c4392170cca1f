format: instinct/creature
schema_version: 1
id: yard_watch
name: Yard Watch
description: Sees only what is ahead of him, and gives up a search after a while.
stats: {max_hp: 600, move_speed: 4}
abilities:
  - {id: truncheon, damage: [30, 50]}
ai:
  behavior_tree: sentry
  aggro_range: 14
  sight_deg: 100
  forget_s: 4
