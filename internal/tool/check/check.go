// Package check lints files of every format, and describes the rules.
package check

import (
	"cmp"

	"github.com/instinct/instinct/internal/lang/document"
	"github.com/instinct/instinct/internal/lang/lint"
	"github.com/instinct/instinct/internal/lang/pack"
	"github.com/instinct/instinct/internal/lang/program"
	"github.com/instinct/instinct/internal/sim/worlds"
	"github.com/instinct/instinct/internal/tool/scripted"
	"github.com/instinct/instinct/internal/tool/vocab"
)

// Files lints some files of a pack, and the programs that they use.
func Files(p *pack.Pack, files []*pack.File) document.Findings {
	l, set := lint.New(p), vocab.Of(p)
	byFormat := map[pack.Format][]*pack.File{}
	for _, file := range files {
		l.Report.Add(file.Findings...)
		if file.Root != nil {
			byFormat[file.Format] = append(byFormat[file.Format], file)
		}
	}
	for _, file := range byFormat[pack.Vocabulary] {
		l.Report.Add(set.Findings(file.Root.GetText("id"))...)
	}
	for _, file := range byFormat[pack.Behavior] {
		source := file.Program
		l.Report.Add(source.Findings...)
		name := cmp.Or(source.Vocabulary, program.DefaultVocabulary)
		if catalog := set.Catalog(name, source.Doc.At("vocabulary").Pos, &l.Report); catalog != nil {
			l.Program(source, p.Library(catalog, file.Path))
		}
	}
	for _, format := range worlds.Formats() {
		var catalog *program.Catalog
		if format.Vocabulary != "" {
			catalog = set.Catalog(format.Vocabulary, document.Pos{}, &document.Report{})
		}
		if format.Lint != nil && (catalog != nil || format.Vocabulary == "") {
			format.Lint(l, catalog, byFormat[format.Format], worlds.Builtin())
		}
	}
	for _, file := range byFormat[pack.Scenario] {
		worlds.InPack(p, file).Check(&l.Report)
	}
	for _, file := range byFormat[pack.Test] {
		scripted.Load(file, set, worlds.Builtin(), &l.Report)
	}
	return l.Findings()
}
