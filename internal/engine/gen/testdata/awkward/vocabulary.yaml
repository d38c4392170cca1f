format: instinct/vocabulary
id: 2-awkward
sensors:
  - {name: a.b, type: number, description: "ends in a backslash \\"}
  - {name: a_b, type: number, description: "*/ ??/\nint oops; \u2028 </script>"}
  - {name: größe, type: number, unit: "m\r\n#error"}
  - {name: name, type: text}
  - {name: holds, type: boolean, argument: text}
actions:
  - {name: class, kind: durative, channel: legs, arguments: [{name: int, default: 1}, {name: node, default: "?"}, {name: host, default: true}]}
  - {name: Class, kind: instant, channel: legs}
  - {name: idle, kind: durative, never_fails: true}
