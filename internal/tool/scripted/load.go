package scripted

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/instinct/instinct/internal/engine"
	"github.com/instinct/instinct/internal/lang/document"
	"github.com/instinct/instinct/internal/lang/pack"
	"github.com/instinct/instinct/internal/lang/program"
	"github.com/instinct/instinct/internal/sim"
	"github.com/instinct/instinct/internal/tool/vocab"
)

// Test is a case that is ready to run.
type Test struct {
	Name  string
	code  *engine.Code[*puppet]
	seed  uint64
	dt    time.Duration
	steps []step
}

// Program is the program that the test ticks.
func (t *Test) Program() *program.Program { return t.code.Program() }

// Load checks a test file and compiles its cases. Records that the pack does
// not have are looked for in builtin. If it reports an error, the tests that it
// returns are not all of the file's.
func Load(file *pack.File, set *vocab.Set, builtin *pack.Pack, report *document.Report) []*Test {
	report.Add(file.Findings...)
	var decoded File
	if file.Root == nil || !decode(file.Root, &decoded, report) {
		return nil
	}
	var tests []*Test
	for i, c := range decoded.Cases {
		l := loader{c, file.Root.At("cases", i), file, set, builtin, report}
		if test := l.load(); test != nil {
			test.Name = cmp.Or(c.Name, fmt.Sprintf("case %d", i+1))
			tests = append(tests, test)
		}
	}
	return tests
}

// loader prepares one case.
type loader struct {
	Case
	doc     *document.Node
	file    *pack.File
	set     *vocab.Set
	builtin *pack.Pack
	report  *document.Report
}

func (l loader) load() *Test {
	before := l.report.Errors()
	p := l.resolve()
	if p == nil {
		return nil
	}
	test := &Test{seed: l.Seed, dt: program.Seconds(l.DtS)}
	ticks := 0
	for i, written := range l.Steps {
		test.steps = append(test.steps, checkStep(written, l.doc.At("steps", i), p, l.report))
		ticks += written.Ticks
		if ticks > MaxTicks {
			l.report.Error(l.doc.At("steps", i, "ticks").Pos, "LimitExceeded", "the case has more than %d ticks", MaxTicks)
			break
		}
	}
	if l.report.Errors() > before {
		return nil
	}
	test.code = engine.Compile(func() *program.Program { return p }, bind(p.Catalog), l.report)
	if test.code == nil {
		return nil
	}
	return test
}

// resolve finds the case's program, in whichever way it names one.
func (l loader) resolve() *program.Program {
	subjectKeys, kinds := []string{"program"}, map[string]*sim.RecordKind{}
	for _, kind := range recordKinds() {
		subjectKeys, kinds[kind.Noun()] = append(subjectKeys, kind.Noun()), kind
	}
	ways := slices.DeleteFunc(l.doc.Keys(), func(key string) bool { return !slices.Contains(subjectKeys, key) || l.doc.Get(key).Is(document.Null) })
	if len(ways) == 0 {
		last := len(subjectKeys) - 1
		l.report.Error(l.doc.Pos, "MissingField", `the case has no "program"`).
			Hint("name a %s or a %s", strings.Join(subjectKeys[:last], ", a "), subjectKeys[last])
		return nil
	}
	if len(ways) > 1 {
		l.report.Error(l.doc.Member(ways[1]).KeyPos, "UnknownField", "the case has both %s and %s", ways[0], ways[1]).Hint("keep one")
		return nil
	}
	var inline []*program.Source
	for _, doc := range l.Subtrees {
		inline = append(inline, program.NewSource(doc))
		l.report.Add(inline[len(inline)-1].Findings...)
	}
	set, use := l.set, pack.Use{Program: l.Program, Beside: l.file.Path}
	switch {
	case l.Program.Is(document.Object):
		inline = append(inline, program.NewSource(l.Program))
		return set.Resolve(inline[len(inline)-1], pack.Use{Layers: []*document.Node{l.Params}}, inline, l.report)
	case kinds[ways[0]] != nil:
		set, use = l.recordUse(kinds[ways[0]])
	case !l.Program.Is(document.String):
		l.report.Error(l.Program.Pos, "WrongType", "program must be an id or a whole program, not %s", l.Program.Describe())
		return nil
	}
	if use.Program == nil {
		return nil
	}
	use.Layers = append(slices.Clone(use.Layers), l.Params)
	if i := slices.IndexFunc(inline, func(s *program.Source) bool { return s.ID == use.Program.Text }); i >= 0 {
		return set.Resolve(inline[i], use, inline, l.report)
	}
	if source := set.Find(use, l.report); source != nil {
		return set.Resolve(source, use, inline, l.report)
	}
	return nil
}
