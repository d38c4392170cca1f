format: instinct/behavior
schema_version: 1
id: fsm-hedgehog-v1
name: Hedgehog
kind: fsm
description: Sleeps by day and sees to its most pressing need by night. It rolls up at a threat, and runs from one that stays.
notes:
  - The margin lets it finish a meal or a drink, though another need has meanwhile drawn level.
  - bb.frights counts how often it has rolled up since it last ran or slept.
params:
  shy_m: {default: 4, unit: m, min: 0.1, max: 100, description: A threat this near makes it roll up.}
  safe_m: {default: 12, unit: m, min: 0.1, max: 200, description: It stops running this far from a threat.}
  curl_s: {default: 30, unit: s, min: 1, max: 3600, description: How long it stays rolled up before it looks out.}
  patience: {default: 3, min: 1, description: How often it rolls up before it runs.}
initial: sleep
states:
  sleep:
    tree:
      sequence:
        - unset: frights
        - selector: [{act: {do: rest, at: shelter}}, {act: {do: rest}}]
  forage:
    tree:
      margin: 0.15
      utility_selector:
        - score: need.hunger
          child:
            name: eat
            selector:
              - {name: beetles, subtree: bt-meal-v1, args: {food: beetle, worth_m: 25}}
              - {name: worms, subtree: bt-meal-v1, args: {food: worm, worth_m: 80}}
        - score: need.thirst * 0.8
          child: {act: {do: drink_nearest}}
        - score: 0.25
          child:
            name: potter
            random_selector:
              - weight: 3
                child: {name: roam, succeed_on: 1, parallel: [{wait_s: 90}, {act: {do: wander}}]}
              - weight: 2
                child:
                  name: sniff
                  memory: true
                  sequence:
                    - act: {do: emote, kind: sniff}
                    - {succeed_on: 1, parallel: [{wait_s: 20}, {act: {do: idle}}]}
              - weight: need.energy * 2
                child: {name: doze, succeed_on: 1, parallel: [{wait_s: 300}, {act: {do: rest}}]}
  curl:
    tree:
      memory: true
      sequence:
        - {set: frights, expr: bb.frights + 1}
        - act: {do: emote, kind: roll_up}
        - {succeed_on: 1, parallel: [{wait_s: "${curl_s}"}, {act: {do: idle}}]}
        - cond: {not: {threat_within_m: "${shy_m}"}}
  run:
    tree: {sequence: [{unset: frights}, {act: {do: flee, gait: run}}]}
transitions:
  - {from: sleep, to: forage, when: "!is_day"}
  - {from: forage, to: curl, when: {threat_within_m: "${shy_m}"}}
  - {from: forage, to: sleep, when: is_day}
  - {from: curl, to: forage, after: success}
  - {from: curl, to: run, after: failure, when: bb.frights >= self.patience}
  - {from: curl, to: curl, after: failure}
  - {from: run, to: forage, when: {not: {threat_within_m: "${safe_m}"}}}
