format: instinct/species
schema_version: 1
id: Aythya fuligula
slug: aythya-fuligula
common_names: {en: tufted duck}
description: A diving duck that feeds and sleeps afloat, and leaves the water only on the wing. These are winter visitors.
traits:
  mass_kg: 0.75
  flight: Powered
  locomotion_modes: [Swim, Fly]
  speed_ms: {swim: 0.6, fly: 18}
  home_range_ha: 1.5
  social: {structure: Flock, group_size: [2, 50]}
habitat:
  resources:
    - {tag: mussel, kind: Predation}
    - {tag: pond, kind: Water}
seasonal:
  phases: [{name: absent, start: 04-20, end: 09-20}]
activity:
  regions: [{region: GB, monthly: [1, 1, 0.8, 0.4, 0.1, 0.1, 0.1, 0.1, 0.3, 0.7, 0.9, 1]}]
behavior:
  program: fsm-forager-v1
  params: {food: mussel, gait: swim, escape_gait: fly, search_m: 200, startle_m: 15, safe_m: 25, sociable: true}
