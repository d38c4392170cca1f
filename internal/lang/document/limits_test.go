package document

import (
	"fmt"
	"strings"
	"testing"
)

func TestLimits(t *testing.T) {
	nested := func(depth int) string { return strings.Repeat("[", depth) + strings.Repeat("]", depth) }
	doubling := func(form string) string {
		text := "a0: &a0 {k: 1}\n"
		for i := range 40 {
			text += fmt.Sprintf("a%d: &a%[1]d "+form+"\n", i+1, i)
		}
		return text
	}
	for name, c := range map[string]struct{ text, cause string }{
		"too large.json":        {strings.Repeat(" ", MaxFileBytes) + "1", "8 MiB"},
		"deepest.json":          {nested(MaxDepth), ""},
		"too deep.json":         {nested(MaxDepth + 1), "256 levels"},
		"deepest.yaml":          {strings.Repeat("- ", MaxDepth) + "a", ""},
		"too deep.yaml":         {strings.Repeat("- ", MaxDepth+1) + "a", "256 levels"},
		"too deep, mixed.yaml":  {"a: " + nested(MaxDepth), "256 levels"},
		"deep by alias.yaml":    {"a: &a " + nested(200) + "\nb: " + strings.Replace(nested(200), "[]", "[*a]", 1), "256 levels"},
		"flat.json":             {"[" + strings.Repeat("1,", MaxValues) + "1]", "500000 values"},
		"flat.yaml":             {strings.Repeat("- a: 1\n", MaxValues/2+1), "500000 values"},
		"many nodes.yaml":       {"{sequence: [" + strings.Repeat("{act: {do: land}},", MaxNodes) + "]}", "100000 nodes"},
		"many block nodes.yaml": {"sequence:\n" + strings.Repeat("- 'cond': a\n", MaxNodes), "100000 nodes"},
		"most nodes.yaml":       {strings.Repeat("- cond: act\n", MaxNodes), ""},
		"doubling.yaml":         {doubling("[*a%[2]d, *a%[2]d]"), "aliases are expanded"},
		"doubling merge.yaml":   {doubling("{<<: [*a%[2]d, *a%[2]d]}"), "aliases are expanded"},
		"repeated text.yaml":    {"- &a " + strings.Repeat("x", 20_000) + strings.Repeat("\n- *a", 1000), "MiB of text"},
		"cycle.yaml":            {"a: &a {b: [*a]}", "never end"},
	} {
		root, got := Parse(name, []byte(c.text))
		loaded := root != nil && len(got) == 0
		refused := root == nil && len(got) == 1 && got[0].Code == "LimitExceeded" && strings.Contains(got[0].Message, c.cause)
		if c.cause == "" && !loaded || c.cause != "" && !refused {
			t.Errorf("%s: want %q, got:\n%v", name, c.cause, got)
		}
	}
}

func TestProseIsNotCountedAsValues(t *testing.T) {
	for text, want := range map[string]int{
		"a: b, c - d # e: [f, g]\n":            1,
		"a: \"b: [c, \\\" d: e\"\nf: it's\n":   2,
		"a: 'it''s: [b, c]'\nd: 1":             2,
		"- a: |\n    b: [c, d]\n\n  e: [1, 2]": 5,
		"a: &x {b: 1, c: ['d, e', f]}":         5,
	} {
		c := yamlCounter{text: text, atValue: true}
		for ; c.i < len(text); c.i++ {
			c.step()
		}
		if c.values != want {
			t.Errorf("%q: counted %d, want %d", text, c.values, want)
		}
	}
}

func TestAFileListsOnlySoManyErrors(t *testing.T) {
	var report, again Report
	file := NewFile("f", "")
	for i := range 2 * maxErrors {
		report.Error(Pos{File: file, Line: int32(i + 2), Column: 1}, "Syntax", "fault")
	}
	again.Add(report.Findings()...)
	if got := again.Findings(); len(got) != maxErrors+1 || got[0].Code != "LimitExceeded" {
		t.Errorf("%d findings, starting with %v", len(got), got[0])
	}
}

func TestOnlyLongListsUseUpTheSearchForSuggestions(t *testing.T) {
	var report Report
	long := append([]string{"wander"}, make([]string, searchBudget)...)
	for i, c := range []struct {
		choices []string
		found   bool
	}{{long, true}, {long, false}, {long[:1], true}} {
		if f := report.Error(Pos{}, "Syntax", "%d", i).Suggest("wandr", c.choices); (f.Fix != "") != c.found {
			t.Errorf("search %d gives %q", i, f.Fix)
		}
	}
}
