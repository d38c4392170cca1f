# Almost weightless, cold-blooded, and with no gait but flight.
format: instinct/species
slug: midge
traits: {mass_kg: 0.000002, flight: Powered, locomotion_modes: [Fly], thermoregulation: Ectotherm, social: {structure: Swarm}}
habitat: {resources: [{tag: nectar, kind: Nectarivory}]}
behavior: {program: fsm-forager-v1, params: {food: nectar, search_m: 3, startle_m: 0.3, safe_m: 1, sociable: true}}
