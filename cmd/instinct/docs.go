package main

import (
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/instinct/instinct/internal/lang/document"
	"github.com/instinct/instinct/internal/lang/pack"
	"github.com/instinct/instinct/internal/tool/guide"
)

func newDocsCommand() *cobra.Command {
	var out string
	cmd := &cobra.Command{
		Use:   "docs [PACK] --out DIR",
		Short: "Write a pack's field guide, as static web pages",
		Long: `Writes a page for each program, species, creature and vocabulary of the pack (by default the current
folder) and for each built-in program. Open index.html in a browser; it needs no server and no network.

Only files that an earlier run wrote, unchanged since, are replaced or removed.

It exits 1 if the pack has errors, having written as much of the guide as is sound.`,
		Example: `  instinct docs mypack --out guide`,
		Args:    cobra.MaximumNArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			if out == "" {
				return errors.New("name the guide's folder with --out DIR")
			}
			if len(args) == 0 {
				args = []string{"."}
			}
			return writeGuide(args[0], out, cmd.OutOrStdout(), cmd.ErrOrStderr())
		},
	}
	cmd.Flags().StringVar(&out, "out", "", "the `folder` to write to")
	_ = cmd.MarkFlagDirname("out")
	return cmd
}

func writeGuide(name, out string, stdout, stderr io.Writer) error {
	dir, _, err := pack.Locate(name, "")
	if err != nil {
		return exitError{exitUsage, err}
	}
	abs, _ := filepath.Abs(dir) // Locate has just done the same
	g := guide.New(pack.Load(os.DirFS(dir), dir), dir, filepath.Base(abs))
	faults := slices.DeleteFunc(slices.Clone(g.Findings), func(f document.Finding) bool { return f.Severity != document.Error })
	printFindings(stderr, faults)
	files, err := g.Files()
	if err == nil {
		err = guide.Write(out, files)
	}
	if err != nil {
		return exitError{exitFailed, err}
	}
	var counts []string
	for _, group := range g.Records {
		noun := group.Plural
		if len(group.Pages) == 1 {
			noun = group.Noun()
		}
		counts = append(counts, fmt.Sprint(len(group.Pages), " ", noun))
	}
	counts = append(counts, document.Count(len(g.Programs), "program"))
	_, _ = fmt.Fprintf(stdout, "%s: %s\n", document.Printable(filepath.Join(out, "index.html")), strings.Join(counts, ", "))
	if len(faults) > 0 {
		return exitError{exitFailed, fmt.Errorf("the pack has %s, so some pages are incomplete", document.Count(len(faults), "error"))}
	}
	return nil
}
