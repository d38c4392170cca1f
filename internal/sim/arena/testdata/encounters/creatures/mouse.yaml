format: instinct/creature
id: mouse
extends: rat

