package creature

import (
	"bytes"

	"github.com/instinct/instinct/internal/lang/document"
	"github.com/instinct/instinct/internal/lang/lint"
	"github.com/instinct/instinct/internal/lang/pack"
	"github.com/instinct/instinct/internal/lang/program"
	"github.com/instinct/instinct/internal/lang/shape"
)

// Load finds the creature with an id, and checks it, its tree and all that it
// may summon. It returns nil if it reported an error.
func Load(p *pack.Pack, catalog *program.Catalog, id *document.Node, report *document.Report) *Record {
	before := report.Errors()
	b := newBestiary(p, report, func(use pack.Use) *program.Program {
		tree := p.Resolve(catalog, use, report)
		lint.Errors(tree, report)
		return tree
	})
	if file := b.findConcrete(id); file != nil {
		if r := b.load(file); report.Errors() == before {
			return r
		}
	}
	return nil
}

// Lint checks creature files of the linter's pack, each with its tree under its
// own params, and the creatures that they summon. Adds and templates that the
// pack lacks may come from later ones.
func Lint(l *lint.Linter, catalog *program.Catalog, files []*pack.File, later ...*pack.Pack) {
	b := newBestiary(Join(l.Pack, later...), &l.Report, func(use pack.Use) *program.Program { return l.Use(catalog, use) })
	for _, file := range files {
		if IsAbstract(file) {
			b.checkTemplate(file)
		} else {
			b.load(file)
		}
	}
}

// Use returns the creature's tree with its params.
func (r *Record) Use() pack.Use {
	return pack.Use{Program: r.AI.Tree, Beside: r.Path, Layers: []*document.Node{r.AI.Params}, Routines: r.routines()}
}

// LoadRules returns the pack's rules. What its file leaves out or gets wrong,
// or everything if it has none, has the default.
func LoadRules(p *pack.Pack, report *document.Report) *Rules {
	var root *document.Node
	for _, file := range p.All() {
		switch {
		case file.Root == nil && bytes.Contains(file.Data, []byte(pack.Rules)):
			report.Add(file.Findings...) // or a slip would bring back the defaults unnoticed
		case file.Root == nil || file.Format != pack.Rules:
		case root == nil:
			report.Add(file.Findings...)
			root = file.Root
		default:
			report.Error(file.Root.At("format").Pos, "DuplicateRules", "the pack already has its rules in %s", root.Pos.FileName()).
				Hint("merge the two files")
		}
	}
	rules := &Rules{}
	if shape.Decode(root, rules, report) {
		checkRuleEffects(rules, root, report)
	}
	return rules
}

// bestiary reads the creatures of a pack as they are asked for, each once.
type bestiary struct {
	pack    *pack.Pack
	report  *document.Report
	resolve func(pack.Use) *program.Program

	ids     *names
	known   *surroundings
	files   map[string][]*pack.File // by id
	records map[*pack.File]*Record
	heirs   map[*pack.File]*heir
	// inheriting is the chain of files whose templates are being read.
	inheriting []*pack.File
	// summoning holds the creatures whose adds are being read.
	summoning map[*pack.File]bool
}

func newBestiary(p *pack.Pack, report *document.Report, resolve func(pack.Use) *program.Program) *bestiary {
	b := &bestiary{
		pack: p, report: report, resolve: resolve, ids: newNames("creature", "UnknownCreature"),
		files: map[string][]*pack.File{}, records: map[*pack.File]*Record{}, summoning: map[*pack.File]bool{},
		heirs: map[*pack.File]*heir{}, known: newSurroundings(p),
	}
	for _, file := range p.Files(pack.Creature) {
		if id := file.Root.GetText("id"); id != "" {
			b.ids.add(id)
			b.files[id] = append(b.files[id], file)
		}
	}
	return b
}

// find returns the file for an id, or reports why there is none. Of several
// it gives the last, which load reports as a duplicate.
func (b *bestiary) find(id *document.Node) *pack.File {
	if files := b.files[id.Text]; len(files) > 0 {
		return files[len(files)-1]
	}
	if broken := b.pack.BrokenFileOf("id", id.Text); broken != nil {
		b.report.Add(broken.Findings...)
	} else {
		b.ids.refer(id.Text, id.Pos, b.report)
	}
	return nil
}

// findConcrete is find for a creature that is to be spawned.
func (b *bestiary) findConcrete(id *document.Node) *pack.File {
	file := b.find(id)
	if file != nil && IsAbstract(file) {
		b.report.Error(id.Pos, "AbstractCreature", "%.60q is abstract, so it cannot be spawned", id.Text).Hint("name a creature that extends it")
		return nil
	}
	return file
}

// checkTemplate looks only at the shape of an abstract creature. What it lacks
// or refers to may come from those that extend it, and is checked with them.
func (b *bestiary) checkTemplate(file *pack.File) {
	b.inherit(file)
	b.checkID(file)
	var all document.Report
	decode(file.Path, file.Root, &all)
	for _, f := range all.Findings() {
		if f.Code != "MissingField" || file.Root.Get("id") == nil && f.Pos == file.Root.Pos {
			b.report.Add(f)
		}
	}
}

func (b *bestiary) checkID(file *pack.File) {
	id := file.Root.GetText("id")
	if files := b.files[id]; len(files) > 0 && files[0] != file {
		b.report.Error(file.Root.At("id").Pos, "DuplicateId", "the creature %.60q is also in %s", id, files[0].Root.Pos.FileName()).
			Hint("give each creature its own id")
	}
}

// load reads as much of a readable file as is sound, and reports the rest. It
// returns nil if a template is missing, without which little can be judged.
func (b *bestiary) load(file *pack.File) *Record {
	if r := b.records[file]; r != nil {
		return r
	}
	whole := b.inherit(file)
	if whole == nil {
		return nil
	}
	c := decode(file.Path, whole.root, b.report)
	b.records[file], c.known = c.Record, b.known
	b.checkID(file)
	if c.isTooLarge() {
		return c.Record
	}
	c.checkRecord()
	var tree *program.Program
	if c.AI.Tree != nil {
		tree = b.treeOf(c.Record)
	}
	if tree != nil {
		c.checkWithTree(tree)
	}
	c.checkPhases(tree)
	b.summoning[file] = true
	for i, phase := range c.Phases.List {
		b.loadAdds(c.Record, phase.Transition.Adds, c.Root.At("phases", "phase_list", i, "transition", "adds"))
	}
	for ability, path := range c.EachAbility() {
		b.loadAdds(c.Record, ability.Adds, c.Root.At(path...).At("adds"))
	}
	c.Summons = map[string]*Record{}
	for _, id := range c.summoned {
		c.Summons[id.Text] = b.loadAdd(c.Record, id)
	}
	delete(b.summoning, file)
	return c.Record
}

// treeOf resolves a creature's tree. A param that was written for a template's tree is reported
// in the template, so the fix has to name the heir.
func (b *bestiary) treeOf(r *Record) (tree *program.Program) {
	own, inherited := r.Root.At("id").Pos.File, map[document.Pos]bool{}
	for _, m := range r.AI.Params.Entries() {
		inherited[m.KeyPos] = r.AI.Tree.Pos.File == own && m.KeyPos.File != own && m.KeyPos.Line > 0
	}
	for _, f := range b.report.During(func() { tree = b.resolve(r.Use()) }) {
		if f.Code == "UnknownParamOverride" && inherited[f.Pos] {
			f.Hint("%.60q inherits it; write params: null there", r.ID)
		}
	}
	return tree
}

func (b *bestiary) loadAdds(summoner *Record, adds []Add, list *document.Node) {
	for i := range adds {
		if id := list.Index(i).Get("creature"); id.Is(document.String) { // else its shape is at fault
			adds[i].Record = b.loadAdd(summoner, id)
		}
	}
}

// loadAdd returns nil if it has reported why the creature cannot be summoned.
func (b *bestiary) loadAdd(summoner *Record, id *document.Node) *Record {
	switch file := b.findConcrete(id); {
	case file == nil:
	case b.summoning[file]:
		b.report.Error(id.Pos, "AddCycle", "%.60q summons %.60q, which leads back to it, so there is no end to the adds", summoner.ID, id.Text).
			Hint("summon a creature that does not summon this one")
	default:
		return b.load(file)
	}
	return nil
}
