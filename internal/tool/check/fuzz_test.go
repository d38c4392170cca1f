package check

import (
	"path"
	"testing"

	"github.com/instinct/instinct/internal/lang/document"
	"github.com/instinct/instinct/internal/lang/lint"
	"github.com/instinct/instinct/internal/lang/pack"
	"github.com/instinct/instinct/internal/lang/program"
	"github.com/instinct/instinct/internal/tool/vocab"
)

// FuzzLint holds that any bytes give findings that lie within their file.
func FuzzLint(f *testing.F) {
	for _, rule := range Rules() {
		for _, file := range rule.Example() {
			f.Add([]byte(file.Wrong), path.Ext(file.Name) == ".json")
		}
	}
	f.Add([]byte("\ufeff// é\r\n"+tree("p", sequence(`{"cond": {"any": ["is_day", {"chance": 0.5}]}}`, 2))), true)
	f.Add([]byte("id: p\nkind: bt\nnotes: |\n  a\nroot:\n\tselector: [&a {cond: {chance: 0,5}}, {<<: *a}]\n"), false)
	catalog := wildlifeCatalog()
	f.Fuzz(func(t *testing.T, data []byte, isJSON bool) {
		name := "f.yaml"
		if isJSON {
			name = "f.json"
		}
		if file := pack.Parse(name, name, data); file != nil {
			l := lint.New(pack.New(file))
			l.Programs(catalog)
			checkPlaces(t, l.Findings())
		}
	})
}

func wildlifeCatalog() *program.Catalog {
	return vocab.Of(pack.New()).Catalog("wildlife", document.Pos{}, &document.Report{})
}

func checkPlaces(t *testing.T, findings document.Findings) {
	t.Helper()
	for _, f := range findings {
		if before, _ := f.Pos.Split(); f.Pos.Line < 1 || len([]rune(before)) != int(f.Pos.Column)-1 {
			t.Errorf("no such place: %v", f)
		}
	}
}

// FuzzExpression holds that an expression is either reported, or compiled
// whole to a condition.
func FuzzExpression(f *testing.F) {
	for _, seed := range []string{
		"!is_day || need.hunger > 0.5 && bb.seen", "food_m('é') <= -(self.hi + 1) * 2 / 3", "player_offer != \"seed\"",
		"bb.a == bb.b", "1 < month < 3", "a ? b : [1, {c: 2}]", "${lo}", "self['lo'] = 0,5",
	} {
		f.Add(seed)
	}
	var setup document.Report
	p := pack.New(pack.Parse("f.yaml", "f.yaml", []byte(sunny)))
	host := p.Library(wildlifeCatalog(), "").Resolve(p.All()[0].Program, nil, &setup)
	f.Fuzz(func(t *testing.T, text string) {
		var report document.Report
		pos := document.Pos{File: document.NewFile("f", text), Line: 1, Column: 1}
		e := host.Condition(document.FromValue(text, pos), &report)
		if !report.HasErrors() && (e.Has(program.OpBroken) || e.Type != program.Bool || e.String() == "") {
			t.Errorf("%q gives %v, of type %v, and no error", text, e, e.Type)
		}
	})
}
