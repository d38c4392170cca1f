package starter

import (
	"cmp"
	"strings"

	"github.com/instinct/instinct/internal/lang/document"
	"github.com/instinct/instinct/internal/lang/pack"
	"github.com/instinct/instinct/internal/lang/program"
	"github.com/instinct/instinct/internal/sim/worlds"
	"github.com/instinct/instinct/internal/tool/schema"
)

// Builtin is a file that ships inside the command.
type Builtin struct {
	ID, Kind, World string
	Root            *document.Node
}

// Builtins lists the built-in programs, records and scenarios. The World of a program is its vocabulary.
func Builtins() []Builtin {
	var files []Builtin
	for _, catalog := range schema.BuiltinCatalogs() {
		for _, source := range catalog.Builtins {
			files = append(files, Builtin{source.ID, "program", catalog.Name, source.Doc})
		}
	}
	examples := worlds.Builtin()
	for _, f := range examples.Files(pack.Behavior) {
		files = append(files, Builtin{f.Program.ID, "program", cmp.Or(f.Program.Vocabulary, program.DefaultVocabulary), f.Root})
	}
	for _, world := range worlds.Known() {
		if kind := world.Records; kind != nil {
			for _, f := range examples.Files(kind.Format) {
				files = append(files, Builtin{kind.Name(f), kind.Noun(), world.Name, f.Root})
			}
		}
	}
	names := worlds.BuiltinNames()
	for i, f := range examples.Files(pack.Scenario) {
		files = append(files, Builtin{names[i], "scenario", f.Root.GetText("world"), f.Root})
	}
	return files
}

// Summary is the first sentence of the description, or of an opening comment.
func (f Builtin) Summary() string {
	text := f.Root.GetText("description")
	if comment, ok := strings.CutPrefix(f.Root.Pos.File.Line(1), "#"); ok {
		text = cmp.Or(text, comment)
	}
	text = strings.Join(strings.Fields(cmp.Or(text, f.Root.GetText("name"))), " ")
	if first, _, more := strings.Cut(text, ". "); more {
		text = first + "."
	}
	if name := f.Root.Get("common_names").GetText("en"); name != "" {
		text = name + ": " + text
	}
	return text
}
