package guide

import (
	"slices"
	"strings"

	"github.com/instinct/instinct/internal/lang/document"
)

// namingKeys are those whose text names a part of a record, such as an ability, a phase or a call.
var namingKeys = []string{"id", "name", "call_id", "tag"}

// Keywords lists, a line each, what the index's filter finds a program by besides its tile's text.
func (p *programPage) Keywords() string { return joinKeywords(paramNames(p.Tunables())) }

// Keywords does the same for a record.
func (b *recordPage) Keywords() string {
	var words []string
	for _, m := range b.root.Get("common_names").Entries() {
		words = append(words, m.Value.Text)
		for _, item := range m.Value.Each() {
			words = append(words, item.Text)
		}
	}
	return joinKeywords(slices.Concat(words, partNames(b.root), paramNames(b.Settings)))
}

func partNames(n *document.Node) (names []string) {
	for _, m := range n.Entries() {
		if slices.Contains(namingKeys, m.Key) {
			names = append(names, m.Value.Text)
		}
		names = append(names, partNames(m.Value)...)
	}
	for _, item := range n.Each() {
		names = append(names, partNames(item)...)
	}
	return names
}

func paramNames(settings []setting) (names []string) {
	for _, s := range settings {
		names = append(names, s.Name)
	}
	return names
}

func joinKeywords(words []string) string {
	slices.Sort(words)
	return strings.TrimSpace(strings.Join(slices.Compact(words), "\n"))
}
