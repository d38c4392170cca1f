format: instinct/creature
id: watch
extends: grunt
ai: {behavior_tree: sentry, sight_deg: 90, forget_s: 3, params: {search_s: 2}}
