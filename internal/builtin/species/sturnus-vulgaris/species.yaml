format: instinct/species
schema_version: 1
id: Sturnus vulgaris
slug: sturnus-vulgaris
common_names: {en: common starling}
description: Feeds in pasture, and wheels over the marsh in one flock before it roosts in the reeds.
traits:
  mass_kg: 0.08
  flight: Powered
  locomotion_modes: [Walk, Fly]
  speed_ms: {walk: 0.4, fly: 12}
  home_range_ha: 2.5
  activity_pattern: Diurnal
  social: {structure: Flock, group_size: [10, 5000]}
habitat:
  shelter_tag: reeds
  resources:
    - {tag: invertebrate, kind: Predation}
    - {tag: reeds, kind: Shelter}
    - {tag: pond, kind: Water}
vocalizations:
  - {call_id: warble, duration_s: [5, 25], cooldown_s: 600, season_months: [9, 10, 11, 12, 1, 2, 3, 4, 5], time_windows: [DawnChorus, Dusk]}
  - {call_id: chip, duration_s: 1, cooldown_s: 10}
behavior: {program: fsm-flocker-v1}
