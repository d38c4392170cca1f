format: instinct/creature
id: martyr
extends: grunt
abilities: [{id: burst, damage: 30, radius: 6, cast_s: 5}, {id: pool, damage: 2, radius: 6, lasts_s: 3}]
reactions:
  - {event: pull, steps: [{do: cast, ability: pool}, {wait_s: 2}, {do: say, text: lived}], finally: [{do: say, text: cut}]}
  - {event: death, steps: [{wait_s: 1}, {do: cast, ability: burst}, {do: cast, ability: pool}, {do: go_to, place: [9, 9]}, {do: say, text: walked}]}  # instinct:ignore NeverUsed
