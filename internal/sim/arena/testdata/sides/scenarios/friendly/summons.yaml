format: instinct/scenario
world: combat
description: A summoned companion takes its summoner's side. Any other add has that of its own file.
duration_s: 6
spawns: [{creature: conjurer, id: mage, at: [0, 0]}]
expect:
  - {event: damage, agent: wolf-1, target: grunt-1}
  - {event: damage, agent: grunt-1}
