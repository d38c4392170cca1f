package lint_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/instinct/instinct/internal/bridge"
	"github.com/instinct/instinct/internal/lang/document"
	"github.com/instinct/instinct/internal/lang/lint"
	"github.com/instinct/instinct/internal/lang/pack"
	"github.com/instinct/instinct/internal/world/species"
	"github.com/instinct/instinct/wildlife"
)

type files = map[string]string

func lintFiles(texts files) document.Findings {
	v := wildlife.NewVocabulary()
	v.Number("wild", func(*wildlife.Animal) float64 { return 0 }) // with no range
	var parsed []*pack.File
	for name, text := range texts {
		parsed = append(parsed, pack.Parse(name, name, []byte(text)))
	}
	l := lint.New(pack.New(parsed...))
	l.Programs(bridge.Catalog(v))
	species.Lint(l, bridge.Catalog(v), l.Pack.Files(pack.Species))
	return l.Findings()
}

// expect lints files in which «Code» stands before each place that has a finding.
// It returns the findings as text.
func expect(t *testing.T, marked files) string {
	t.Helper()
	var want, got []string
	texts := files{}
	for name, text := range marked {
		for strings.Contains(text, "«") {
			before, rest, _ := strings.Cut(text, "«")
			code, after, _ := strings.Cut(rest, "»")
			want = append(want, fmt.Sprintf("%s:%d:%d %s", name, 1+strings.Count(before, "\n"), len(before)-strings.LastIndex(before, "\n"), code))
			text = before + after
		}
		texts[name] = text
	}
	findings := lintFiles(texts)
	for _, f := range findings {
		got = append(got, fmt.Sprintf("%s %s", f.Pos, f.Code))
	}
	slices.Sort(want)
	slices.Sort(got)
	if !slices.Equal(got, want) {
		t.Errorf("%v\nwant %q, got:\n%v", marked, want, findings)
	}
	return findings.Error()
}

func tree(root string) files { return files{"p.yaml": "id: p\nkind: bt\nroot: " + root} }

func expectTrees(t *testing.T, roots ...string) {
	t.Helper()
	short := strings.NewReplacer("IDLE", "{act: {do: idle}}", "GO", "{act: {do: move_to_home}}", "«Dead»", "«BtDeadBranch»")
	for _, root := range roots {
		expect(t, tree(short.Replace(root)))
	}
}

func TestFallbacksUnderRandomAndUtilitySelectors(t *testing.T) {
	expectTrees(t,
		`«BtMissingFallback»{random_selector: [{child: GO}]}`,
		`«BtMissingFallback»{utility_selector: [{score: 1, child: GO}]}`,
		`{random_selector: [{child: IDLE}, {child: GO}]}`,
		`{random_selector: [{weight: need.energy + 1, child: IDLE}, {child: GO}]}`,
		`{utility_selector: [{score: need.energy, child: IDLE}, {score: 0.5, child: GO}]}`,
		`{selector: [GO, {utility_selector: [{score: 0, child: IDLE}]}]}`,
		`{selector: [GO, {wait_s: 1}]}`,
		`{selector: [{utility_selector: [{score: 0, child: IDLE}]}, «BtUnreachableAfterDurative»GO]}`,
		`{selector: [{random_selector: [{child: IDLE}]}, «BtUnreachableAfterDurative»GO]}`,
		`{selector: [{random_selector: [{weight: need.fear, child: IDLE}]}, IDLE]}`,
	)
}

func TestAnExpressionInAWeightOrAScoreIsNotPortable(t *testing.T) {
	for _, root := range []string{
		`{«NotPortable»random_selector: [{weight: «NotPortable»need.fear, child: {act: {do: idle}}}, {weight: "${w}", child: {act: {do: idle}}}]}`,
		`{«NotPortable»utility_selector: [{score: «NotPortable»need.fear, child: {act: {do: idle}}}, {score: "${w}", child: {act: {do: idle}}}]}`,
	} {
		expect(t, files{"p.yaml": "format: speeeecies/behavior\nschema_version: 1\nid: bt-p-v1\nkind: bt\nparams: {w: 1}\nroot: " + root})
	}
}

func TestABadlyWrittenNodeGivesOneFinding(t *testing.T) {
	expectTrees(t,
		`{random_selector: «WrongType»3}`,
		`{random_selector: [«WrongType»IDLE]}`,
		`{random_selector: [«WrongType»3]}`,
		`{random_selector: [«MissingField»{weight: 1}]}`,
		`{random_selector: [{weight: «ValueOutOfRange»-1, child: IDLE}]}`,
		`{random_selector: [{weight: «BadExpression»is_day, child: IDLE}]}`,
		`{random_selector: [{weight: «WrongType»true, child: IDLE}]}`,
		`{random_selector: [{«UnknownField»wieght: 2, child: IDLE}]}`,
		`{«UnknownNode»random_selecter: [{child: IDLE}]}`,
		`{utility_selector: [«MissingField»{child: IDLE}]}`,
		`{utility_selector: [{«UnknownField»scor: 1, child: IDLE}]}`,
		`{utility_selector: [{score: 1, «UnknownField»chlid: IDLE}]}`,
		`{utility_selector: [{score: «BadExpression»need.hungr, child: IDLE}]}`,
		`{utility_selector: [{score: 1, child: IDLE}], margin: «ValueOutOfRange»-1}`,
		`{utility_selector: [{score: 1, child: {act: {do: «UnknownAction»idel}}}]}`,
		`{sequence: [{wait_s: «DurationOutOfRange»0}, IDLE]}`,
		`{sequence: [{wait_s: «BadExpression»soon}, IDLE]}`,
		`{sequence: [«MissingField»{set: a}, IDLE]}`,
		`{sequence: [{set: a, «UnknownField»vaule: 1}, IDLE]}`,
		`{sequence: [{set: a, value: 1, expr: «WrongType»"2"}, IDLE]}`,
		`{sequence: [{set: «WrongType»bb.a, value: 1}, IDLE]}`,
		`{sequence: [{set: a, value: «WrongType»[1]}, IDLE]}`,
		`{sequence: [{set: a, expr: «BadExpression»nothing + 1}, IDLE]}`,
		`{sequence: [{unset: «WrongType»3}, IDLE]}`,
		`{subtree: bt-songbird-v1, args: {«UnknownParamOverride»nothing: 1}}`,
		`{subtree: bt-songbird-v1, args: «WrongType»3}`,
	)
	for _, c := range [][2]string{
		{`{action: «WrongType»{do: idle}, tree: {wait_s: 1}}`, `after: success`},
		{`«MissingField»{}`, `after: success`},
		{`{«UnknownField»tre: {wait_s: 1}}`, `after: success`},
		{`{tree: {«UnknownNode»doo: idle}}`, `after: success`},
		{`{tree: {wait_s: 1}}`, `after: «WrongType»won`},
		{`{tree: {wait_s: 1}}`, `«UnknownField»aftr: success`},
	} {
		expect(t, files{"p.yaml": fmt.Sprintf("id: p\nkind: fsm\ninitial: a\nstates: {a: {action: {do: idle}}, b: %s}\n"+
			"transitions: [{from: a, to: b, when: is_day}, {from: b, to: a, %s}]", c[0], c[1])})
	}
}

func TestOneFaultGivesOneFinding(t *testing.T) {
	const head = "id: p\nkind: bt\n"
	for _, text := range []string{
		head + `params: {d: «WithinMOutOfRange»0}` + "\n" + `root: {cond: {any: [{threat_within_m: "${d}"}, {water_within_m: "${d}"}]}}`,
		head + `root: {act: {do: emote, kind: «EmoteMissingKind»""}}`,
		"«MissingField»" + head + "params: {d: 1}",
	} {
		expect(t, files{"p.yaml": text})
	}
	expect(t, files{
		"p.yaml": head + "params: {next: «BtSubtreeCycle»q}\nroot: {subtree: '${next}'}",
		"q.yaml": "id: q\nkind: bt\nroot: {subtree: p}",
	})
}

// doubling is a chain of subtrees that each use the next twice, named by a param.
func doubling(length int) files {
	chain := files{"end.yaml": fmt.Sprintf("id: s%d\nkind: bt\nroot: {act: {do: move_to_home}}", length)}
	for i := range length {
		chain[fmt.Sprintf("s%d.yaml", i)] = fmt.Sprintf(
			"id: s%d\nkind: bt\nparams: {n%[1]d: s%d}\nroot: {sequence: [{subtree: '${n%[1]d}'}, {subtree: '${n%[1]d}'}]}", i, i+1)
	}
	return chain
}

func TestSubtreesNamedByParamsAreMeasuredBeforeTheyAreInlined(t *testing.T) {
	chain := doubling(40)
	if got := lintFiles(chain); len(got) != 1 || got[0].Code != "LimitExceeded" {
		t.Errorf("want one LimitExceeded, got:\n%v", got)
	}
	// The default of s1 leads on down the chain, but p cuts it short.
	for _, text := range []string{"params: {n1: s40}\nroot: {subtree: s0}", "root: {subtree: s0, args: {n1: s40}}"} {
		parsed := []*pack.File{pack.Parse("p.yaml", "p.yaml", []byte("id: p\nkind: bt\n"+text))}
		for name, text := range chain {
			parsed = append(parsed, pack.Parse(name, name, []byte(text)))
		}
		var report document.Report
		library := pack.New(parsed...).Library(bridge.Catalog(wildlife.NewVocabulary()), "")
		if library.Resolve(library.Find("p"), nil, &report) == nil || report.HasErrors() {
			t.Errorf("%s: %v", text, report.Findings())
		}
	}
}
