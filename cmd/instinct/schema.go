package main

import (
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"

	"github.com/spf13/cobra"

	"github.com/instinct/instinct/internal/lang/document"
	"github.com/instinct/instinct/internal/lang/pack"
	"github.com/instinct/instinct/internal/lang/program"
	"github.com/instinct/instinct/internal/store/atomicfile"
	"github.com/instinct/instinct/internal/tool/schema"
	"github.com/instinct/instinct/internal/tool/vocab"
)

type schemaFlags struct{ vocabulary, pack, out string }

func newSchemaCommand() *cobra.Command {
	var flags schemaFlags
	var names []string
	for _, kind := range schema.Kinds() {
		names = append(names, kind.Name)
	}
	cmd := &cobra.Command{
		Use:   "schema [KIND]",
		Short: "Print a JSON Schema, for completion and hover texts in an editor",
		Long: `Prints the JSON Schema of one KIND of file: program (the default), species, creature, rules,
scenario, test or vocabulary. With --out and no KIND, it writes them all.

A program is held to the vocabulary that it names, or to wildlife if it names none. With
--vocabulary, the schema knows that one alone, and assumes it.`,
		Example: `  instinct schema species
  instinct schema --pack ai --vocabulary guard
  instinct schema --pack . --out .vscode/schemas`,
		Args:      cobra.MaximumNArgs(1),
		ValidArgs: names,
		RunE: func(cmd *cobra.Command, args []string) error {
			kinds := schema.Kinds()
			if len(args) == 1 {
				i := slices.Index(names, args[0])
				if i < 0 {
					f := document.Finding{Message: fmt.Sprintf("there is no kind of file %q", args[0])}
					return errors.New(f.Suggest(args[0], names).Text())
				}
				kinds = kinds[i : i+1]
			}
			return flags.run(kinds, cmd.OutOrStdout(), cmd.ErrOrStderr())
		},
	}
	cmd.Flags().StringVar(&flags.vocabulary, "vocabulary", "", "the `name` of the one vocabulary to describe")
	cmd.Flags().StringVar(&flags.pack, "pack", "", "a `folder` whose vocabulary files are read too")
	cmd.Flags().StringVar(&flags.out, "out", "", "write KIND.schema.json into this `folder`")
	return cmd
}

func (f schemaFlags) run(kinds []schema.Kind, stdout, stderr io.Writer) error {
	p := pack.New()
	if f.pack != "" {
		if _, err := os.ReadDir(f.pack); err != nil {
			return exitError{exitUsage, err}
		}
		p = pack.Load(os.DirFS(f.pack), f.pack)
	}
	var report document.Report
	catalogs := f.catalogs(p, &report)
	if report.HasErrors() {
		printFindings(stderr, report.Findings())
		return exitError{code: exitUsage}
	}
	if f.out == "" {
		if _, err := stdout.Write(kinds[0].JSON(catalogs)); err != nil {
			return exitError{exitFailed, err}
		}
		return nil
	}
	for _, kind := range kinds {
		name := filepath.Join(f.out, kind.FileName())
		if err := writeSchema(name, kind.JSON(catalogs)); err != nil {
			return exitError{exitFailed, err}
		}
		_, _ = fmt.Fprintln(stdout, "wrote", document.Printable(name))
	}
	return nil
}

func (f schemaFlags) catalogs(p *pack.Pack, report *document.Report) []*program.Catalog {
	if f.vocabulary != "" {
		return []*program.Catalog{vocab.Of(p).Catalog(f.vocabulary, document.Origin("--vocabulary"), report)}
	}
	for _, file := range p.All() {
		if file.Root == nil && (file.Format == "" || file.Format == pack.Vocabulary) { // it may be a vocabulary
			report.Add(file.Findings...)
		}
	}
	return schema.Catalogs(p, report)
}

func writeSchema(name string, data []byte) error {
	if err := os.MkdirAll(filepath.Dir(name), 0o777); err != nil {
		return err
	}
	return atomicfile.WriteFile(name, data)
}
