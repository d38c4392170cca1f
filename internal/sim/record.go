package sim

import (
	"path/filepath"
	"strings"

	"github.com/instinct/instinct/internal/lang/document"
	"github.com/instinct/instinct/internal/lang/pack"
	"github.com/instinct/instinct/internal/lang/program"
	"github.com/instinct/instinct/internal/lang/shape"
)

// RecordKind describes a world's records: the files, such as species or creatures, that each say
// what one kind of agent is. Spawns and scripted tests name a record under the key Noun.
type RecordKind struct {
	FileFormat
	// Plural starts the paths of --set, and names the usual folder and the part of the guide.
	Plural      string
	NameKey     string // the key that holds a record's name
	NamedByPath bool   // without NameKey, fox.yaml and fox/NOUN.yaml are both called fox
	UnknownCode string // the lint code for a name that no record has
	// BareRunS is how long a folder of records is played when a user runs it with no scenario;
	// see Source.Generated. With 0, a scenario is needed.
	BareRunS float64

	// NewPath and NewText are the place and the body of a record that the studio makes. In the path, %s is its name.
	NewPath, NewText string

	// Templates is nil unless records can extend one another.
	Templates *Templates

	// TestKeys has the keys by which a case of a scripted test names a record: Noun, and any more.
	TestKeys *shape.Shape
	// TestProgram finds the program and params of the record that a case names, and the pack to look
	// the program up in. After it has reported an error, the use has no Program.
	TestProgram func(c TestCase) (*pack.Pack, pack.Use)

	// Profile reads what the guide shows of a record, also of one with errors. The root has all that
	// the record inherits.
	Profile func(file *pack.File, root *document.Node) Profile
	Page    PageLayout
}

// Templates is how the records of one kind inherit. Such records may also name others under the key
// Noun, as a creature does its adds.
type Templates struct {
	// Join returns the pack in which templates are looked up: own, with what later ones add.
	Join func(own *pack.Pack, later ...*pack.Pack) *pack.Pack
	// Flatten returns a record with all that it inherits, and its templates' names, the furthest first.
	Flatten func(joined *pack.Pack, file *pack.File) (root *document.Node, templates []string)
}

// TestCase is a case of a scripted test that names a record.
type TestCase struct {
	Node          *document.Node
	Pack, Builtin *pack.Pack
	// Catalog returns the record's vocabulary with the pack's additions, or nil after reporting why not.
	Catalog func() *program.Catalog
	Report  *document.Report
}

// Profile is what the head of a record's page in the guide says.
type Profile struct {
	ID, Name, Subtitle string
	Abstract           bool // it is only a template
	Use                pack.Use
	// Overrides are numbers outside its params that still replace a numeric param of the same name.
	Overrides []document.Member
	Seasons   []Season
	Curves    []Curve
	// Facts gives further lines for the head, from the record's program with its params.
	Facts func(tuned *program.Program) []Fact
}

// Fact is something that follows from a record and its program.
type Fact struct {
	Label, Doc string
	Value      string
	Origin     string // stated, inferred or default
	Changes    []Change
}

// Change is another value that something has at times.
type Change struct{ Value, When string }

// Season is a part of the year in which a record has other params.
type Season struct {
	Name, Region string
	Start, End   string  // MM-DD, both included
	Fraction     float64 // of the agents that take part
	Note, Params *document.Node
}

// Curve is how often a record's kind has been seen in each month, as shares of the peak month.
type Curve struct {
	Region  string
	Monthly [12]float64
}

// PageLayout says how the guide lays out the rest of a record. Paths are dotted, with * for the
// items of a list.
type PageLayout struct {
	Hidden   []string // what the head of the page already shows
	Seasons  string   // the path of the seasons, which is hidden when the profile has them
	Defaults []string // top-level keys in which even the fields that are left out are shown
	Lead     string   // a top-level key whose one list is the first section, as a card for each item
}

// Name returns the name by which scenarios and --set know a record.
func (k *RecordKind) Name(file *pack.File) string {
	name := file.Root.GetText(k.NameKey)
	if name == "" && k.NamedByPath {
		return k.nameByPath(file.Root.Pos.FileName())
	}
	return name
}

// nameByPath gives "fox" for fox/species.json and for fox.yaml.
func (k *RecordKind) nameByPath(path string) string {
	name := strings.TrimSuffix(filepath.Base(path), filepath.Ext(path))
	if k.NamedByPath && name == k.Noun() {
		return filepath.Base(filepath.Dir(path))
	}
	return name
}

// Flatten returns a record with all that it inherits from the packs, and the names of its templates.
func (k *RecordKind) Flatten(packs []*pack.Pack, file *pack.File) (root *document.Node, templates []string) {
	if k.Templates == nil {
		return file.Root, nil
	}
	return k.Templates.Flatten(k.Templates.Join(packs[0], packs[1:]...), file)
}
