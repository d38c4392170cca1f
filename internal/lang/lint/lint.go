// Package lint holds the rules that look at a whole program. Faults in a single
// value are found earlier, where it is read.
package lint

import (
	"cmp"
	"slices"
	"sync"

	"github.com/instinct/instinct/internal/lang/document"
	"github.com/instinct/instinct/internal/lang/pack"
	"github.com/instinct/instinct/internal/lang/program"
)

// Errors applies the rules that stop a program from running. A nil program,
// which could not be read, has none to add.
func Errors(p *program.Program, report *document.Report) {
	if p != nil {
		checkReachability(p, report)
	}
}

// Linter applies all the rules to the programs of one pack, and to their uses.
type Linter struct {
	Pack *pack.Pack
	// Report collects the findings. A rule may fire again for each use of a
	// program; the report gives each finding once.
	Report document.Report

	subtreeIDs    func() map[string]bool // that some program of the pack names; it takes reading them all
	done          map[*program.Source]bool
	proofs        proofs
	routineParams map[document.Pos]bool // where the params are declared that some routine uses
}

// New returns a linter for a pack.
func New(p *pack.Pack) *Linter {
	l := &Linter{Pack: p, done: map[*program.Source]bool{}, routineParams: map[document.Pos]bool{}}
	l.proofs = proofs{ownFaults: map[fault]bool{}, clean: map[tuning]bool{}}
	l.subtreeIDs = sync.OnceValue(func() map[string]bool {
		ids := map[string]bool{}
		for _, file := range p.Files(pack.Behavior) {
			eachMember(file.Root, func(m document.Member) {
				if m.Key == string(program.Subtree) {
					ids[m.Value.Text] = true
				}
			})
		}
		return ids
	})
	return l
}

// Programs checks each of the pack's programs that is written for the
// vocabulary, and reports the files that could not be read.
func (l *Linter) Programs(catalog *program.Catalog) {
	l.Report.Add(l.Pack.Findings()...)
	for _, sensor := range catalog.SensorNames() {
		program.WarnOfUnreadable(sensor, document.Origin(catalog.Name), &l.Report)
	}
	for _, file := range l.Pack.Files(pack.Behavior) {
		if cmp.Or(file.Program.Vocabulary, program.DefaultVocabulary) == catalog.Name {
			l.Program(file.Program, l.Pack.Library(catalog, file.Path))
		}
	}
}

// Program checks a program with its default params, and the subtrees in it.
func (l *Linter) Program(source *program.Source, library pack.Library) {
	if l.done[source] {
		return
	}
	l.done[source] = true
	before := l.Report.Errors()
	p := library.Resolve(source, nil, &l.Report)
	if p == nil {
		return
	}
	intact := l.Report.Errors() == before
	for _, subtree := range p.Subtrees { // first, so that their own faults are not laid to their uses
		l.Program(subtree, library)
	}
	checkUnusedParams(p, &l.Report)
	checkPortable(p, &l.Report)
	checkArguments(p, &l.Report)
	l.check(p, intact)
	if lacksFallback(p) && !l.subtreeIDs()[source.ID] {
		warnOfNoFallback(p, &l.Report)
	}
}

// Use checks a program as a species or a creature uses it, and returns it for
// the vocabulary's own rules. It returns nil if it cannot be read.
func (l *Linter) Use(catalog *program.Catalog, use pack.Use) *program.Program {
	before := l.Report.Errors()
	p := l.Pack.Resolve(catalog, use, &l.Report)
	if p != nil {
		intact := l.Report.Errors() == before
		l.Program(p.Source, l.Pack.Library(catalog, use.Beside))
		l.check(p, intact)
		if lacksFallback(p) {
			warnOfNoFallback(p, &l.Report)
		}
		l.noteRoutineParams(p)
	}
	return p
}

// check applies the rules that params can change the outcome of. An intact
// program was read without an error.
func (l *Linter) check(p *program.Program, intact bool) {
	Errors(p, &l.Report)
	checkExits(p, &l.Report)
	checkDuratives(p, &l.Report)
	l.proofs.check(p, intact, &l.Report)
}

// Findings returns what was found, less the warnings that their files accept.
func (l *Linter) Findings() document.Findings {
	usedAfterAll := func(f document.Finding) bool { return f.Code == "UnusedParam" && l.routineParams[f.Pos] }
	return DropAccepted(slices.DeleteFunc(l.Report.Findings(), usedAfterAll))
}

// eachMember visits every member of every object under n.
func eachMember(n *document.Node, visit func(document.Member)) {
	for _, item := range n.Each() {
		eachMember(item, visit)
	}
	for _, m := range n.Entries() {
		visit(m)
		eachMember(m.Value, visit)
	}
}
