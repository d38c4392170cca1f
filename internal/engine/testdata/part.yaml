id: part
kind: bt
vocabulary: plain
params: {rest: 10, words: [a], loud: true}
root: {wait_s: "${rest}"}
