// Package bridge lets Instinct's own packages see what lies behind the public
// types, without the root package exporting it.
package bridge

import (
	"slices"

	"github.com/instinct/instinct"
	"github.com/instinct/instinct/internal/engine"
	"github.com/instinct/instinct/internal/lang/document"
	"github.com/instinct/instinct/internal/lang/pack"
	"github.com/instinct/instinct/internal/lang/program"
)

// Pack opens a public pack; nil is an empty one.
func Pack(p *instinct.Pack) *pack.Pack {
	if p == nil {
		return pack.New()
	}
	return (*pack.Pack)(p)
}

// PublicPack is the reverse of Pack.
func PublicPack(p *pack.Pack) *instinct.Pack { return (*instinct.Pack)(p) }

// Findings makes findings public.
func Findings(findings []document.Finding) instinct.Findings {
	return document.Export[instinct.Findings](findings)
}

// Vocabulary is the engine's side of a vocabulary.
func Vocabulary[A any](v *instinct.Vocabulary[A]) *engine.Vocabulary[A] {
	return (*engine.Vocabulary[A])(v)
}

// Catalog is a vocabulary's names and types.
func Catalog[A any](v *instinct.Vocabulary[A]) *program.Catalog {
	return (*engine.Vocabulary[A])(v).Catalog()
}

// Compile compiles one use of a program. It returns nil if it reports an error.
func Compile[A any](v *instinct.Vocabulary[A], p *pack.Pack, use pack.Use, report *document.Report) *instinct.Program[A] {
	resolve := func() *program.Program { return p.Resolve(Catalog(v), use, report) }
	return (*instinct.Program[A])(engine.Compile(resolve, (*engine.Vocabulary[A])(v).Bindings(), report))
}

// Tree is the typed program behind a compiled one.
func Tree[A any](p *instinct.Program[A]) *program.Program { return Code(p).Program() }

// Code is the engine's side of a program.
func Code[A any](p *instinct.Program[A]) *engine.Code[A] { return (*engine.Code[A])(p) }

// Brain is the engine's side of a brain.
func Brain[A any](b *instinct.Brain[A]) *engine.Brain[A] { return (*engine.Brain[A])(b) }

// TuneSharing is p.Tune, but shares what it can with p. The public Tune does not, since a host
// may rely on each tuning having nodes of its own.
func TuneSharing[A any](p *instinct.Program[A], overrides map[string]any) (*instinct.Program[A], error) {
	layers := append(slices.Clip(Tree(p).Overrides()), document.FromValue(overrides, document.Origin("Tune")))
	if code := Code(p).Retuned(layers); code != nil {
		return (*instinct.Program[A])(code), nil
	}
	return p.Tune(overrides)
}
