package gen

var csharpLanguage = &Language{
	Name: "csharp", outputs: []output{{"NAME.gen.cs", "csharp.tmpl"}, {"Instinct.cs", "csharp_shared.tmpl"}},
	wordBits: 32, clockPerMicrosecond: 1,
	file: pascal, member: pascal, variable: camel, result: pascal, quote: quoteUTF16,
	reserved: "Defaults Equals Finalize GetHashCode GetType MemberwiseClone ReferenceEquals ToString",
	types:    map[Type]string{Number: "double", Bool: "bool", Text: "string", Status: "Status", Nothing: "void"},
	infinity: "double.PositiveInfinity", negativeInfinity: "double.NegativeInfinity", notANumber: "double.NaN", negativeZero: "-0.0",
	bodyDepth: 3, indent: "    ", terminator: ";", equal: "==", unequal: "!=",
	locals: map[string]string{
		"status": "Status %s", "started": "bool %s", "pick": "int %s", "number": "double %s", "seen": "uint %s = 0",
	},
	forms: forms{
		ifOpen: "if (%s) {", switchOpen: "switch (%s) {", mask: "%#xu", complement: "~%s", clearBits: "%s &= ~%s",
		toNumber: "%s", product: "(double)(%s * %s)", textEqual: "%s == %s",
		helper: "Runtime.%s", status: "Status.%s", field: "%s", param: "tuning.%s",
		hostCall: "host.%s(%s)", haltCall: "%s(host, %s)", random: "Runtime.Random(ref Random)", trace: "trace(%s, %s)",
		boardType: "%s.Type", boardEqual: "Runtime.SameValue(%s, %s)", boardCopy: "%s = %s",
		boardRead:  [4]string{"", "%s.Number", "%s.Flag", "%s.AsText()"},
		boardWrite: [4]string{"%[1]s = default", "%s = Value.Of(%s)", "%s = Value.Of(%s)", "%s = Value.Of(%s)"},
	},
}
