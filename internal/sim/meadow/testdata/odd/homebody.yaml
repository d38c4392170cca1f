# A machine that never wanders and senses very little.
format: instinct/behavior
schema_version: 1
id: homebody
kind: fsm
initial: sit
states:
  sit: {action: {do: idle}}
  eat: {action: {do: eat_nearest, tag: algae}}
  drink: {action: {do: drink_nearest}}
  sleep: {action: {do: rest, at: home}}
transitions:
  - {from: sit, to: eat, when: {all: [{need: hunger, gt: 0.5}, {food_within_m: 2, tag: algae}]}}
  - {from: sit, to: drink, when: {all: [{need: thirst, gt: 0.5}, {water_within_m: 50}]}}
  - {from: sit, to: sleep, when: {need: energy, gt: 0.8}}
  - {from: eat, to: sit, when: {need: hunger, lt: 0.1}}
  - {from: drink, to: sit, when: {need: thirst, lt: 0.1}}
  - {from: sleep, to: sit, when: {need: energy, lt: 0.1}}
