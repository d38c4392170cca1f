package symbols

import (
	"maps"
	"slices"
	"strings"

	"github.com/instinct/instinct/internal/lang/program"
	"github.com/instinct/instinct/internal/lang/shape"
)

func (s *Symbol) isLike(other *Symbol) bool { return s.Kind == other.Kind && s.Name == other.Name }

// alike lists the symbols in some scopes that have the kind and the name of one.
func alike(scopes []*Scope, like *Symbol) []*Symbol {
	var found []*Symbol
	for _, scope := range scopes {
		for _, s := range scope.symbols {
			if s.isLike(like) {
				found = append(found, s)
			}
		}
	}
	return found
}

func declarations(symbols []*Symbol) []*Symbol {
	return slices.DeleteFunc(slices.Clone(symbols), func(s *Symbol) bool { return !s.IsDeclaration() })
}

func (x *Index) declaredInReach(scope *Scope, like *Symbol) []*Symbol {
	return declarations(alike(x.reach(scope), like))
}

func (x *Index) scopes() []*Scope {
	var all []*Scope
	for _, f := range x.Files() {
		all = append(all, f.scopes...)
	}
	return all
}

// fileReach lists all that is in reach from any part of a file.
func (x *Index) fileReach(f *File) []*Scope {
	var all []*Scope
	for _, scope := range f.scopes {
		all = append(all, x.reach(scope)...)
	}
	return all
}

// Same lists every symbol that means what s does, s too. Some may be in built-in files.
//
// Two symbols of one kind and name are the same if one scope has both in reach, as a species has its
// program's param and its own override. That carries on: two species that share a program share its params.
func (x *Index) Same(s *Symbol) []*Symbol {
	scopes := x.scopes()
	everywhere := alike(scopes, s)
	if wholeFiles(s.Kind) {
		target := x.Target(s)
		if target != nil && target.File.BuiltIn {
			everywhere = append(everywhere, declarations(alike([]*Scope{target}, s))...)
		}
		return slices.DeleteFunc(everywhere, func(other *Symbol) bool { return x.Target(other) != target })
	}
	isShared := func(other *Symbol) bool { return other.Role == shape.Shares }
	if s.Kind == program.SensorName || s.Kind == program.ActionName {
		return slices.DeleteFunc(everywhere, func(other *Symbol) bool { return !sameVocabulary(s, other) })
	}
	if slices.ContainsFunc(everywhere, isShared) {
		return everywhere
	}
	groups := groups{}
	for _, scope := range scopes {
		groups.join(alike(x.reach(scope), s)...)
	}
	declared := map[*Symbol]bool{}
	for _, d := range declarations(slices.Collect(maps.Keys(groups))) {
		declared[groups.leader(d)] = true
	}
	loose := slices.DeleteFunc(slices.Clone(everywhere), func(other *Symbol) bool { return other.Role == shape.Declares || declared[groups.leader(other)] })
	for _, other := range loose {
		if other.Role == shape.Matches || other.Spot.Scope.spot.Parent == nil && len(other.Spot.Scope.File.scopes) > 1 {
			groups.join(append(x.matched(other, everywhere), other)...)
		}
	}
	builtIn := slices.DeleteFunc(slices.Collect(maps.Keys(groups)), func(other *Symbol) bool { return !other.Spot.Scope.File.BuiltIn })
	slices.SortFunc(builtIn, func(a, b *Symbol) int { return strings.Compare(a.Pos.String(), b.Pos.String()) })
	return slices.DeleteFunc(append(everywhere, builtIn...), func(other *Symbol) bool { return groups.leader(other) != groups.leader(s) })
}

// matched lists the declarations for a name that has none in reach: those that the rest of its file
// reaches, as a scenario does through its spawns, or else all in the pack.
func (x *Index) matched(s *Symbol, everywhere []*Symbol) []*Symbol {
	if near := declarations(alike(x.fileReach(s.Spot.Scope.File), s)); len(near) > 0 || s.Role != shape.Matches {
		return near
	}
	return declarations(everywhere)
}

// sameVocabulary reports whether two sensors or actions of one name may be the same. A test's facts could be of any.
func sameVocabulary(a, b *Symbol) bool {
	of := func(s *Symbol) string {
		if s.IsDeclaration() {
			return s.Spot.Scope.File.Root.GetText("id")
		}
		return s.Spot.Scope.Catalog.Name
	}
	return of(a) == of(b) || of(a) == "" || of(b) == ""
}

// groups is a union-find: each symbol points toward the leader of its group.
type groups map[*Symbol]*Symbol

func (g groups) leader(s *Symbol) *Symbol {
	for g[s] != nil && g[s] != s {
		s, g[s] = g[s], g[g[s]]
	}
	return s
}

func (g groups) join(symbols ...*Symbol) {
	for _, s := range symbols {
		first := g.leader(symbols[0])
		g[first], g[g.leader(s)] = first, first
	}
}

// Declarations lists where the thing that s names is declared: the nearest place in reach, or else all.
func (x *Index) Declarations(s *Symbol) []*Symbol {
	if target := x.Target(s); target != nil {
		if declared := declarations(alike([]*Scope{target}, s)); len(declared) > 0 {
			return declared
		}
		start := target.spot.Node.Pos // a species may take its name from its folder
		start.Size = 0
		return []*Symbol{{Kind: s.Kind, Name: s.Name, Role: shape.Declares, Pos: start, Spot: target.spot}}
	}
	if near := x.declaredInReach(s.Spot.Scope, s); len(near) > 0 && near[0].Role == shape.Declares {
		return near[:1]
	}
	return declarations(x.Same(s))
}

// Choices lists the declarations that a name of a kind may refer to from a scope, each name once. For a
// declaration, they are those that the scope inherits and has not yet overridden.
func (x *Index) Choices(scope *Scope, role shape.Role, kind string) []*Symbol {
	if wholeFiles(kind) && role != shape.Declares {
		return x.fileChoices(scope, kind)
	}
	if kind == program.RoutineName && role != shape.Declares {
		var found []*Symbol
		for _, routine := range x.routines(scope) {
			found = append(found, &Symbol{Kind: kind, Name: routine.Name, Role: shape.Names, Spot: scope.spot})
		}
		return found
	}
	in := func(scopes []*Scope) (found []*Symbol) {
		seen := map[string]bool{}
		for _, scope := range scopes {
			for _, s := range scope.symbols {
				if s.Kind == kind && !seen[s.Name] && (s.IsDeclaration() || s.Role == shape.Matches && role == shape.Shares) {
					found, seen[s.Name] = append(found, s), true
				}
			}
		}
		return found
	}
	near := x.reach(scope)
	if role == shape.Declares && wholeFiles(kind) {
		return nil
	}
	if role == shape.Declares {
		return slices.DeleteFunc(in(near[1:]), func(s *Symbol) bool { return len(declarations(alike(near[:1], s))) > 0 })
	}
	if len(in(near)) > 0 && role == shape.Names || kind == program.ParamName && role == shape.Names {
		return in(near)
	}
	if len(in(near)) == 0 {
		near = x.fileReach(scope.File)
	}
	// A shared tree gets its names from those who use it, and a file with no name, such as the rules, serves all.
	all := x.scopes()
	for _, other := range all {
		isRules := other.spot.Parent == nil && len(other.File.scopes) == 1 && other.spot.Label() == "" && !other.IsProgram()
		if reach := x.reach(other); isRules && role == shape.Matches || scope.IsProgram() && slices.Contains(reach, scope) {
			near = slices.Concat(near, reach)
		}
	}
	found := in(near)
	isShared := slices.ContainsFunc(found, func(s *Symbol) bool { return s.Role == shape.Shares })
	if role == shape.Shares || isShared || role == shape.Matches && len(found) == 0 {
		return in(all)
	}
	return found
}

func (x *Index) fileChoices(scope *Scope, kind string) []*Symbol {
	names := map[string]bool{}
	for record := range x.recordFiles() {
		names[record.name] = names[record.name] || record.kind == kind
	}
	if kind == program.ProgramName {
		for _, catalog := range x.catalogsFor(scope) {
			for _, id := range x.Pack.Library(catalog, scope.File.Path).IDs() {
				names[id] = true
			}
		}
		for _, inline := range scope.inlinePrograms() {
			names[inline.spot.Node.GetText("id")] = true
		}
	}
	var found []*Symbol
	for _, name := range slices.Sorted(maps.Keys(names)) {
		if names[name] && name != "" {
			found = append(found, &Symbol{Kind: kind, Name: name, Role: shape.Names, Spot: scope.spot})
		}
	}
	return found
}

// CatalogOf is the vocabulary whose sensors and actions a spot names. That of a test's case is its program's.
func (x *Index) CatalogOf(spot *Spot) *program.Catalog {
	for _, scope := range x.reach(spot.Scope) {
		if scope.Catalog.Name != "" {
			return scope.Catalog
		}
	}
	return spot.Scope.Catalog
}
