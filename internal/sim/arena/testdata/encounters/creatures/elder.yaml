format: instinct/creature
id: elder
extends: grunt
reactions:
  - {id: greet, event: pull, steps: [{do: say, text: old}]}
  - {event: pull, steps: [{do: say, text: inherited}]}
