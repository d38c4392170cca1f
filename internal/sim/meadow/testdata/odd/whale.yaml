# Huge, with a range far wider than the stage, and told to walk.
format: instinct/species
slug: whale
traits: {mass_kg: 120000, locomotion_modes: [Swim], home_range_ha: 50000000, social: {structure: Pod, group_size: [1, 3]}}
habitat: {resources: [{tag: krill, kind: Predation}]}
behavior: {program: fsm-forager-v1, params: {food: krill, search_m: 20, sociable: true}}
