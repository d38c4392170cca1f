package worlds

import (
	"slices"
	"strings"

	"github.com/instinct/instinct/internal/lang/document"
)

// ownOverrides reads a scenario's key set, which holds what --set would do to its records.
func ownOverrides(scenario *document.Node, report *document.Report) (overrides []Override) {
	for _, m := range scenario.Get("set").Entries() {
		o := Override{path: strings.Split(m.Key, "."), value: m.Value}
		if m.Value.Is(document.Number) || m.Value.Is(document.Bool) {
			o.text = m.Value.String()
		}
		if o.recordKind() == nil {
			report.Error(m.KeyPos, "BadPath", "a path in set must begin with %s", strings.Join(recordPlurals(), " or ")).
				Hint("write a value of the scenario in its own place")
			continue
		}
		overrides = append(overrides, o)
	}
	return overrides
}

// withOverrides returns a scenario whose key set ends with those of the overrides that change records.
func withOverrides(scenario *document.Node, overrides []Override) *document.Node {
	for _, o := range overrides {
		if o.recordKind() == nil {
			continue
		}
		path := strings.Join(o.path, ".")
		others := slices.DeleteFunc(slices.Clone(scenario.Get("set").Entries()), func(m document.Member) bool { return m.Key == path })
		set := &document.Node{Kind: document.Object, Pos: o.value.Pos, Members: others}
		scenario = scenario.With("set", set.With(path, o.value))
	}
	return scenario
}
