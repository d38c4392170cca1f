format: instinct/creature
id: sulker
extends: grunt
ai: {leash_range: 10}
reactions:
  - {event: pull, steps: [{wait_s: 30}], finally: [{do: say, text: given_up}]}
  - {event: reset, steps: [{do: say, text: home}]}
