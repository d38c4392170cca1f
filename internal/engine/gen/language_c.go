package gen

import (
	"fmt"
	"strings"
)

var cLanguage = &Language{
	Name: "c", outputs: []output{{"NAME_gen.h", "c_header.tmpl"}, {"NAME_gen.c", "c.tmpl"}, {"instinct.h", "c_shared.tmpl"}},
	wordBits: 32, clockPerMicrosecond: 1, textEndsAtZero: true,
	file: snake, member: snake, variable: snake, result: strings.ToUpper, quote: quoteC, reserved: cReserved,
	types:    map[Type]string{Number: "double ", Bool: "bool ", Text: "const char *", Status: "instinct_status ", Nothing: "void "},
	infinity: "HUGE_VAL", negativeInfinity: "-HUGE_VAL", notANumber: "(double)NAN", negativeZero: "-0.0",
	bodyDepth: 1, indent: "    ", terminator: ";", equal: "==", unequal: "!=",
	locals: map[string]string{
		"status": "instinct_status %s", "started": "bool %s", "pick": "int %s", "number": "double %s", "seen": "uint32_t %s = 0",
	},
	forms: forms{
		ifOpen: "if (%s) {", switchOpen: "switch (%s) {", mask: "%#xu", complement: "~%s", clearBits: "%s &= ~%s",
		toNumber: "(double)%s", product: "instinct_product(%s, %s)", textEqual: "strcmp(%s, %s) == 0", ignore: "(void)%s",
		sameValue: "instinct_same(%s, %s)",
		helper:    "instinct_%s", status: "INSTINCT_%s", field: "brain->%s", param: "params->%s",
		hostCall: "%s(%s)", hostArgument: "host", haltCall: "%s(brain, host, %s)",
		random: "instinct_random(&brain->random)", trace: "trace(host, %s, %s)",
		boardType: "%s.type", boardEqual: "INSTINCT_SAME_VALUE(%s, %s)", boardCopy: "%s = %s",
		boardRead:  [4]string{"", "%s.number", "%s.flag", "%s.text"},
		boardWrite: [4]string{"INSTINCT_UNSET(%[1]s)", "INSTINCT_SET_NUMBER(%s, %s)", "INSTINCT_SET_BOOL(%s, %s)", "INSTINCT_SET_TEXT(%s, %s)"},
	},
}

// cReserved lists the keywords of C and C++, and the lower-case macros that compilers and system headers are known for.
const cReserved = `alignas alignof and and_eq asm auto bitand bitor bool break case catch char char8_t char16_t char32_t class co_await
co_return co_yield compl concept const const_cast consteval constexpr constinit continue decltype default delete do double dynamic_cast
else enum explicit export extern false float for friend goto if inline int long mutable namespace new noexcept not not_eq nullptr
operator or or_eq private protected public register reinterpret_cast requires restrict return short signed sizeof static static_assert
static_cast struct switch template this thread_local throw true try typedef typeid typename typeof typeof_unqual union unsigned using
virtual void volatile wchar_t while xor xor_eq
complex errno far i386 imaginary interface linux math_errhandling near noreturn pascal small stderr stdin stdout sun unix`

// quoteC writes a text in ASCII alone. It also escapes ?, which could start a trigraph.
func quoteC(text string) string {
	var quoted strings.Builder
	for _, b := range []byte(text) {
		switch {
		case b == '"' || b == '\\' || b == '?':
			quoted.WriteString(`\` + string(rune(b)))
		case b < ' ' || b > '~':
			fmt.Fprintf(&quoted, `\%03o`, b)
		default:
			quoted.WriteByte(b)
		}
	}
	return `"` + quoted.String() + `"`
}
