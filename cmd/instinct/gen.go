package main

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"go/ast"
	"go/build"
	"go/parser"
	"go/token"
	"io"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/instinct/instinct/internal/engine/gen"
	"github.com/instinct/instinct/internal/lang/document"
	"github.com/instinct/instinct/internal/lang/lint"
	"github.com/instinct/instinct/internal/store/atomicfile"
)

type genFlags struct {
	lang, pack, out      string
	goPackage, agentType string
	check                bool
}

var languageNames = slices.Sorted(maps.Keys(gen.Languages))

func newGenCommand() *cobra.Command {
	var flags genFlags
	cmd := &cobra.Command{
		Use:   "gen ID...",
		Short: "Compile programs to Go, C, C# or TypeScript",
		Long: `Writes each program as source code that does what the interpreter does. An ID is that of a program
that is built in or in the pack (by default the current folder), or is the program's file. The host
supplies the sensors and actions: the combat and wildlife worlds stay in Go.

It exits 1 if --check finds a file that is stale or missing, and 2 if a program cannot be used.`,
		Example: `  instinct gen melee_aggressive --lang c --out ai
  instinct gen guard --lang go --pack ai --out . --type '*Guard' --check`,
		ValidArgsFunction: completeBuiltins("program"),
		Args:              cobra.MinimumNArgs(1),
		RunE:              func(cmd *cobra.Command, ids []string) error { return flags.run(ids, cmd.ErrOrStderr()) },
	}
	cmd.Flags().StringVar(&flags.lang, "lang", "", "go, c, csharp or ts")
	cmd.Flags().StringVar(&flags.pack, "pack", "", "the `folder` in which to find the programs and their vocabulary")
	cmd.Flags().StringVar(&flags.out, "out", "", "the `folder` to write to")
	cmd.Flags().BoolVar(&flags.check, "check", false, "write nothing, and fail if the files are not up to date")
	cmd.Flags().StringVar(&flags.agentType, "type", "", "for Go, the agent's `type` in that package, whose methods are then called directly")
	cmd.Flags().StringVar(&flags.goPackage, "package", "", "for Go, the package's `name`, if not that of the folder's files or else of the folder")
	_ = cmd.MarkFlagRequired("lang")
	_ = cmd.MarkFlagRequired("out")
	_ = cmd.RegisterFlagCompletionFunc("lang", cobra.FixedCompletions(languageNames, cobra.ShellCompDirectiveNoFileComp))
	return cmd
}

func (f genFlags) run(ids []string, stderr io.Writer) error {
	options, err := f.options()
	if err != nil {
		return err
	}
	var files []gen.File
	for _, id := range ids {
		var report document.Report
		p, err := resolveProgram(id, f.pack, &report)
		if err != nil {
			return exitError{exitUsage, err}
		}
		lint.Errors(p, &report)
		if report.HasErrors() {
			printFindings(stderr, report.Findings())
			return exitError{code: exitUsage}
		}
		if len(p.Routines) > 0 {
			return exitError{exitUsage, fmt.Errorf("%s has reactions, which only the combat world can tick; name its program, %s, to generate the tree alone", id, p.Source.ID)}
		}
		_, own, err := gen.Generate(p, options)
		if err != nil {
			return exitError{exitUsage, err}
		}
		for _, file := range own {
			// Some file systems do not tell upper case from lower.
			i := slices.IndexFunc(files, func(other gen.File) bool { return strings.EqualFold(other.Name, file.Name) })
			if i < 0 {
				files = append(files, file)
			} else if !bytes.Equal(files[i].Text, file.Text) {
				return exitError{exitUsage, fmt.Errorf("%s and another of the programs would both be written to %s; give one another id", id, file.Name)}
			}
		}
	}
	if err := f.bringUpToDate(files); err != nil {
		return exitError{exitFailed, err}
	}
	return nil
}

func (f genFlags) options() (gen.Options, error) {
	language, err := gen.LanguageNamed(f.lang)
	options := gen.Options{Language: language, AgentType: f.agentType}
	switch {
	case err != nil:
		return options, err
	case f.out == "":
		return options, errors.New("--out needs a folder")
	case f.lang != "go" && f.agentType+f.goPackage != "":
		return options, errors.New("--type and --package are only for --lang go")
	}
	if parsed, err := parser.ParseExpr(cmp.Or(f.agentType, "any")); err != nil || !isLocalType(parsed) {
		return options, fmt.Errorf("--type %q is not a Go type of the package in --out, such as *Guard; for another package's type, declare an alias there", f.agentType)
	}
	options.Package = cmp.Or(f.goPackage, packageIn(f.out))
	if !token.IsIdentifier(options.Package) || options.Package == "_" {
		return options, fmt.Errorf("--package %q is not a name that Go allows", f.goPackage)
	}
	return options, nil
}

// isLocalType reports whether a type can be written with no import, since the generated file has none for it.
func isLocalType(e ast.Expr) bool {
	switch e := e.(type) {
	case *ast.Ident:
		return e.Name != "_"
	case *ast.StarExpr:
		return isLocalType(e.X)
	case *ast.IndexExpr:
		return isLocalType(e.X) && isLocalType(e.Index)
	case *ast.IndexListExpr:
		return isLocalType(e.X) && !slices.ContainsFunc(e.Indices, func(index ast.Expr) bool { return !isLocalType(index) })
	}
	return false
}

// packageIn names the Go package that a folder holds, or would.
func packageIn(dir string) string {
	if found, _ := build.ImportDir(dir, 0); found.Name != "" {
		return found.Name
	}
	whole, _ := filepath.Abs(dir)
	if name := filepath.Base(whole); token.IsIdentifier(name) && name != "_" {
		return name
	}
	return "generated"
}

// bringUpToDate writes the files that differ or, with --check, names them.
func (f genFlags) bringUpToDate(files []gen.File) error {
	var stale []gen.File
	var faults []error
	for _, file := range files {
		file.Name = filepath.Join(f.out, file.Name)
		old, err := os.ReadFile(file.Name)
		// Git on Windows changes the ends of lines, and editors there add a byte-order mark.
		old = bytes.TrimPrefix(bytes.ReplaceAll(old, []byte("\r\n"), []byte("\n")), []byte("\ufeff"))
		switch {
		case err != nil && !errors.Is(err, fs.ErrNotExist):
			faults = append(faults, err)
		case bytes.Equal(old, file.Text):
		case f.check && err != nil:
			faults = append(faults, fmt.Errorf("%s is missing; run this without --check", file.Name))
		case f.check:
			faults = append(faults, fmt.Errorf("%s is stale; run this without --check", file.Name))
		case len(old) > 0 && !bytes.Contains(old, []byte(gen.Marker)):
			faults = append(faults, fmt.Errorf("%s was not written by instinct gen, so nothing was replaced; move it, or choose another --out", file.Name))
		default:
			stale = append(stale, file)
		}
	}
	if len(faults) > 0 || f.check {
		return errors.Join(faults...)
	}
	if err := os.MkdirAll(f.out, 0o777); err != nil {
		return err
	}
	for _, file := range stale {
		if err := atomicfile.WriteFile(file.Name, file.Text); err != nil {
			return err
		}
	}
	return nil
}
