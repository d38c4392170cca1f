format: instinct/creature
id: counter
extends: idol
reactions:
  - {event: hurt, once: true, steps: [{do: say, text: once}]}
  - {event: hurt, cooldown_s: 60, steps: [{do: say, text: cooled}]}
  - {event: hurt, steps: [{do: say, text: each}]}
  - {event: hurt, steps: [{do: say, text: slow}, {wait_s: 1.5}]}
  - {event: pull, steps: [{cond: "!bb.seen"}, {do: say, text: fresh}, {set: seen, value: true}]}
  - {event: pull, steps: [{cond: "!bb.keep_seen"}, {do: say, text: first}, {set: keep_seen, value: true}]}
  - {event: pull, steps: [{wait_s: 6}, {do: say, text: late}], finally: [{do: say, text: tidied}]}
  - {event: spawn, steps: [{wait_s: 7}, {do: say, text: outlived}]}
  - {event: reset, steps: [{do: say, text: reset}]}
