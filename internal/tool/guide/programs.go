package guide

import (
	"cmp"
	"html/template"
	"slices"

	"github.com/instinct/instinct/internal/lang/document"
	"github.com/instinct/instinct/internal/lang/pack"
	"github.com/instinct/instinct/internal/lang/program"
	"github.com/instinct/instinct/internal/tool/graph"
)

type programPage struct {
	entry
	Source     *program.Source
	Vocabulary link
	Hidden     bool // built in, and the pack has one with its id
	Users      []user
	Includes   []link
	IncludedBy []link

	guide  *Guide
	beside string
	sound  *program.Program // nil if it has errors
}

type user struct {
	link
	AsSubtree bool
}

func (g *Guide) addPrograms(own *pack.Pack) {
	for _, file := range own.Files(pack.Behavior) {
		g.addProgram(file.Program, file)
	}
	for _, vocabulary := range g.Vocabularies {
		if vocabulary.catalog != nil {
			for _, source := range vocabulary.catalog.Builtins {
				g.addProgram(source, nil).Hidden = g.pack.Library(vocabulary.catalog, "").Find(source.ID) != source
			}
		}
	}
	for _, file := range g.pack.Files(pack.Behavior) {
		if g.bySource[file.Program] == nil {
			g.addProgram(file.Program, nil)
		}
	}
	for _, page := range g.Programs {
		var report document.Report
		p := g.set.Resolve(page.Source, pack.Use{Beside: page.beside}, nil, &report)
		if p == nil {
			continue
		}
		if !report.HasErrors() {
			page.sound = p
		}
		for _, subtree := range g.pagesOf(p.Subtrees) {
			page.Includes = append(page.Includes, subtree.link())
			subtree.IncludedBy = append(subtree.IncludedBy, page.link())
		}
	}
}

func (g *Guide) addProgram(source *program.Source, file *pack.File) *programPage {
	page := &programPage{entry: g.newEntry("programs", source.ID, source.Name, file), Source: source, guide: g}
	page.Description, page.beside = source.Description, page.File
	page.Vocabulary.Text = cmp.Or(source.Vocabulary, program.DefaultVocabulary)
	if vocabulary := g.byCatalog[page.Vocabulary.Text]; vocabulary != nil {
		page.Vocabulary.Href = vocabulary.Href
		vocabulary.Programs = append(vocabulary.Programs, page.link())
	}
	g.Programs, g.bySource[source] = append(g.Programs, page), page
	return page
}

// pagesOf leaves out the programs that have no page, whose files could not be read.
func (g *Guide) pagesOf(sources []*program.Source) []*programPage {
	var pages []*programPage
	for _, source := range sources {
		if page := g.bySource[source]; page != nil {
			pages = append(pages, page)
		}
	}
	return pages
}

// Kind names the sort of program.
func (p *programPage) Kind() string {
	return cmp.Or(map[string]string{"bt": "Behaviour tree", "fsm": "State machine"}[p.Source.Kind], "Program")
}

// Tunables lists its params, and those of its subtrees.
func (p *programPage) Tunables() []setting {
	if p.sound != nil {
		return p.guide.settings(p.sound, nil)
	}
	var declared []setting
	for _, param := range p.Source.Params {
		declared = append(declared, setting{Param: param, Value: valueText(param.Default), Origin: link{"default", ""}})
	}
	return declared
}

// picture is a sound program, drawn.
type picture struct {
	SVG      template.HTML
	TooLarge error
	Outline  []outlineRow
}

type outlineRow struct {
	graph.Caption
	Family   string
	Href     string // of its action or subtree
	Target   string // of a transition
	Initial  bool
	Children []outlineRow
}

// Picture returns nil for a program with errors.
func (p *programPage) Picture() *picture {
	if p.sound == nil {
		return nil
	}
	svg, err := graph.SVG(p.sound) // which escapes all text
	drawn := &picture{SVG: template.HTML(svg), TooLarge: err}
	if p.sound.Root.Kind != program.Machine {
		drawn.Outline = p.outline([]*program.Node{p.sound.Root}, p.Vocabulary.Href)
		return drawn
	}
	exits := graph.Exits(p.sound)
	drawn.Outline = p.outline(p.sound.States, p.Vocabulary.Href)
	for i, state := range p.sound.States {
		drawn.Outline[i].Children = append(drawn.Outline[i].Children, p.outline(exits[state], p.Vocabulary.Href)...)
	}
	if len(exits[nil]) > 0 {
		anyState := outlineRow{Caption: graph.Caption{Kind: "state", Name: "*", Detail: "any state"}, Family: graph.Family(program.Machine), Children: p.outline(exits[nil], p.Vocabulary.Href)}
		drawn.Outline = slices.Insert(drawn.Outline, 0, anyState)
	}
	return drawn
}

// outline links actions to the page at vocabulary.
func (p *programPage) outline(nodes []*program.Node, vocabulary string) []outlineRow {
	rows := make([]outlineRow, len(nodes))
	for i, n := range nodes {
		rows[i] = outlineRow{Caption: graph.CaptionOf(n), Family: graph.Family(n.Kind), Children: p.outline(n.Shown(), vocabulary)}
		rows[i].Initial = p.sound != nil && n == p.sound.Initial
		switch n.Kind {
		case program.Act:
			rows[i].Href = vocabulary + "#action-" + n.Action.Name
		case program.Subtree:
			rows[i].Href = p.guide.bySource[n.Target].Href
		case program.Transition:
			rows[i].Target = n.To.Name
		default: // other nodes refer to nothing
		}
	}
	return rows
}
