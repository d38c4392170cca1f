package species

import (
	"cmp"
	"path/filepath"
	"slices"
	"strings"

	"github.com/instinct/instinct/internal/lang/document"
	"github.com/instinct/instinct/internal/lang/pack"
	"github.com/instinct/instinct/internal/lang/shape"
)

// Slug returns the name by which a species file is known: its slug, or else
// the name of its folder.
func Slug(file *pack.File) string {
	return cmp.Or(file.Root.GetText("slug"), filepath.Base(filepath.Dir(file.Root.Pos.FileName())))
}

// Find returns the pack's file for a slug. If there is none, or several, it
// reports that (the former at pos) and returns nil.
func Find(p *pack.Pack, slug string, pos document.Pos, report *document.Report) *pack.File {
	var found *pack.File
	var slugs []string
	for _, file := range p.Files(pack.Species) {
		slugs = append(slugs, Slug(file))
		if Slug(file) != slug {
			continue
		}
		if found != nil {
			reportDuplicate(file, found, report)
			return nil
		}
		found = file
	}
	if found == nil {
		if broken := p.BrokenFileOf("slug", slug); broken != nil {
			report.Add(broken.Findings...)
			return nil
		}
		report.Error(pos, "UnknownSpecies", "there is no species %q", slug).Suggest(slug, slugs)
	}
	return found
}

func reportDuplicate(file, first *pack.File, report *document.Report) {
	report.Error(file.Root.At("slug").Pos, "DuplicateId", "the species %q is also in %s", Slug(file), first.Root.Pos.FileName())
}

// Decode reads a species file. It returns nil if it reported an error.
func Decode(file *pack.File, report *document.Report) *Record {
	before := report.Errors()
	if r := decodeUsable(file, report); report.Errors() == before {
		return r
	}
	return nil
}

// decodeUsable reads as much of the file as is sound, so that lint can go on.
func decodeUsable(file *pack.File, report *document.Report) *Record {
	report.Add(file.Findings...)
	if file.Root == nil {
		return nil
	}
	r := &Record{Path: file.Path, Root: file.Root}
	root := withoutNulls(file.Root)
	dropUnusableKeys(root, report)
	shape.Decode(root, r, report)
	r.Slug = Slug(file)
	expect(&r.Behavior.Program, document.String, "program", shape.Text, report)
	expect(&r.Behavior.Params, document.Object, "params", shape.Map, report)
	phases := file.Root.At("seasonal", "phases")
	if n := len(r.Seasonal.Phases); n > maxPhases {
		report.Error(phases.Pos, "LimitExceeded", "a species may have %d phases, and this one has %d", maxPhases, n)
		return nil
	}
	for i := range r.Seasonal.Phases {
		r.Seasonal.Phases[i].check(phases.Index(i), report)
	}
	r.readTriggers(report)
	r.checkValues(report)
	for i := range r.Vocalizations {
		r.Vocalizations[i].check(file.Root.At("vocalizations", i), report)
	}
	return r
}

// Name returns the English name, or else the scientific one or the slug.
func (r *Record) Name() string { return cmp.Or(r.CommonNames["en"], r.ID, r.Slug) }

// withoutNulls drops the members that are null, as records write what is not
// known. Params keep theirs, which are mistakes.
func withoutNulls(n *document.Node) *document.Node {
	clean := *n
	clean.Items, clean.Members = nil, nil
	for _, item := range n.Items {
		clean.Items = append(clean.Items, withoutNulls(item))
	}
	for _, m := range n.Members {
		if m.Value.Is(document.Null) {
			continue
		}
		if m.Key != "params" && m.Key != "behavior_params" {
			m.Value = withoutNulls(m.Value)
		}
		clean.Members = append(clean.Members, m)
	}
	return &clean
}

// expect reports and drops a node that is not of the kind.
func expect(n **document.Node, kind document.Kind, what string, want shape.Type, report *document.Report) {
	if *n != nil && !(*n).Is(kind) {
		shape.WrongType(report, *n, what, &shape.Shape{Type: want, Elem: &shape.Shape{}})
		*n = nil
	}
}

func (p *Phase) check(n *document.Node, report *document.Report) {
	day := func(key, text string) Day {
		d, ok := ParseDay(text)
		if !ok && n.Get(key).Is(document.String) { // else its shape is at fault
			report.Error(n.At(key).Pos, "ValueOutOfRange", "%s is %q, which is no day of the year", key, text).
				Hint(`write the month and the day, such as "03-15"`)
		}
		return d
	}
	p.first, p.last = day("start", p.Start), day("end", p.End)
	const february28, leapDay Day = 228, 229
	if p.last == february28 && p.first != leapDay { // it means the end of the month
		p.last = leapDay
	}
	expect(&p.BehaviorParams, document.Object, "behavior_params", shape.Map, report)
	if meant, ok := haltingPhaseMeant(p.Name); ok {
		report.Warn(n.At("name").Pos, "NearMissPhase", "the animal stays active in a phase named %q", p.Name).
			Hint("did you mean %q?", meant)
	}
}

// haltingPhaseMeant returns the halting phase that another name probably stands for.
func haltingPhaseMeant(name string) (string, bool) {
	lower := strings.ToLower(name)
	switch {
	case name == Dormancy || name == Absent:
		return "", false
	case slices.Contains([]string{"dormant", "hibernation", "hibernating", "hibernate", "torpor",
		"brumation", "aestivation", "estivation", "diapause"}, lower):
		return Dormancy, true
	case slices.Contains([]string{"absence", "away", "migrated"}, lower):
		return Absent, true
	}
	return document.Closest(lower, []string{Dormancy, Absent})
}
