package studio

import (
	"bytes"
	"slices"

	"go.yaml.in/yaml/v4"

	"github.com/instinct/instinct/internal/lang/document"
	"github.com/instinct/instinct/internal/lang/pack"
	"github.com/instinct/instinct/internal/lang/shape"
	"github.com/instinct/instinct/internal/sim"
)

// export writes the scenario with all that the user did. Its claims are left out
// if they were made about another run.
func (s *Studio) export() ([]byte, error) {
	root := object("format", string(pack.Scenario), "schema_version", shape.Version)
	for _, m := range s.target.Scenario().Members {
		if m.Key != "$schema" && (m.Key != "expect" || len(s.deeds) == 0) {
			root = root.With(m.Key, m.Value)
		}
	}
	if furthestS := s.timeOf(s.history.furthest + 1); furthestS > sim.InSeconds(s.run.Duration) {
		root = root.With("duration_s", document.FromValue(furthestS, root.Pos))
	}
	var out bytes.Buffer
	encoder := yaml.NewEncoder(&out)
	encoder.SetIndent(2)
	err := encoder.Encode(yamlOf(root, 0))
	return out.Bytes(), err
}

// yamlOf keeps the order of keys, and puts each item of a top-level list on one line.
func yamlOf(n *document.Node, depth int) *yaml.Node {
	out := &yaml.Node{Kind: yaml.SequenceNode}
	switch n.Kind {
	case document.List:
		for _, item := range n.Items {
			out.Content = append(out.Content, yamlOf(item, depth+1))
		}
	case document.Object:
		out.Kind = yaml.MappingNode
		for _, m := range n.Members {
			out.Content = append(out.Content, yamlOf(document.FromValue(m.Key, m.KeyPos), depth+1), yamlOf(m.Value, depth+1))
		}
	case document.String:
		out.SetString(n.Text)
	default:
		out.Kind, out.Value = yaml.ScalarNode, n.String()
	}
	if out.Kind != yaml.ScalarNode && (depth > 1 || depth == 1 && !slices.ContainsFunc(n.Items, func(item *document.Node) bool { return item.Is(document.Object) })) {
		out.Style = yaml.FlowStyle
	}
	return out
}
