id: part
kind: bt
params: {rest: 10, words: [a], loud: true}
root: {wait_s: "${rest}"}
