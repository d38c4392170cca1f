format: instinct/behavior
id: greeting
kind: bt
vocabulary: combat
root: {do: say, text: greeting}
