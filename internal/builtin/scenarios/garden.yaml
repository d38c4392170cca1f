# Midsummer's day in a large English garden. The habitat is generated from what the species need.
format: instinct/scenario
schema_version: 1
world: wildlife
seed: 1
start: "2026-06-21T00:00:00+01:00"
duration_s: 86400
location: {lat: 52.14, lon: -0.47, region: GB-ENG}
size_m: [300, 300]

obstacles:
  - {at: [0, -70], size: [14, 9]} # the house

spawns:
  - {species: passer-domesticus, id: sparrow, at: [-15, -40], count: 6, radius: 8}
  - {species: parus-major, id: tit, at: [35, 5], count: 2, radius: 10}
  - {species: muscicapa-striata, id: flycatcher, at: [-45, 15], count: 2, radius: 10}
  - {species: sciurus-carolinensis, id: squirrel, at: [10, 25]}
  - {species: apodemus-sylvaticus, id: mouse, at: [50, -30], count: 2, radius: 12}
  - {species: oryctolagus-cuniculus, id: rabbit, at: [-20, 80], count: 4, radius: 10}
  - {species: alytes-obstetricans, id: toad, at: [20, -25], count: 3, radius: 5}
  - {species: accipiter-nisus, id: hawk, at: [90, 90]}
  - {species: erinaceus-europaeus, id: hedgehog, at: [-70, -40]}

players:
  - {id: visitor, at: [0, -140]}

script:
  # 10:00. The visitor walks up the garden past the sparrows, feeds the squirrel and strokes it.
  - {at_s: 36000, do: move, by: visitor, to: [-15, -40], speed: 1.2}
  - {at_s: 36180, do: offer, by: visitor, target: sparrow-1, item: food, for_s: 20}
  - {at_s: 36300, do: move, by: visitor, to: [10, 25], speed: 1.2}
  - {at_s: 36420, do: offer, by: visitor, target: squirrel, item: nut, for_s: 30}
  - {at_s: 36450, do: touch, by: visitor, target: squirrel, for_s: 10}
  - {at_s: 36600, do: move, by: visitor, to: [-20, 80], speed: 1.2}
  - {at_s: 36900, do: move, by: visitor, to: [0, -140], speed: 1.2}
  # 23:00. Out again with a torch, to pick up a toad.
  - {at_s: 82800, do: move, by: visitor, to: [20, -25], speed: 0.8}
  - {at_s: 83040, do: touch, by: visitor, target: toad-1, for_s: 15}
  - {at_s: 83160, do: move, by: visitor, to: [0, -140], speed: 0.8}

expect:
  - {event: call, agent: tit-1, name: teacher, between_s: [13500, 18000]} # the dawn chorus
  - {event: call, name: pip, between_s: [18000, 75600], count: {max: 0}} # no toad calls by day
  - {event: call, name: pip}
  - {event: action, name: flee, between_s: [36000, 37200]}
  - {event: action, agent: squirrel, name: accept_offer}
  - {event: action, agent: squirrel, name: tolerate_touch}
  - {event: emote, agent: toad-1, name: puff_up}
  - {event: action, agent: hawk, name: eat_nearest}
  - {event: emote, agent: hedgehog, name: sniff}
  - {event: action, agent: hedgehog, name: eat_nearest}
  - {event: state, agent: hedgehog, name: forage, between_s: [18000, 75600], count: {max: 0}}
  - {value: dithering, eq: []}
  - {value: stuck, eq: []}
