format: instinct/scenario
schema_version: 1
world: combat
description: "boss_phased: a tank and an archer take the Sluice Keeper through its gate, its eels and its flood."
duration_s: 35
spawns:
  - {creature: sluice_keeper, id: keeper, at: [0, 0]}
players:
  - {id: tank, at: [10, 0], max_hp: 2000, threat_multiplier: 4}
  - {id: archer, at: [25, 0]}
script:
  - {at_s: 1, do: damage, by: tank, target: keeper, amount: 600}
  - {at_s: 6, do: damage, by: archer, target: keeper, amount: 2500} # the gate stops it at 60 %
  - {at_s: 11, do: damage, by: archer, target: lock_eel-1, amount: 150}
  - {at_s: 13, do: damage, by: archer, target: lock_eel-2, amount: 150}
  - {at_s: 15, do: damage, by: archer, target: lock_eel-3, amount: 150}
  - {at_s: 20, do: damage, by: archer, target: keeper, amount: 2000} # enough to draw it off the tank
  - {at_s: 24, do: taunt, by: tank, target: keeper}
  - {at_s: 30, do: damage, by: archer, target: keeper, amount: 2000}
expect:
  - {event: damage, agent: archer, target: keeper, amount: 1800, between_s: [6, 6]}
  - {event: spawn, kind: lock_eel, count: {min: 3, max: 3}}
  - {event: phase, name: eels, between_s: [9, 9.2]}
  - {event: phase, name: flood, between_s: [17, 17.4]}
  - {event: target, agent: keeper, target: archer, between_s: [20, 20.1]}
  - {event: mechanic, name: surge, between_s: [21, 23]}
  - {event: target, agent: keeper, target: tank, between_s: [24, 24.1]}
  - {event: loot, agent: keeper}
  - {event: enrage, count: {max: 0}}
