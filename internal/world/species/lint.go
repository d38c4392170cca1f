package species

import (
	"path/filepath"
	"slices"

	"github.com/instinct/instinct/internal/lang/document"
	"github.com/instinct/instinct/internal/lang/lint"
	"github.com/instinct/instinct/internal/lang/pack"
	"github.com/instinct/instinct/internal/lang/program"
)

// Lint checks species files of the linter's pack, each with its program under
// every set of phases that can be active together.
func Lint(l *lint.Linter, catalog *program.Catalog, files []*pack.File) {
	firsts := map[string]*pack.File{}
	for _, file := range slices.Backward(l.Pack.Files(pack.Species)) {
		firsts[Slug(file)] = file
	}
	for _, file := range files {
		r := decodeUsable(file, &l.Report)
		if r == nil {
			continue
		}
		if first := firsts[r.Slug]; first != file {
			reportDuplicate(file, first, &l.Report)
		}
		if r.Behavior.Program == nil {
			continue
		}
		never := newHopeless(r)
		for _, phases := range r.setsToLint() {
			if p := l.Use(catalog, r.Use(phases)); p != nil {
				r.checkNames(p, &l.Report)
				never.see(p)
			}
		}
		never.warn(&l.Report)
	}
}

// setsToLint adds, to the sets that can be active, each phase that is in none
// of them: its dates may be at fault, and its params still deserve a look.
func (r *Record) setsToLint() []PhaseSet {
	sets := r.ParamSets()
	unseen := r.PhasesWithParams()
	for _, set := range sets {
		unseen &^= set
	}
	for i := range r.Seasonal.Phases {
		if unseen.Has(i) {
			sets = append(sets, 1<<i)
		}
	}
	return sets
}

// checkNames finds calls, foods and seasons that the program names and the record lacks.
func (r *Record) checkNames(p *program.Program, report *document.Report) {
	var calls, tags, seasons []string
	for _, phase := range r.Seasonal.Phases {
		seasons = append(seasons, phase.Name)
	}
	for _, call := range r.Vocalizations {
		calls = append(calls, call.CallID)
	}
	for _, resource := range r.Habitat.Resources {
		tags = append(tags, resource.Tag)
	}
	check := func(n *program.Node, name *program.Expr, known []string, code, what, list string) {
		if name == nil || name.Op != program.OpConst || slices.Contains(known, name.Value.Text) || slices.Contains(known, "") {
			return
		}
		report.Warn(r.blame(n, name), code, "%s has no %s %.60q in its %s", r.Slug, what, name.Value.Text, list).
			Hint("add it there").Suggest(name.Value.Text, known)
	}
	for _, n := range p.Nodes {
		switch {
		case n.Action == nil:
		case n.Action.Name == "sing" || n.Action.Name == "alarm":
			check(n, callOf(n), calls, "UnknownCallId", "call_id", "vocalizations")
		case n.Action.Name == "eat_nearest":
			check(n, n.Action.Arg("tag"), tags, "UnknownFoodTag", "tag", "habitat.resources")
		}
		for e := range n.Cond.All() {
			if e.Op == program.OpRead && e.Sensor.Name == "food_m" {
				check(n, e.Args[0], tags, "UnknownFoodTag", "tag", "habitat.resources")
			}
			if e.Op == program.OpRead && e.Sensor.Name == "in_season" && e.Sensor.Hideable {
				check(n, e.Args[0], seasons, "UnknownSeason", "phase", "seasonal.phases")
			}
		}
	}
}

// callOf is the call that a sing or an alarm sounds, given or by default.
func callOf(n *program.Node) *program.Expr {
	if given := n.Action.Arg("call"); given != nil {
		return given
	}
	i := slices.IndexFunc(n.Action.Args, func(arg program.Arg) bool { return arg.Name == "call" })
	return &program.Expr{Op: program.OpConst, Value: n.Action.Args[i].Default, Pos: n.Pos}
}

// blame is where the name was written, unless that is a default in a program
// that others share or that is built in. Then it is the species that has to
// change, by declaring the name or overriding it.
func (r *Record) blame(n *program.Node, name *program.Expr) document.Pos {
	inRecord := name.Pos.File == r.Root.Pos.File
	beside := filepath.Dir(name.Pos.FileName()) == filepath.Dir(r.Root.Pos.FileName())
	if inRecord || beside || name.Label == "" && !n.Source.BuiltIn {
		return name.Pos
	}
	return r.Behavior.Program.Pos
}
