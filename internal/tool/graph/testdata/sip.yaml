format: instinct/behavior
id: sip
kind: bt
params: {wait: 1}
root: {wait_s: "${wait}"}
