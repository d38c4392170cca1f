format: instinct/test
cases:
  - name: names that are keywords or alike, and texts that would end a literal or a comment
    program:
      id: 9-lives
      kind: bt
      vocabulary: 2-awkward
      description: "@ts-nocheck \\"
      params: {default: 1, class: true, Class: 2, constructor: "\"; ??/ \\ %d {{.}} `$ 日本語 😀 </script>\n", defaults: 3, "": 1}
      root:
        selector:
          - name: "*/ \"\n@ts-expect-error \\"
            sequence:
              - cond: a.b == self.default && a_b == self.Class && größe > self.defaults && self.class && self.default <= self.default
              - cond: name == self.constructor && holds(self.constructor)
              - {set: "a key\n", value: "${constructor}"}
              - {set: a_key, expr: name}
              - {do: class, int: 1 / 0, node: "${constructor}", host: a.b > 0 && true}
          - {do: Class}
    steps:
      - expect: {ran: [Class]}
      - facts: {a.b: 1, a_b: 2, größe: 4, holds: true, name: &text "\"; ??/ \\ %d {{.}} `$ 日本語 😀 </script>\n"}
        expect: {ran: [class], bb: {"a key\n": *text, a_key: *text}}
      - facts: {größe: 3}
        expect: {ran: [Class], halted: [class]}
  - name: a value keeps its type, and a key of another type reads as nothing
    program:
      id: board
      kind: bt
      vocabulary: 2-awkward
      root:
        sequence:
          - {set: copy, expr: bb.given}
          - {set: copy, expr: bb.copy}
          - {set: same, expr: bb.given == bb.other}
          - {set: sum, expr: bb.given + 1}
          - {set: empty, expr: "bb.given == ''"}
          - {set: flag, expr: "!bb.given"}
          - {cond: {bb: given}}
          - {cond: {not: {bb: given, eq: 1}}}
          - {unset: given}
    steps:
      - expect: {status: failure, bb: {copy: null, same: true, sum: 1, empty: true, flag: true}}
      - facts: {bb.given: true, bb.other: 1, bb.unnamed: 5}
        expect: {status: success, bb: {given: null, copy: true, same: false, sum: 1, flag: false, unnamed: 5}}
      - facts: {bb.given: 1}
        expect: {status: failure, bb: {copy: 1, same: true, sum: 2}}
      - facts: {bb.given: x, bb.other: x}
        expect: {status: success, bb: {copy: x, same: true, empty: false}}
  - name: not a number fails both ways, minus zero keeps its sign, and a product is rounded before a sum
    program:
      id: numbers
      kind: bt
      vocabulary: 2-awkward
      root:
        sequence:
          - cond: "!(a.b / a.b < 1) && !(a.b / a.b >= 1) && a.b != 0 / 0 && a.b < 1 / 0"
          - cond: 1 / (a_b * -0) < 0 && - -a_b == a_b && a_b / 0 > 1e308
          - cond: a_b * a_b - größe == 0
    steps:
      - facts: {a_b: 0.1, größe: 0.010000000000000002}
        expect: {status: success}
