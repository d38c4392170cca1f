package main

import (
	"cmp"
	"fmt"
	"strings"
	"text/tabwriter"

	"github.com/spf13/cobra"

	"github.com/instinct/instinct/internal/lang/document"
	"github.com/instinct/instinct/internal/lang/pack"
	"github.com/instinct/instinct/internal/lang/program"
	"github.com/instinct/instinct/internal/sim/worlds"
	"github.com/instinct/instinct/internal/tool/schema"
)

func newListCommand() *cobra.Command {
	return &cobra.Command{
		Use:     "list",
		Short:   "List the built-in programs, species, creatures and scenarios",
		Example: "  instinct list",
		Args:    cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			table := tabwriter.NewWriter(cmd.OutOrStdout(), 0, 0, 2, ' ', 0)
			_, _ = fmt.Fprintln(table, "ID\tKIND\tWORLD\tDESCRIPTION")
			for _, file := range builtinFiles() {
				_, _ = fmt.Fprintf(table, "%s\t%s\t%s\t%s\n", file.id, file.kind, file.world, file.summary())
			}
			if err := table.Flush(); err != nil {
				return exitError{exitFailed, err}
			}
			_, _ = fmt.Fprintln(cmd.ErrOrStderr(), "To print one: instinct show ID")
			return nil
		},
	}
}

// builtinFile is a file that ships inside the command.
type builtinFile struct {
	id, kind, world string
	root            *document.Node
}

func builtinFiles() []builtinFile {
	var files []builtinFile
	for _, catalog := range schema.BuiltinCatalogs() {
		for _, source := range catalog.Builtins {
			files = append(files, builtinFile{source.ID, "program", catalog.Name, source.Doc})
		}
	}
	examples := worlds.Builtin()
	for _, f := range examples.Files(pack.Behavior) {
		files = append(files, builtinFile{f.Program.ID, "program", cmp.Or(f.Program.Vocabulary, program.DefaultVocabulary), f.Root})
	}
	for _, world := range worlds.Known() {
		if kind := world.Records; kind != nil {
			for _, f := range examples.Files(kind.Format) {
				files = append(files, builtinFile{kind.Name(f), kind.Noun(), world.Name, f.Root})
			}
		}
	}
	names := worlds.BuiltinNames()
	for i, f := range examples.Files(pack.Scenario) {
		files = append(files, builtinFile{names[i], "scenario", f.Root.GetText("world"), f.Root})
	}
	return files
}

// summary is the first sentence of the description, or of an opening comment.
func (f builtinFile) summary() string {
	text := f.root.GetText("description")
	if comment, ok := strings.CutPrefix(f.root.Pos.File.Line(1), "#"); ok {
		text = cmp.Or(text, comment)
	}
	text = strings.Join(strings.Fields(cmp.Or(text, f.root.GetText("name"))), " ")
	if first, _, more := strings.Cut(text, ". "); more {
		text = first + "."
	}
	if name := f.root.Get("common_names").GetText("en"); name != "" {
		text = name + ": " + text
	}
	return text
}
