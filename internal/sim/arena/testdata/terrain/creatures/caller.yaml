format: instinct/creature
id: caller
extends: grunt
ai: {params: {call_for_help: true}}
