package program

import (
	"slices"

	"github.com/instinct/instinct/internal/lang/document"
	"github.com/instinct/instinct/internal/lang/shape"
)

// The two formats of a program. The second is a subset of the first.
const (
	Format         = "instinct/behavior"
	PortableFormat = "speeeecies/behavior"
)

// DefaultVocabulary is that of a program that names none.
const DefaultVocabulary = "wildlife"

// Source is a program as written: its header read, its body still a document.
// The body means something only with a vocabulary and params; see Resolve.
type Source struct {
	ID, Kind, Format string
	Vocabulary       string // "" if the file names none
	Name, Version    string
	Description      string
	Notes            []string
	Params           []*Param
	Doc              *document.Node
	Findings         document.Findings // of the file and its header
	BuiltIn          bool              // it ships with a vocabulary
	// Unusable is set when the header is too broken for the body to be read.
	Unusable bool

	params   map[string]*Param
	body     *document.Node // Doc without the members that failed their check
	size     int            // tree nodes in the body itself
	subtrees []*document.Node
	args     []document.Member // that it passes to them
}

// Param returns the program's own param of that name, or nil.
func (s *Source) Param(name string) *Param { return s.params[name] }

// Place is where findings about the whole program point.
func (s *Source) Place() document.Pos { return s.Doc.At("id").Pos }

var headerFields = []shape.Field{
	{Name: "$schema", Doc: "The JSON Schema that an editor uses for this file.", Shape: textShape},
	{Name: "format", Doc: "Which kind of file this is.", Shape: &shape.Shape{Type: shape.Text, Enum: []string{Format, PortableFormat}}},
	{Name: "schema_version", Doc: "The version of the format: 1.", Shape: &shape.Shape{Type: shape.Integer}},
	{Name: "id", Doc: "What species, creatures and other programs call it: lower-case letters, digits, _ and -.", Required: true, Shape: shape.Name(shape.Declares, ProgramName)},
	{Name: "kind", Doc: "bt for a behaviour tree, fsm for a state machine.", Required: true, Shape: &shape.Shape{Type: shape.Text, Enum: []string{"bt", "fsm"}}},
	{Name: "vocabulary", Doc: "Whose sensors and actions it names: wildlife (the default), combat, or one that the pack declares.", Shape: shape.Name(shape.Matches, VocabularyName)},
	{Name: "name", Doc: "A title for people.", Shape: textShape},
	{Name: "version", Doc: "The author's own version of this program.", Shape: &shape.Shape{Type: shape.OneOf, Options: []*shape.Shape{numberShape, textShape}}},
	{Name: "description", Doc: "What it does, in a sentence or two.", Shape: textShape},
	{Name: "notes", Doc: "The designer's notes: a text, or a list of paragraphs.", Shape: &shape.Shape{Type: shape.OneOf, Options: []*shape.Shape{textShape, {Type: shape.List, Elem: textShape}}}},
	{Name: "params", Doc: "Named values that species and creatures can override.", Shape: &shape.Shape{Type: shape.Map, Elem: &shape.Shape{Ref: "param"}, Naming: shape.Naming{Role: shape.Declares, Kind: ParamName}}},
}

// BodyFields are the top-level keys that each kind of program adds.
var BodyFields = map[string][]shape.Field{
	"bt": {{Name: "root", Doc: "The node that is ticked first, every tick.", Required: true, Shape: nodeShape}},
	"fsm": {
		{Name: "initial", Doc: "The state in which it starts, and to which it returns when an action fails.", Required: true, Shape: stateName},
		{Name: "states", Doc: "The states, by name.", Required: true, Shape: &shape.Shape{Type: shape.Map, Elem: &shape.Shape{Ref: "state"}, Naming: shape.Naming{Role: shape.Declares, Kind: StateName, Words: []string{"*"}}}},
		{Name: "transitions", Doc: "The ways from one state to another. At most one fires in a tick.", Shape: &shape.Shape{Type: shape.List, Elem: &shape.Shape{Ref: "transition"}}},
	},
}

// FileShape describes a whole program of one kind.
func FileShape(kind string) *shape.Shape {
	return &shape.Shape{Type: shape.Object, Fields: slices.Concat(headerFields, BodyFields[kind])}
}

// NewSource reads the header and params of a program. Faults found in reading
// its file, if any, come along, so that whoever uses the program meets them.
func NewSource(doc *document.Node, fileFindings ...document.Finding) *Source {
	var report document.Report
	report.Add(fileFindings...)
	s := &Source{Doc: doc, ID: doc.GetText("id"), Kind: kindOf(doc), params: map[string]*Param{}}
	if shape.CheckVersion(doc, &report) {
		s.body = shape.Checker{Report: &report}.Check(doc, FileShape(s.Kind), "the program")
	}
	s.Unusable = s.body == nil || s.body.Get("params") == nil && isGiven(doc.Get("params"))
	if s.body != nil {
		s.readHeader(&report)
		s.survey(s.body.Get("root"))
		s.survey(s.body.Get("states"))
	}
	s.Findings = report.Findings()
	return s
}

// Unreadable stands for the program of a file that could not be parsed.
func Unreadable(id string, findings document.Findings) *Source {
	return &Source{ID: id, Doc: &document.Node{Pos: findings[0].Pos}, Findings: findings, Unusable: true}
}

// kindOf goes by the body where kind is missing or misspelt, so that one slip
// gives one finding.
func kindOf(doc *document.Node) string {
	if kind := doc.GetText("kind"); BodyFields[kind] != nil {
		return kind
	}
	if doc.Get("states") != nil {
		return "fsm"
	}
	return "bt"
}

func (s *Source) readHeader(report *document.Report) {
	if id := s.body.Get("id"); id != nil && !idPattern.MatchString(id.Text) {
		report.Error(id.Pos, "WrongType", "%.60q is not an id", id.Text).Hint("use only lower-case letters, digits, _ and -")
	}
	s.Format, s.Vocabulary = s.body.GetText("format"), s.body.GetText("vocabulary")
	s.Name, s.Description, s.Version = s.body.GetText("name"), s.body.GetText("description"), s.body.GetText("version")
	if version := s.body.Get("version"); version.Is(document.Number) {
		s.Version = version.String()
	}
	if notes := s.body.GetText("notes"); notes != "" {
		s.Notes = []string{notes}
	}
	for _, paragraph := range s.body.Get("notes").Each() {
		s.Notes = append(s.Notes, paragraph.Text)
	}
	for _, m := range s.body.Get("params").Entries() {
		param := readParam(m, report)
		s.Params, s.params[param.Name] = append(s.Params, param), param
	}
}

// survey counts the tree nodes under n and notes the subtrees that they name.
func (s *Source) survey(n *document.Node) {
	for _, item := range n.Each() {
		s.survey(item)
	}
	if n.Is(document.Object) && nodeFormOf(n) >= 0 {
		s.size++
	}
	for _, m := range n.Entries() {
		if m.Key == "subtree" && m.Value.Is(document.String) {
			s.subtrees = append(s.subtrees, m.Value)
			s.args = append(s.args, n.Get("args").Entries()...)
		}
		s.survey(m.Value)
	}
}
