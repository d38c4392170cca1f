format: instinct/behavior
schema_version: 1
id: fsm-stalker-v1
name: Stalker
kind: fsm
description: A small hunter that quarters its range by day, stalks what it sees when it is hungry, and sleeps off a meal.
notes: After a hunt that fails it moves on and then lies low, which lets the prey drop its guard.
params:
  sight_m: {default: 60, unit: m, min: 1, max: 1000, description: How far off it picks out prey.}
  shy_m: {default: 8, unit: m, min: 0.1, max: 1000, description: A threat this near puts it to flight.}
  safe_m: {default: 16, unit: m, min: 0.1, max: 1000, description: It stops running this far from a threat.}
  hungry: {default: 0.45, min: 0, max: 1, description: Hunger that starts a hunt.}
  desperate: {default: 0.7, min: 0, max: 1, description: Hunger that sends it to carrion at any hour.}
  digest_s: {default: 7200, unit: s, min: 1, max: 86400, description: How long it rests after a catch.}
  lurk_s: {default: 480, unit: s, min: 1, max: 86400, description: How long it lies low after a miss.}
initial: look_about
states:
  look_about: {action: {do: idle}, min_dwell_s: 90}
  quarter: {action: {do: wander}, min_dwell_s: 60}
  hunt: {action: {do: hunt, gait: gallop}}
  digest: {action: {do: rest}, min_dwell_s: "${digest_s}"}
  move_on: {action: {do: wander}, min_dwell_s: 180}
  lurk: {action: {do: rest}, min_dwell_s: "${lurk_s}"}
  scavenge: {action: {do: eat_nearest, tag: carrion}}
  drink: {action: {do: drink_nearest}}
  sleep: {action: {do: rest, at: shelter}, min_dwell_s: 900}
  bolt: {action: {do: flee}, min_dwell_s: 3}
transitions:
  - {from: "*", to: bolt, priority: 1, when: {threat_within_m: "${shy_m}"}}
  - {from: bolt, to: look_about, when: {not: {threat_within_m: "${safe_m}"}}}
  - {from: look_about, to: drink, when: need.thirst > 0.6 && water_m < 300}
  - {from: look_about, to: scavenge, when: "need.hunger > self.desperate && food_m('carrion') < 300"}
  - {from: look_about, to: sleep, when: (!is_day || rain > 0.6) && shelter_m < 300}
  - {from: look_about, to: hunt, when: need.hunger > self.hungry && prey_m < self.sight_m}
  - {from: look_about, to: quarter, when: true}
  - {from: quarter, to: look_about, when: true}
  - {from: hunt, to: digest, after: success}
  - {from: hunt, to: move_on, after: failure}
  - {from: move_on, to: lurk, when: true}
  - {from: lurk, to: hunt, when: is_day && prey_m < self.sight_m}
  - {from: lurk, to: look_about, when: true}
  - {from: digest, to: look_about, when: true}
  - {from: scavenge, to: look_about, when: need.hunger < 0.4}
  - {from: drink, to: look_about, when: need.thirst < 0.2}
  - {from: sleep, to: look_about, when: is_day && rain <= 0.6 || need.hunger > self.desperate || need.thirst > 0.8}
