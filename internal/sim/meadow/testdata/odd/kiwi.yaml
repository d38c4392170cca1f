# A flightless songbird whose favourite food is in season for a month.
format: instinct/species
slug: kiwi
traits: {mass_kg: 2.5, flight: None, locomotion_modes: [Walk], social: {structure: Pair}}
habitat: {resources: [{tag: berry, kind: Herbivory, months: [3]}, {tag: worm, kind: Predation}]}
behavior: {program: bt-songbird-v1, params: {food: berry}}
