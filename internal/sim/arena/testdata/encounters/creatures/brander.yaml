format: instinct/creature
id: brander
extends: idol
mechanics: [{id: mark, apply: brand, damage: "10 * subject.stacks('brand')", every_s: 1}]
