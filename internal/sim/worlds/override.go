package worlds

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/instinct/instinct/internal/lang/document"
	"github.com/instinct/instinct/internal/lang/shape"
	"github.com/instinct/instinct/internal/sim"
)

// Override changes one value before a run. Its path is dotted, and starts at a key of the scenario
// or at a record, such as species.SLUG or creatures.ID.
type Override struct {
	path  []string
	value *document.Node
	text  string // the value as typed, if it was
}

// recordKind returns the kind of record that the path leads into, or nil if it stays in the scenario.
func (o Override) recordKind() *sim.RecordKind {
	for _, kind := range RecordKinds() {
		if kind.Plural == o.path[0] {
			return kind
		}
	}
	return nil
}

// NewOverride sets a path to a plain Go value. Findings about it are placed at origin, such as a flag.
func NewOverride(origin, path string, value any) Override {
	return Override{path: strings.Split(path, "."), value: document.FromValue(value, document.Origin(origin))}
}

// ParseOverride reads PATH=VALUE, whose value is YAML.
func ParseOverride(setting string) (Override, error) {
	path, text, _ := strings.Cut(setting, "=")
	if strings.TrimSpace(text) == "" || slices.Contains(strings.Split(path, "."), "") {
		return Override{}, errors.New("want PATH=VALUE, such as spawns.fox.count=3")
	}
	value, findings := document.Parse("value.yaml", []byte(text))
	if findings.HasErrors() {
		return Override{}, fmt.Errorf("the value is not valid YAML: %s", findings[0].Text())
	}
	override := NewOverride("--set "+path, path, value.Value())
	override.text = text
	return override, nil
}

// AtFault reports whether any error among the findings lies in one of the overrides.
func AtFault(overrides []Override, findings document.Findings) bool {
	return slices.ContainsFunc(findings, func(f document.Finding) bool {
		return f.Severity == document.Error && slices.ContainsFunc(overrides, func(o Override) bool { return o.value.Pos == f.Pos })
	})
}

func (o Override) apply(source *sim.Source, world *sim.Definition) {
	editor{Override: o, report: source.Report}.edit(source, world)
}

func (e editor) edit(source *sim.Source, world *sim.Definition) {
	switch kind := e.recordKind(); {
	case kind == nil:
		if e.checkRoot(source.Root, world.Scenario) {
			source.Root = e.set(source.Root, world.Scenario, 0)
		}
	case len(e.path) < 3:
		e.fail("this path needs a name and a key after %q", e.path[0])
	default:
		e.setInRecord(source, kind)
	}
}

func (e editor) setInRecord(source *sim.Source, kind *sim.RecordKind) {
	record, ok := source.Peek(kind, document.FromValue(e.path[1], e.value.Pos))
	if !ok {
		return
	}
	root, templates := kind.Flatten(source.Packs, record.File) // a path may lead through what it inherits
	for _, name := range templates {
		source.Use(kind, document.FromValue(name, e.value.Pos)) // still in use, though no longer named
	}
	source.Packs[slices.Index(source.Packs, record.Pack)] = record.Pack.Replace(record.File.Path, e.set(root, kind.Shape, 2))
}

// templatesFirst orders overrides so that a record inherits those on its templates.
func templatesFirst(source *sim.Source, overrides []Override) []Override {
	depth := func(o Override) int { return len(templatesOf(source, o)) }
	return slices.SortedStableFunc(slices.Values(overrides), func(a, b Override) int { return depth(a) - depth(b) })
}

func templatesOf(source *sim.Source, o Override) (ids []string) {
	if kind := o.recordKind(); kind != nil && len(o.path) > 2 {
		quiet := sim.Source{Packs: source.Packs, Report: &document.Report{}}
		if record, ok := quiet.Peek(kind, document.FromValue(o.path[1], o.value.Pos)); ok {
			_, ids = kind.Flatten(source.Packs, record.File)
		}
	}
	return ids
}

// checkRoot refuses a first key that is neither the scenario's nor the start of a record's path.
func (e editor) checkRoot(root *document.Node, s *shape.Shape) bool {
	key := e.path[0]
	switch {
	case key == "world":
		e.fail("a scenario's world cannot be changed")
	case root.Get(key) == nil && s.Field(key) == nil:
		e.fail("a scenario has no %q", key).Suggest(key, append(s.Names(), recordPlurals()...))
	default:
		return true
	}
	return false
}

func recordPlurals() []string {
	var plurals []string
	for _, kind := range RecordKinds() {
		plurals = append(plurals, kind.Plural)
	}
	return plurals
}

func warnOfIdleOverrides(source *sim.Source, overrides []Override) {
	for _, o := range overrides {
		if kind := o.recordKind(); kind != nil && !source.Uses(kind, o.path[1]) {
			source.Report.Warn(o.value.Pos, "UnusedOverride", "this changes nothing, since the scenario does not use %q", o.path[1])
		}
	}
}
