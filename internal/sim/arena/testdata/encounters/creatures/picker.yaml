format: instinct/creature
id: picker
extends: idol
targets:
  top_three: {count: 3}
  near: {within: 5, where: "!subject.is_target"}
mechanics:
  - {id: top, damage: 1, alongside: true, first_s: 1, target: top_three}
  - {id: second, damage: 1, alongside: true, first_s: 1, target: {skip: 1}}
  - {id: nearest, damage: 1, alongside: true, first_s: 1, target: {by: nearest}}
  - {id: farthest, damage: 1, alongside: true, first_s: 1, target: {by: farthest, within: 20}}
  - {id: weakest, damage: 1, alongside: true, first_s: 1, target: {by: lowest_hp}}
  - {id: healthiest, damage: 1, alongside: true, first_s: 1, target: {from: top_three, by: highest_hp}}
  - {id: any_two, damage: 1, alongside: true, first_s: 1, target: {by: random, count: 2}}
  - {id: fallback, damage: 1, alongside: true, first_s: 1, target: {within: 0.5, or: near}}
  - {id: nobody, damage: 1, alongside: true, target: {where: subject.max_hp > 5000}}
  - {id: onlooker, damage: 1, alongside: true, first_s: 1, target: {from: players, within: 70, where: "subject.has_tag('bard') && subject.is_player"}}
  - {id: mate, heal: 1, alongside: true, first_s: 1, target: {from: group}}
  - {id: ally, heal: 1, alongside: true, first_s: 1, target: {from: allies, by: farthest}}
  - {id: beast, heal: 1, alongside: true, first_s: 1, target: {from: creatures, within: 9, count: all}}
  - {id: walker, damage: 1, alongside: true, first_s: 1, target: {where: subject.is_moving}}
abilities: [{id: in_reach, damage: 1, first_s: 1, cooldown_s: 99, target: {count: all}}]
reactions: [{event: timer, first_s: 1, when: "count('near') == 1 && count('top_three') == 4", steps: [{do: say, text: counted}]}]
