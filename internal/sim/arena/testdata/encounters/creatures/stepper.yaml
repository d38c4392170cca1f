format: instinct/creature
id: stepper
extends: idol
reactions:
  - {event: pull, steps: [{set: n, value: 1}, {cond: bb.n == 1}, {set: n, value: 2}, {wait_s: 1}, {do: say, text: once_each}, {cond: bb.n == 1}, {do: say, text: failed}], finally: [{do: say, text: after}]}
  - {event: pull, steps: [{cond: bb.n == 2}, {do: say, text: in_order}, {do: signal, name: next, target: self}]}
  - {event: signal, name: next, steps: [{do: say, text: next_tick}, {do: signal, name: next, target: self}]}
  - {event: pull, steps: [{repeat: 3, child: {do: say, text: round}}, {do: say, text: rounds_done}]}
  - {event: pull, steps: [{repeat: forever, child: {steps: [{wait_s: [0.5, 1]}, {do: say, text: for_ever}]}}]}
  - {event: pull, steps: [{wait_s: "self.hp / 500"}, {subtree: greeting}]}
  - {event: pull, steps: [{repeat: 20, child: {random_selector: [{weight: 1, child: {do: say, text: heads}}, {weight: 1, child: {do: say, text: tails}}], no_repeat: true}}]}
  - {event: pull, steps: [{for: {count: all}, steps: [{do: say, text: "you, {subject}"}, {wait_s: 1}]}, {do: say, text: all_named}]}
  - {event: pull, steps: [{do: apply, effect: brand, target: {skip: 5}}, {do: say, text: nobody}]}
