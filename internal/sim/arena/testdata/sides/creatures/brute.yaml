format: instinct/creature
id: brute
extends: grunt
ai: {sight_deg: 90, forget_s: 3}
