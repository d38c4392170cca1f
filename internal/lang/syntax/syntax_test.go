package syntax

import (
	"fmt"
	"strings"
	"testing"
)

func show(n *Node) string {
	parts := []string{n.Text}
	switch n.Kind {
	case Number:
		return fmt.Sprint(n.Number)
	case Text:
		return fmt.Sprintf("%q", n.Text)
	case Bad:
		parts[0] = "?"
	default:
	}
	for _, arg := range n.Args {
		parts = append(parts, show(arg))
	}
	if len(parts) == 1 {
		return parts[0]
	}
	return "(" + strings.Join(parts, " ") + ")"
}

// Each of these loaded in the first release, with this meaning.
var meanings = map[string]string{
	"a || b && !c == d":                    "(|| a (&& b (== (! c) d)))",
	"1 - 2 - -3 * 4 / +5":                  "(- (- 1 2) (/ (* (- 3) 4) (+ 5)))",
	"1 < a <= 3 == b":                      "(== (&& (< 1 a) (<= a 3)) b)",
	"near(self.range,) && day()":           "(&& (near self.range) day)",
	"bb['a b'] + (self).in + bb . été":     "(+ (+ bb.a b self.in) bb.été)",
	"1_000 + 0x1e+2 + 0b11 + 0o17 + 010":   "(+ (+ (+ (+ (+ 1000 30) 2) 3) 15) 10)",
	".5 + 1. + 1e-3":                       "(+ (+ 0.5 1) 0.001)",
	`'it\'s\x41\101\u00e9\u{1F98A}\ud800'`: `"it'sAAé🦊�"`,
	"`a``b\\` == \"c\"":                    "(== \"a`b\\\\\" \"c\")",
	"a /* b */ && c // d\n || e;":          "(|| (&& a c) e)",
	"1 + 2 | near() && ::far(3)":           "(&& (near (+ 1 2)) (far 3))",
	"count('x') > if":                      `(> (count "x") if)`,
}

func TestMeanings(t *testing.T) {
	for source, want := range meanings {
		if tree := Parse(source); tree.Error != nil || show(tree.Root) != want {
			t.Errorf("%s: got %s, %v", source, show(tree.Root), tree.Error)
		}
	}
}

func TestAFaultHasItsPlaceAndTheNamesRoundItAreKept(t *testing.T) {
	for _, c := range []struct{ source, at, cause, names string }{
		{"a and b", "and", `cannot use "and"`, "a b"},
		{"a = b.c", "=", "not expected", "a b.c"},
		{"a | b", "|", "not expected", "a b"},
		{"f(a, 'b", "'b", "not closed", "f a"},
		{"(a && ", "", "ends too early", "a"},
		{"(a", "", "where ) is needed", "a"},
		{"self. > 5s", ".", "must follow the dot", "self."},
		{"a > 5s", "5s", "not a number", "a"},
		{"a /* b", "/* b", "not closed", "a"},
		{"a; b", ";", "not expected", "a b"},
		{strings.Repeat("1<(", 20) + "a" + strings.Repeat(")<2", 20), "<", "nested too deeply", "a"},
	} {
		tree := Parse(c.source)
		var names []string
		for n := range tree.Root.All() {
			if n.Kind == Name {
				names = append(names, n.Text)
			}
		}
		e := tree.Error
		if e == nil || c.source[e.Span.Start:e.Span.End] != c.at || !strings.Contains(e.Message, c.cause) || strings.Join(names, " ") != c.names {
			t.Errorf("%s: got %+v, with the names %q", c.source, e, names)
		}
	}
}

func FuzzSpansLieInTheText(f *testing.F) {
	for source := range meanings {
		f.Add(source)
	}
	f.Fuzz(func(t *testing.T, source string) {
		tree := Parse(source)
		for n := range tree.Root.All() {
			for _, span := range []Span{n.Span, n.Last} {
				if span.Start > span.End || span.End > len(source) {
					t.Errorf("%s has the span %v", show(n), span)
				}
			}
			if n.Kind == Bad && tree.Error == nil {
				t.Error("a part is bad, with no error")
			}
		}
	})
}
