package main

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"os"
	"slices"

	"github.com/spf13/cobra"

	"github.com/instinct/instinct/internal/lang/document"
	"github.com/instinct/instinct/internal/lang/pack"
	"github.com/instinct/instinct/internal/lang/program"
	"github.com/instinct/instinct/internal/sim"
	"github.com/instinct/instinct/internal/sim/worlds"
	"github.com/instinct/instinct/internal/store/atomicfile"
	"github.com/instinct/instinct/internal/tool/graph"
	"github.com/instinct/instinct/internal/tool/vocab"
)

var graphFormats = map[string]func(*program.Program) ([]byte, error){
	"text":    func(p *program.Program) ([]byte, error) { return graph.Text(p), nil },
	"dot":     func(p *program.Program) ([]byte, error) { return graph.DOT(p), nil },
	"mermaid": func(p *program.Program) ([]byte, error) { return graph.Mermaid(p), nil },
	"svg":     graph.SVG,
}

type graphFlags struct{ pack, format, out string }

func newGraphCommand() *cobra.Command {
	var flags graphFlags
	cmd := &cobra.Command{
		Use:   "graph PROGRAM",
		Short: "Draw a behaviour tree or a state machine",
		Long: fmt.Sprintf(`Draws a program with its subtrees inlined. PROGRAM is a file, or the id of a program that is
built in or in the pack (by default the current folder). Given the file of a creature or a
species, it draws that one's program, and a creature's reactions below it. An SVG holds at most %d nodes.`, graph.MaxSVGNodes),
		Example: `  instinct graph melee_aggressive
  instinct graph behaviors/forager.yaml --format svg --out forager.svg`,
		ValidArgsFunction: completeBuiltins("program"),
		Args:              cobra.ExactArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			return flags.run(args[0], cmd.OutOrStdout(), cmd.ErrOrStderr())
		},
	}
	cmd.Flags().StringVar(&flags.pack, "pack", "", "the `folder` in which to find the program and its subtrees")
	cmd.Flags().StringVar(&flags.format, "format", "text", "text, svg, dot or mermaid")
	cmd.Flags().StringVar(&flags.out, "out", "", "write to this `file`, not to standard output")
	_ = cmd.RegisterFlagCompletionFunc("format", cobra.FixedCompletions([]string{"text", "svg", "dot", "mermaid"}, cobra.ShellCompDirectiveNoFileComp))
	return cmd
}

func (f graphFlags) run(name string, stdout, stderr io.Writer) error {
	draw := graphFormats[f.format]
	if draw == nil {
		return fmt.Errorf("there is no --format %q; choose text, svg, dot or mermaid", f.format)
	}
	var report document.Report
	p, err := resolveProgram(name, f.pack, &report)
	if err != nil {
		return exitError{exitUsage, err}
	}
	if report.HasErrors() {
		printFindings(stderr, report.Findings())
		return exitError{code: exitUsage}
	}
	picture, err := draw(p)
	if err != nil {
		return exitError{exitUsage, fmt.Errorf("%w; use --format text, or draw a subtree", err)}
	}
	if err := f.write(picture, stdout); err != nil {
		return exitError{exitFailed, err}
	}
	return nil
}

// resolveProgram finds a program by its file or its id. Faults in files go to the report.
func resolveProgram(name, packFlag string, report *document.Report) (*program.Program, error) {
	info, err := os.Stat(name)
	isFile := document.IsDocument(name) || err == nil && !info.IsDir()
	path := name
	if !isFile {
		path = cmp.Or(packFlag, ".")
	}
	selections, err := pack.Select([]string{path}, packFlag)
	if err != nil {
		return nil, err
	}
	own := selections[0]
	if isFile && len(own.Files) == 1 {
		file := own.Files[0]
		if file.Program != nil {
			return vocab.Of(own.Pack).Resolve(file.Program, pack.Use{Beside: file.Path}, nil, report), nil
		}
		report.Add(file.Findings...)
		if report.HasErrors() {
			return nil, nil
		}
		if kind := worlds.RecordKindOf(file.Format); kind != nil && kind.TestProgram != nil {
			return programOfRecord(kind, file, own.Pack, report), nil
		}
		return nil, fmt.Errorf("%s is not a program: its format is %s", name, file.Format)
	}
	var unknown document.Report
	for _, p := range []*pack.Pack{own.Pack, worlds.Builtin()} {
		set, use := vocab.Of(p), pack.Use{Program: document.FromValue(name, document.Pos{})}
		if source := set.Find(use, &unknown); source != nil {
			if i := slices.IndexFunc(p.All(), func(file *pack.File) bool { return file.Program == source }); i >= 0 {
				use.Beside = p.All()[i].Path
			}
			return set.Resolve(source, use, nil, report), nil
		}
	}
	return nil, errors.New(unknown.Findings()[0].Text())
}

// programOfRecord finds a record's program as a scripted test that names the record does.
func programOfRecord(kind *sim.RecordKind, file *pack.File, own *pack.Pack, report *document.Report) *program.Program {
	from, use := kind.TestProgram(sim.TestCase{
		Node: document.FromValue(map[string]string{kind.Noun(): kind.Name(file)}, file.Root.Pos), Pack: own, Builtin: worlds.Builtin(), Report: report,
		Catalog: func() *program.Catalog { return vocab.Of(own).Catalog(kind.Vocabulary, file.Root.Pos, report) },
	})
	if use.Program == nil {
		return nil
	}
	return from.Resolve(vocab.Of(from).Catalog(kind.Vocabulary, file.Root.Pos, report), use, report)
}

func (f graphFlags) write(picture []byte, stdout io.Writer) error {
	if f.out == "" || f.out == "-" {
		_, err := stdout.Write(picture)
		return err
	}
	return atomicfile.WriteFile(f.out, picture)
}
