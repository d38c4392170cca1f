format: instinct/scenario
schema_version: 1
world: combat
name: The Drowned Belfry
description: Six bots meet a patrol with a healer and an archer, and then a boss who tests each of their skills.
duration_s: 300
size_m: [170, 60]
obstacles:
  - {at: [15, 18], size: [3, 24]} # a wall with a door in the middle
  - {at: [15, -18], size: [3, 24]}
  - {at: [-25, 0], radius: 3} # the font, which the patrol walks round
spawns:
  - creature: belfry_guard
    id: guard
    at: [-10, 12]
    count: 2
    radius: 2
    group: watch
    patrol: {type: waypoints, points: [[-40, 12], [-40, -12], [-10, -12], [-10, 12]], speed: 2}
  - {creature: belfry_archer, id: archer, at: [-6, 14], group: watch}
  - {creature: belfry_cantor, id: cantor, at: [-6, 10], group: watch}
  - {creature: drowned_sexton, id: sexton, at: [52, 0]}
# A sharp party. For a sloppy one: --set 'players.*.reaction_s=1.5' --set 'players.*.miss_chance=0.4'
players:
  - {id: tank-1, at: [-76, 1], role: tank, max_hp: 2000, reaction_s: 0.4, miss_chance: 0.03}
  - {id: tank-2, at: [-76, -2], role: tank, max_hp: 2000, reaction_s: 0.4, miss_chance: 0.03}
  - {id: healer, at: [-82, 0], role: healer, reaction_s: 0.4, miss_chance: 0.03}
  - {id: melee, at: [-78, 4], role: melee, reaction_s: 0.4, miss_chance: 0.03}
  - {id: ranged-1, at: [-81, 7], role: ranged, reaction_s: 0.4, miss_chance: 0.03}
  - {id: ranged-2, at: [-81, -7], role: ranged, reaction_s: 0.4, miss_chance: 0.03}
expect:
  - {value: outcome, eq: win}
  - {event: action, agent: cantor, name: patrol}
  - {event: ability, agent: cantor, name: hymn}
  - {event: damage, agent: archer}
  - {event: mechanic, name: falling_bell, radius: 5, count: {min: 6}}
  - {event: action, name: dodge}
  - {event: effect, name: waterlogged, stacks: 3}
  - {event: target, agent: sexton, target: tank-2}
  - {event: interrupted, agent: sexton, name: death_knell}
  - {event: phase, name: ringers, count: {min: 1, max: 1}}
  - {event: spawn, kind: bell_ringer, count: {min: 4, max: 4}}
  - {event: death, agent: water_bearer-1}
  - {event: phase, name: high_water, count: {min: 1, max: 1}}
  - {event: enrage, count: {max: 0}}
  - {event: reset, count: {max: 0}}
  - {event: loot, agent: sexton}
