# A tree with one threshold for each need and no memory: the kind that dithers most easily.
format: instinct/behavior
schema_version: 1
id: thresholds
kind: bt
root:
  selector:
    - sequence: [{cond: {need: fear, gt: 0.3}}, {act: {do: hide_nearest}}]
    - sequence: [{cond: {need: hunger, gt: 0.7}}, {cond: {food_within_m: 15, tag: fish}}, {act: {do: eat_nearest, tag: fish}}]
    - sequence: [{cond: {need: thirst, gt: 0.5}}, {act: {do: drink_nearest}}]
    - sequence: [{cond: {need: warmth, gt: 0.4}}, {act: {do: rest, at: shelter}}]
    - sequence: [{cond: {need: energy, gt: 0.6}}, {act: {do: rest}}]
    - sequence: [{cond: {need: nest, gt: 0.4}}, {selector: [{act: {do: incubate}}, {act: {do: build_nest}}]}]
    - sequence: [{cond: {need: social, gt: 0.4}}, {act: {do: follow_flock}}]
    - act: {do: wander, gait: fly}
