package symbols

import (
	"slices"
	"strings"

	"github.com/instinct/instinct/internal/lang/program"
	"github.com/instinct/instinct/internal/lang/shape"
	"github.com/instinct/instinct/internal/sim/worlds"
)

// noteIndirect notes the names that only other files can tell from plain text. It adds no
// symbol that uses anything, so what is in reach stays the same.
func (x *Index) noteIndirect(f *File) {
	for _, s := range f.Symbols {
		if s.IsKey && s.Kind == program.ParamName {
			x.noteParamValue(s)
		}
	}
	for _, spot := range f.facts {
		x.noteFact(spot)
	}
	for _, spot := range f.routineUses {
		x.noteRoutine(spot)
	}
}

// noteParamValue reads a default, an override or a subtree's argument as what the param stands for.
// With ability: ${opener} in a tree, the claw of opener: claw is an ability.
func (x *Index) noteParamValue(key *Symbol) {
	value := key.Spot
	if i := slices.IndexFunc(value.Children, func(c *Spot) bool { return c.Member != nil && c.Member.Key == "default" }); i >= 0 {
		value = value.Children[i]
	}
	if _, isRef := program.ParamRef(value.Node.Text); isRef || value.Node.Text == "" {
		return
	}
	var noted []meaning
	for _, m := range x.meaningsOf(key, map[*Symbol]bool{}) {
		if m.naming.Role == shape.Uses {
			m.naming.Role = shape.Names
		}
		if !slices.ContainsFunc(noted, func(other meaning) bool { return other.naming.Kind == m.naming.Kind && other.catalog == m.catalog }) {
			noted = append(noted, m)
			value.noteAs(m)
		}
	}
}

// meaningsOf lists what a param's value is read as, also where it is passed on to a subtree.
func (x *Index) meaningsOf(key *Symbol, seen map[*Symbol]bool) []meaning {
	seen[key] = true
	var all []meaning
	for _, use := range alike(x.reach(x.receiverOf(key)), key) {
		switch passed := use.Spot.key; {
		case use.feeds == nil:
		case passed == nil || passed.Kind != program.ParamName:
			all = append(all, *use.feeds)
		case !seen[passed]:
			all = append(all, x.meaningsOf(passed, seen)...)
		}
	}
	return all
}

// receiverOf is the scope that a param's value is for: the subtree, if it is an argument of one.
func (x *Index) receiverOf(key *Symbol) *Scope {
	scope := key.Spot.Scope
	if !scope.IsProgram() {
		return scope
	}
	for _, s := range scope.symbols {
		if s.Role == shape.Uses && s.Spot.Parent == key.Spot.Parent.Parent && x.Target(s) != nil {
			return x.Target(s)
		}
	}
	return scope
}

// noteFact notes the key of a test's fact: bb.KEY, or a sensor with any argument, whose quotes may be left out.
// The value may be a name too.
func (x *Index) noteFact(spot *Spot) {
	key, places := spot.Member.Key, spot.Member.KeyMap()
	if name, onBoard := strings.CutPrefix(key, "bb."); onBoard {
		spot.noteNamed(shape.Naming{Role: shape.Names, Kind: program.BoardName}, name, places, len("bb."))
		return
	}
	head, rest, _ := strings.Cut(key, "(")
	sensor := x.CatalogOf(spot).Sensor(strings.TrimRight(head, " "))
	if sensor == nil {
		return
	}
	spot.note(shape.Matches, program.SensorName, sensor.Name, places.Span(0, len(sensor.Name)))
	rest = strings.TrimLeft(rest, ` '"`)
	spot.noteNamed(sensor.ArgNaming, strings.TrimRight(rest, ` '")`), places, len(key)-len(rest))
	spot.noteAs(meaning{naming: sensor.Naming})
}

// noteRoutine notes a text that names a reaction. One with no id is called after its event, as in
// "on signal up", and then the name in that is the one that the reaction listens for.
func (x *Index) noteRoutine(spot *Spot) {
	text, places := spot.Node.Text, spot.Node.TextMap()
	routines := x.routines(spot.Scope)
	i := slices.IndexFunc(routines, func(r program.Routine) bool { return r.Name == text })
	if i < 0 || routines[i].Doc.GetText("id") != "" {
		spot.noteNamed(shape.Naming{Role: shape.Names, Kind: program.RoutineName}, text, places, 0)
		return
	}
	heard := routines[i].Doc.Get("name")
	if heard == nil {
		return
	}
	for _, scope := range x.reach(spot.Scope) {
		for _, s := range scope.symbols {
			if s.Spot.Node.Pos == heard.Pos {
				spot.noteNamed(shape.Naming{Role: s.Role, Kind: s.Kind}, s.Name, places, strings.LastIndex(text, " "+s.Name)+1)
				return
			}
		}
	}
}

// routines lists those of the record that a scope uses, with the ones that it inherits.
func (x *Index) routines(scope *Scope) []program.Routine {
	for _, s := range scope.symbols {
		for _, kind := range worlds.RecordKinds() {
			if s.Role != shape.Uses || s.Kind != kind.Noun() || x.Target(s) == nil {
				continue
			}
			file := x.Target(s).File
			root := file.Root
			if kind.Templates != nil {
				root, _ = kind.Templates.Flatten(kind.Templates.Join(x.Pack, worlds.Builtin()), file.File)
			}
			return kind.Profile(file.File, root).Use.Routines
		}
	}
	return nil
}
