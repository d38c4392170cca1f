format: instinct/creature
id: herald
description: Its last phase waits for a mechanic that happens once, in the first.
extends: boss
mechanics: [{id: horn, first_s: 1}]
phases:
  phase_list: [{id: one}, {id: two, trigger: {time_s: 3}, invulnerable: true}, {id: three, trigger: {mechanic: horn}}]
