format: instinct/scenario
world: combat
description: It stands, roams within its radius, or walks its waypoints.
duration_s: 20
spawns: [{creature: grunt, at: [0, 100]}, {creature: rover, at: [0, 200]}, {creature: sentry, at: [0, 0]}]
expect:
  - {value: agents.grunt.at, eq: [0, 100]}
  - {event: action, agent: rover, name: patrol}
  - {value: agents.rover.at.0, gt: -5, lt: 5}
  - {value: agents.rover.at.1, gt: 195, lt: 205}
  - {value: agents.sentry.at.0, gt: 99}
