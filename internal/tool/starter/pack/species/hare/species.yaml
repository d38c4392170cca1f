format: instinct/species
schema_version: 1
slug: hare
id: Lepus europaeus
common_names: {en: brown hare}

# These figures are plausible values, not field measurements.
traits:
  mass_kg: 3.5
  speed_ms: {run: 12}
  home_range_ha: 3

habitat:
  shelter_tag: form
  resources:
    - {tag: grass, kind: Herbivory}
    - {tag: form, kind: Shelter}

behavior:
  program: grazer
  params: {flee_m: 25}

seasonal:
  phases:
    - {name: winter, start: "11-01", end: "02-28", behavior_params: {hungry: 0.25}}
