format: instinct/behavior
schema_version: 1
id: fsm-flocker-v1
name: Flocking bird
kind: fsm
description: A bird that flies with its flock round sunset and whenever it is lonely, and feeds and loafs in between.
params:
  startle_m: {default: 6, unit: m, min: 0.1, max: 1000, description: A threat this near puts it up.}
  safe_m: {default: 12, unit: m, min: 0.1, max: 1000, description: It stops fleeing this far from a threat.}
  display_deg: {default: 4, unit: deg, min: -6, max: 90, description: The flock stays in the air while the sinking sun is lower than this.}
initial: loaf
states:
  loaf: {tree: {sequence: [{act: {do: land}}, {act: {do: sing, call: warble}}, {act: {do: idle}}]}, min_dwell_s: 40}
  feed: {action: {do: eat_nearest, tag: invertebrate}}
  drink: {action: {do: drink_nearest}}
  wheel: {action: {do: follow_flock, gait: fly}, min_dwell_s: 120}
  roost: {action: {do: rest, at: shelter}, min_dwell_s: 600}
  bolt: {tree: {sequence: [{act: {do: alarm, call: chip}}, {act: {do: flee}}]}, min_dwell_s: 3}
transitions:
  - {from: loaf, to: bolt, priority: 1, when: threat_m < self.startle_m}
  - {from: feed, to: bolt, priority: 1, when: threat_m < self.startle_m}
  - {from: drink, to: bolt, priority: 1, when: threat_m < self.startle_m}
  - {from: roost, to: bolt, priority: 1, when: threat_m < self.startle_m}
  - {from: bolt, to: loaf, when: threat_m > self.safe_m}
  - {from: loaf, to: feed, when: "need.hunger > 0.5 && food_m('invertebrate') < 300"}
  - {from: loaf, to: drink, when: need.thirst > 0.6 && water_m < 300}
  - {from: loaf, to: roost, when: (!is_day || rain > 0.7) && shelter_m < 300}
  - from: loaf
    to: wheel
    when: is_day && conspecifics_within(200) >= 1 && (need.social > 0.5 || !sun_rising && sun_elevation_deg < self.display_deg)
  - {from: feed, to: loaf, when: need.hunger < 0.1}
  - {from: drink, to: loaf, when: need.thirst < 0.2}
  - {from: wheel, to: loaf, when: "!is_day || sun_rising || sun_elevation_deg > self.display_deg || need.hunger > 0.7"}
  - {from: roost, to: loaf, when: is_day && rain <= 0.7 || need.hunger > 0.8}
