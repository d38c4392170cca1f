format: instinct/behavior
schema_version: 1
id: bt-meal-v1
name: A meal
kind: bt
description: Eats one kind of food, if that is near enough to be worth the walk.
notes: It is a subtree. Each use gives its own food and distance as args.
params:
  food: {default: beetle, description: The resource tag that it eats.}
  worth_m: {default: 50, unit: m, min: 1, max: 1000, description: How far it walks for this food.}
root:
  sequence:
    - cond: {food_within_m: "${worth_m}", tag: "${food}"}
    - act: {do: eat_nearest, tag: "${food}"}
