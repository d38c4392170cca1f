format: instinct/creature
id: whistler
description: A boss that is safe until the adds of its ability are dead.
extends: boss
abilities: [{id: whistle, cast_s: 1, cooldown_s: 100, adds: [{creature: grunt}]}]
ai: {ability_conditions: [{ability: whistle, when: has_valid_target}]}
phases:
  phase_list: [{id: guarded, invulnerable: true}, {id: alone, trigger: {adds_killed: true}}]
