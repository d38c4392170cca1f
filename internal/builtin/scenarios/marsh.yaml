# An October afternoon on a fenland marsh, and the day that follows. A shower passes in the first
# half hour, a stoat hunts voles on the bank, and the starlings wheel at sunset.
format: instinct/scenario
schema_version: 1
world: wildlife
seed: 1
start: "2026-10-12T16:30:00+01:00"
duration_s: 86400
location: {lat: 52.3, lon: 0.3, region: GB-ENG}
size_m: [240, 180]

climate:
  monthly_c: [4, 4.5, 7, 9, 12.5, 15.5, 18, 17.5, 15, 11, 7, 4.5]
  daily_range_c: 8
  rain_share: 0.08
weather:
  - {at_s: 0, for_s: 7200, rain: 0}
  - {at_s: 300, for_s: 900, rain: 0.5}

obstacles:
  - {at: [20, 45], radius: 7} # a clump of willows

resources:
  # The mere is three discs that overlap. The pool lies apart, so only the ducks can get from one to the other.
  - {tag: pond, at: [-50, 0], radius: 38}
  - {tag: pond, at: [-15, -15], radius: 24}
  - {tag: pond, at: [-70, 35], radius: 22}
  - {tag: pond, at: [85, 55], radius: 16}
  - {tag: pondweed, at: [-55, -12], radius: 6}
  - {tag: pondweed, at: [-35, 8], radius: 5}
  - {tag: weed_bed, at: [-65, 12], radius: 5}
  - {tag: mussel, at: [-18, -18], radius: 5}
  - {tag: mussel, at: [85, 55], radius: 5}
  - {tag: reeds, at: [-25, 48], radius: 12}
  - {tag: invertebrate, at: [50, 15], radius: 18}
  - {tag: invertebrate, at: [-42, -52], radius: 6}
  - {tag: log_pile, at: [-55, -48], radius: 2}
  - {tag: grass, at: [45, -45], radius: 7}
  - {tag: grass, at: [72, -35], radius: 7}
  - {tag: grass, at: [65, -62], radius: 6}
  - {tag: tussock, at: [54, -34], radius: 1.5}
  - {tag: tussock, at: [52, -58], radius: 1.5}
  - {tag: tussock, at: [78, -50], radius: 1.5}
  - {tag: den, at: [30, -20], radius: 1}
  - {tag: carrion, at: [15, -60], radius: 1}

spawns:
  - {species: mustela-erminea, id: stoat, at: [35, -25]}
  - {species: microtus-agrestis, id: vole, at: [60, -48], count: 8, radius: 16, replace_after_s: 3600}
  - {species: sturnus-vulgaris, id: starling, at: [15, 10], count: 30, radius: 12}
  - {species: scardinius-erythrophthalmus, id: rudd, at: [-50, 0], count: 8, radius: 12}
  - {species: aythya-fuligula, id: duck, at: [-25, -8], count: 4, radius: 10}
  - {species: rana-temporaria, id: frog, at: [-48, -44], count: 2, radius: 4}

expect:
  - {event: weather, rain: 0.5, t: 300}
  - {event: action, agent: starling-1, name: follow_flock, between_s: [0, 7200]}
  - {event: caught, by: stoat}
  - {event: hunt, count: {min: 10, max: 60}}
  - {event: call, name: squeak, count: {min: 1, max: 400}}
  - {event: action, name: migration} # a vole comes in to replace one that was caught
  - {event: call, name: purr, count: {max: 0}} # frogs call only in spring
  - {value: dithering, eq: []}
  - {value: stuck, eq: []}
  - {value: starving, eq: []}
