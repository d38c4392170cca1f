package gen

var typeScriptLanguage = &Language{
	Name: "ts", outputs: []output{{"NAME.gen.ts", "ts.tmpl"}, {"instinct.ts", "ts_shared.tmpl"}},
	// With 30 bits, a word is a small integer in every JavaScript engine, and is never negative.
	wordBits: 30, clockPerMicrosecond: 1, structured: true,
	file: snake, member: camel, variable: camel, result: camel, quote: quoteUTF16,
	reserved: "constructor hasOwnProperty isPrototypeOf propertyIsEnumerable toLocaleString toString valueOf",
	types:    map[Type]string{Number: "number", Bool: "boolean", Text: "string", Status: "rt.Status", Nothing: "void"},
	infinity: "Infinity", negativeInfinity: "-Infinity", notANumber: "Number.NaN", negativeZero: "-0",
	bodyDepth: 1, indent: "  ", terminator: ";", equal: "===", unequal: "!==",
	locals: map[string]string{
		"status": "let %s: number", "started": "let %s = false", "pick": "let %s: number", "number": "let %s: number", "seen": "let %s = 0",
	},
	forms: forms{
		ifOpen: "if (%s) {", switchOpen: "switch (%s) {", mask: "%#x", complement: "~%s", clearBits: "%s &= ~%s",
		toNumber: "%s", product: "(%s * %s)", textEqual: "%s === %s", sameValue: "rt.same(%s, %s)", ignore: "void %s",
		helper: "rt.%s", status: "%s", field: "brain.%s", param: "params.%s",
		hostCall: "host.%s(%s)", haltCall: "%s(brain, host, %s)", random: "rt.random(brain)", trace: "trace(%s, %s)",
		boardType: "rt.typeOf(%s)", boardEqual: "rt.same(%s, %s)", boardCopy: "%s = %s",
		boardRead:  [4]string{"", "rt.asNumber(%s)", "rt.asBool(%s)", "rt.asText(%s)"},
		boardWrite: [4]string{"%[1]s = null", "%s = %s", "%s = %s", "%s = %s"},
	},
}
