format: instinct/scenario
schema_version: 1
world: combat
description: Two bots hunt the boar.
seed: 1
duration_s: 60

spawns:
  - {creature: boar, at: [30, 0]}

# A player with a role is a bot.
players:
  - {id: guard, at: [0, 0], role: tank}
  - {id: archer, at: [-4, 2], role: ranged}

expect:
  - {value: outcome, eq: win}
  - {event: ability, name: trample}
  - {event: damage, ability: trample, count: {max: 0}} # the tank steps out in time
