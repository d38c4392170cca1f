package gen

import (
	"go/format"
	"strconv"
)

var goLanguage = &Language{
	Name: "go", outputs: []output{{"NAME_gen.go", "go.tmpl"}}, tidy: format.Source,
	behindBrain: true, wordBits: 64, clockPerMicrosecond: 1000,
	file: snake, member: pascal, variable: camel, result: pascal, quote: strconv.Quote,
	types:    map[Type]string{Number: "float64", Bool: "bool", Text: "string", Status: "instinct.Status", Call: "instinct.Call"},
	infinity: "math.Inf(1)", negativeInfinity: "math.Inf(-1)", notANumber: "math.NaN()", negativeZero: "math.Copysign(0, -1)",
	bodyDepth: 1, indent: "\t", equal: "==", unequal: "!=",
	locals: map[string]string{
		"status": "var %s instinct.Status", "started": "var %s bool", "pick": "var %s int", "number": "var %s float64", "seen": "var %s uint64",
	},
	forms: forms{
		ifOpen: "if %s {", switchOpen: "switch %s {", mask: "%#x", complement: "^%s", clearBits: "%s &^= %s",
		toNumber: "float64(%s)", product: "float64(%s * %s)", textEqual: "%s == %s",
		helper: "gensupport.%s", status: "instinct.%s", param: "params.%s", hostCall: "host.%s(%s)", random: "brain.Random()",
		boardType: "%s.Type()", boardEqual: "*%s == *%s", boardCopy: "*%s = *%s",
		boardRead:  [4]string{"", "%s.Number()", "%s.Bool()", "%s.Text()"},
		boardWrite: [4]string{"*%[1]s = gensupport.Value{}", "*%s = gensupport.Number(%s)", "*%s = gensupport.Bool(%s)", "*%s = gensupport.Text(%s)"},
	},
}
