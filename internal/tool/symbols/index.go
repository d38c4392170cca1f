package symbols

import (
	"slices"

	"github.com/instinct/instinct/internal/lang/document"
	"github.com/instinct/instinct/internal/lang/pack"
	"github.com/instinct/instinct/internal/lang/program"
	"github.com/instinct/instinct/internal/lang/shape"
	"github.com/instinct/instinct/internal/sim/worlds"
	"github.com/instinct/instinct/internal/tool/vocab"
)

// Index answers questions about one pack. It reads a file when it first needs it, and is not for
// several goroutines at once.
type Index struct {
	Pack         *pack.Pack
	Vocabularies *vocab.Set

	files   map[*pack.File]*File
	records map[thing]*pack.File
	sources map[*program.Source]*pack.File
	reaches map[*Scope][]*Scope
}

type thing struct{ kind, name string }

// New returns the index of a pack.
func New(p *pack.Pack) *Index {
	return &Index{Pack: p, Vocabularies: vocab.Of(p), files: map[*pack.File]*File{}, reaches: map[*Scope][]*Scope{}}
}

func (x *Index) catalog(name string) *program.Catalog {
	if catalog := x.Vocabularies.Draft(name); catalog != nil {
		return catalog
	}
	return program.NewCatalog(name)
}

// File returns what is known of one of the pack's files, or nil if that could not be parsed.
func (x *Index) File(file *pack.File) *File {
	if file == nil || file.Root == nil {
		return nil
	}
	if x.files[file] == nil {
		x.files[file] = x.read(file, x.Pack.File(file.Path) != file)
		x.noteIndirect(x.files[file])
	}
	return x.files[file]
}

// Files lists the pack's own files that could be parsed.
func (x *Index) Files() []*File {
	var files []*File
	for _, file := range x.Pack.All() {
		if f := x.File(file); f != nil {
			files = append(files, f)
		}
	}
	return files
}

// SymbolAt returns the name at a place, or nil.
func (x *Index) SymbolAt(f *File, pos document.Pos) *Symbol {
	var found *Symbol
	for _, s := range f.Symbols {
		// In self.NAME, a param that exists wins over the sensor.
		if s.Pos.Contains(pos) && (found == nil || found.Kind == program.ParamName && len(x.declaredInReach(found.Spot.Scope, found)) == 0) {
			found = s
		}
	}
	return found
}

// wholeFiles reports whether each thing of a kind is a file, or a program, of its own.
func wholeFiles(kind string) bool {
	for _, records := range worlds.RecordKinds() {
		if records.Noun() == kind {
			return true
		}
	}
	return kind == program.ProgramName
}

// Target is the program or record that a symbol names or declares, or nil.
func (x *Index) Target(s *Symbol) *Scope {
	switch {
	case !wholeFiles(s.Kind):
		return nil
	case s.IsDeclaration():
		return s.Spot.Scope
	case s.Kind == program.ProgramName:
		return x.program(s.Spot.Scope, s.Name)
	}
	if f := x.File(x.recordFiles()[thing{s.Kind, s.Name}]); f != nil {
		return f.Top.Scope
	}
	return nil
}

// Top is the value that the scope is about.
func (s *Scope) Top() *Spot { return s.spot }

func (x *Index) recordFiles() map[thing]*pack.File {
	if x.records == nil {
		x.records = map[thing]*pack.File{}
		for _, kind := range worlds.RecordKinds() {
			for _, file := range slices.Concat(worlds.Builtin().Files(kind.Format), x.Pack.Files(kind.Format)) {
				x.records[thing{kind.Noun(), kind.Name(file)}] = file
			}
		}
	}
	return x.records
}

// inlinePrograms lists the programs that are written in a test's case, as seen from a part of that case.
func (s *Scope) inlinePrograms() []*Scope {
	if s.spot.Parent == nil {
		return nil
	}
	return slices.DeleteFunc(slices.Clone(s.File.scopes), func(other *Scope) bool {
		return other.spot.Parent == nil || !other.IsProgram() || other.spot.Parent.Scope != s && (!s.IsProgram() || other.spot.Parent.Scope != s.spot.Parent.Scope)
	})
}

// IsProgram reports whether the scope is a program, in a file of its own or not.
func (s *Scope) IsProgram() bool { return s.spot.Ref == "program" || s.spot.Ref == "program_or_id" }

func (x *Index) program(from *Scope, id string) *Scope {
	for _, inline := range from.inlinePrograms() {
		if inline.spot.Node.GetText("id") == id {
			return inline
		}
	}
	for _, catalog := range x.catalogsFor(from) {
		source := x.Pack.Library(catalog, from.File.Path).Find(id)
		if source == nil {
			continue
		}
		if f := x.File(x.fileOf(source)); f != nil {
			return f.Top.Scope
		}
	}
	return nil
}

// catalogsFor lists the vocabularies whose built-in programs a scope can name. A test or a bot may
// name those of any.
func (x *Index) catalogsFor(scope *Scope) []*program.Catalog {
	catalogs := []*program.Catalog{scope.Catalog}
	if scope.spot.Parent != nil && !scope.IsProgram() {
		for _, name := range x.Vocabularies.Names() {
			catalogs = append(catalogs, x.catalog(name))
		}
	}
	return catalogs
}

func (x *Index) fileOf(source *program.Source) *pack.File {
	if x.sources == nil {
		x.sources = map[*program.Source]*pack.File{}
		for _, file := range x.Pack.Files(pack.Behavior) {
			x.sources[file.Program] = file
		}
	}
	if x.sources[source] == nil && source.BuiltIn {
		x.sources[source] = &pack.File{Format: pack.Behavior, Root: source.Doc, Program: source}
	}
	return x.sources[source]
}

// reach lists a scope and all that it uses, the nearest first.
func (x *Index) reach(scope *Scope) []*Scope {
	if known := x.reaches[scope]; known != nil {
		return known
	}
	all, seen := []*Scope{scope}, map[*Scope]bool{scope: true, nil: true}
	add := func(next *Scope) {
		if !seen[next] {
			all, seen[next] = append(all, next), true
		}
	}
	for i := 0; i < len(all); i++ {
		for _, s := range all[i].symbols {
			if s.Role == shape.Uses {
				add(x.Target(s))
			}
		}
		for _, child := range all[i].spot.Children { // a case's own program
			add(child.Scope)
		}
	}
	x.reaches[scope] = all
	return all
}
