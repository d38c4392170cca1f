package pack

import (
	"path"
	"slices"
	"strings"

	"github.com/instinct/instinct/internal/lang/document"
	"github.com/instinct/instinct/internal/lang/program"
	"github.com/instinct/instinct/internal/lang/shape"
)

// Format is the kind of a file, under Instinct's own name for it.
type Format string

// The formats. A file that could not be read far enough to tell has none.
const (
	Behavior   Format = program.Format
	Species    Format = "instinct/species"
	Creature   Format = "instinct/creature"
	Rules      Format = "instinct/rules"
	Scenario   Format = "instinct/scenario"
	Test       Format = "instinct/test"
	Vocabulary Format = "instinct/vocabulary"
)

// formatNames are all the values of the key format that we read.
var formatNames = []string{
	string(Behavior), string(Species), string(Creature), string(Rules), string(Scenario), string(Test), string(Vocabulary),
	program.PortableFormat, "speeeecies/species",
}

// FormatNames lists the values of the key format that are read.
func FormatNames() []string { return slices.Clone(formatNames) }

// AddFormat has files of one more format, instinct/NAME, read into packs. Call it as the program starts.
func AddFormat(format Format) {
	if !slices.Contains(formatNames, string(format)) {
		formatNames = append(formatNames, string(format))
	}
}

// Parse reads one file, which findings call shown. It returns nil for sound
// JSON or YAML that is not Instinct's.
func Parse(name, shown string, data []byte) *File {
	root, documents, findings := document.ParseAny(shown, data)
	f := &File{Path: name, Shown: shown, Data: data, Findings: findings}
	ours := func(doc *document.Node) bool { return (&File{Path: name}).classify(doc) }
	if root == nil && documents == nil || root != nil && f.classify(root) || slices.ContainsFunc(documents, ours) {
		return f
	}
	return nil
}

// classify fills in the file from its document, and reports whether it is one
// of Instinct's, or was meant to be.
func (f *File) classify(root *document.Node) bool {
	var report document.Report
	report.Add(f.Findings...)
	name, kind := root.GetText("format"), strings.ToLower(root.GetText("kind"))
	switch {
	case slices.Contains(formatNames, name):
		f.Format = Format("instinct/" + path.Base(name))
	case root.Get("format") == nil && (kind == "bt" || kind == "fsm" || looksLikeProgram(root)):
		f.Format = Behavior
	case !f.reportStray(root, &report):
		return false
	}
	if f.Format == Behavior {
		f.Program = program.NewSource(root, f.Findings...)
	}
	if f.Format != "" && shape.CheckVersion(root, &report) {
		f.Root = root
	}
	f.Findings = report.Findings()
	return true
}

// looksLikeProgram catches a program whose kind is missing or misspelt.
func looksLikeProgram(root *document.Node) bool {
	isNode := func(form program.NodeForm) bool {
		common := form.Kind() == program.Steps || form.Kind() == program.For // other tools' files have these keys too
		return !common && root.Get("root").Get(string(form.Kind())) != nil
	}
	return root.Get("id") != nil && (slices.ContainsFunc(program.NodeForms, isNode) ||
		root.Get("initial") != nil && root.Get("states") != nil && root.Get("transitions") != nil)
}

// reportStray reports a file whose format is missing or misspelt, but which
// was plainly meant for us. To pass over it would hide the author's work.
func (f *File) reportStray(root *document.Node, report *document.Report) bool {
	for _, m := range root.Entries() {
		if m.Key != "format" && m.Value.Is(document.String) && slices.Contains(formatNames, m.Value.Text) {
			if _, near := document.Closest(m.Key, []string{"format"}); near {
				report.Error(m.KeyPos, "UnknownField", "the file has no field %q", m.Key).Suggest(m.Key, []string{"format"})
				return true
			}
		}
	}
	if format := root.Get("format"); format.Is(document.String) {
		near, _ := document.Closest(format.Text, formatNames)
		_, nearKind := document.Closest(path.Base(format.Text), []string{path.Base(near)})
		if !nearKind && !strings.HasPrefix(format.Text, "instinct/") {
			return false
		}
		report.Error(format.Pos, "UnknownFormat", "%.60q is not a format", format.Text).Suggest(format.Text, formatNames)
		return true
	}
	if meant := likelyFormat(root); meant != "" {
		report.Error(root.Pos, "MissingField", `the file has no "format"`).Hint("add format: %s", meant)
		return true
	}
	if root.Kind == document.Null && (isLocal(f) || inConventionalPlace(f.Path)) {
		report.Error(root.Pos, "Syntax", "the file is empty")
		return true
	}
	return false
}

// inConventionalPlace reports whether a file is named species, or lies in one
// of the folders that are meant for Instinct's files.
func inConventionalPlace(name string) bool {
	parts := strings.Split(strings.TrimSuffix(name, path.Ext(name)), "/")
	return slices.ContainsFunc(parts, func(part string) bool { return slices.Contains(conventionalFolders, part) })
}

// likelyFormat recognises a record by keys that only it has.
func likelyFormat(root *document.Node) Format {
	switch {
	case root.Get("behavior").Get("program") != nil:
		return Species
	case root.Get("ai").Get("behavior_tree") != nil:
		return Creature
	case root.Get("world") != nil && root.Get("duration_s") != nil && root.Get("ticks") == nil: // with ticks it is a run's summary
		return Scenario
	case root.Get("cases").Index(0).Get("steps") != nil && root.Get("cases").Index(0).Get("program") != nil:
		return Test
	}
	return ""
}
