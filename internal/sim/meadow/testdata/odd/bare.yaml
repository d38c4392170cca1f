# Nothing but a program.
format: instinct/species
slug: bare
behavior: {program: fsm-forager-v1}
