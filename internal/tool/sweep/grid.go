// Package sweep plays a scenario with many seeds and values, keeps each finished run in a folder,
// and reports on them.
package sweep

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/instinct/instinct/internal/lang/document"
	"github.com/instinct/instinct/internal/sim/worlds"
)

// The limits of a sweep.
const (
	maxAxes     = 8
	maxVariants = 1000
	maxRuns     = 1_000_000
	maxShards   = 10_000
)

// Axis is one varied path.
type Axis struct {
	Path   string  `json:"path"`
	Values []value `json:"values"`
}

type value struct {
	YAML   string   `json:"yaml"`  // as it was typed
	Label  string   `json:"label"` // the same, but text is without its quotes
	Number *float64 `json:"number,omitempty"`
}

// ParseAxis reads PATH=A,B,C, whose values are YAML.
func ParseAxis(text string) (Axis, error) {
	path, list, _ := strings.Cut(text, "=")
	items, closed := splitValues(list)
	switch {
	case slices.Contains(items, "") || slices.Contains(strings.Split(path, "."), ""):
		return Axis{}, errors.New("want PATH=A,B,C with no empty part, such as spawns.fox.count=1,2,4")
	case !closed:
		return Axis{}, errors.New("a bracket or a quote is not closed")
	case len(items) > maxVariants:
		return Axis{}, fmt.Errorf("%d values are more than the limit of %d variants", len(items), maxVariants)
	}
	axis, seen := Axis{Path: path}, map[string]bool{}
	for _, item := range items {
		if _, err := worlds.ParseOverride(path + "=" + item); err != nil {
			return Axis{}, fmt.Errorf("%s: %w", item, err)
		}
		node, _ := document.Parse("value.yaml", []byte(item))
		if seen[node.String()] {
			return Axis{}, fmt.Errorf("the value %s is there twice", item)
		}
		seen[node.String()] = true
		v := value{YAML: item, Label: item}
		if node.Is(document.Number) {
			v.Number = &node.Number
		} else if node.Is(document.String) {
			v.Label = node.Text
		}
		axis.Values = append(axis.Values, v)
	}
	return axis, nil
}

// splitValues cuts a list at the commas that are outside brackets and quotes.
func splitValues(list string) (items []string, closed bool) {
	var quote byte
	depth, start, last := 0, 0, byte(',') // last is the latest byte that was no space
	for i := 0; i < len(list); i++ {
		c := list[i]
		switch {
		case quote == '"' && c == '\\', quote == '\'' && strings.HasPrefix(list[i:], "''"):
			i++
		case quote != 0:
			if c == quote {
				quote = 0
			}
		case (c == '"' || c == '\'') && strings.IndexByte(",[{:", last) >= 0: // not the one in o'clock
			quote = c
		case c == '[' || c == '{':
			depth++
		case c == ']' || c == '}':
			depth = max(depth-1, 0)
		case c == ',' && depth == 0:
			items, start = append(items, strings.TrimSpace(list[start:i])), i+1
		}
		if c != ' ' {
			last = c
		}
	}
	return append(items, strings.TrimSpace(list[start:])), depth == 0 && quote == 0
}

func (a Axis) numeric() bool {
	return !slices.ContainsFunc(a.Values, func(v value) bool { return v.Number == nil })
}

// grid numbers the variants from 0, as nested loops would: the last axis changes fastest.
type grid []Axis

// size is the number of variants, or one more than the limit if there are too many.
func (g grid) size() int {
	n := 1
	for _, axis := range g {
		n = min(n*len(axis.Values), maxVariants+1)
	}
	return n
}

// stride is how far apart two variants are that differ by one step on an axis.
func (g grid) stride(axis int) int { return g[axis+1:].size() }

// step is the position of a variant's value on an axis.
func (g grid) step(variant, axis int) int { return variant / g.stride(axis) % len(g[axis].Values) }

// first is the variant that has the axis's first value, and is otherwise the same.
func (g grid) first(variant, axis int) int { return variant - g.step(variant, axis)*g.stride(axis) }

func (g grid) value(variant, axis int) value { return g[axis].Values[g.step(variant, axis)] }

func (g grid) labels(variant int) (labels []string) {
	for axis := range g {
		labels = append(labels, g.value(variant, axis).Label)
	}
	return labels
}

// settings lists a variant's values as --set takes them.
func (g grid) settings(variant int) (settings []string) {
	for i, axis := range g {
		settings = append(settings, axis.Path+"="+g.value(variant, i).YAML)
	}
	return settings
}

func (g grid) shortNames() []string {
	var paths []string
	for _, axis := range g {
		paths = append(paths, axis.Path)
	}
	return ShortNames(paths)
}

// ShortNames gives each path its shortest end that tells something, and that no other has.
func ShortNames(paths []string) (names []string) {
	for _, path := range paths {
		keys, name := strings.Split(path, "."), ""
		for i := range slices.Backward(keys) {
			name = strings.Join(keys[i:], ".")
			shared := func(other string) bool { return other != path && strings.HasSuffix("."+other, "."+name) }
			if len(name) > len("at") && strings.Trim(keys[i], "*0123456789") != "" && !slices.ContainsFunc(paths, shared) {
				break
			}
		}
		names = append(names, name)
	}
	return names
}

// check refuses a grid that is past a limit, or that has a path twice.
func (g grid) check(seeds int) error {
	switch {
	case len(g) > maxAxes:
		return fmt.Errorf("%d varied paths are more than the limit of %d", len(g), maxAxes)
	case g.size() > maxVariants:
		return fmt.Errorf("the grid has more than the limit of %d variants", maxVariants)
	case g.size()*seeds > maxRuns:
		return fmt.Errorf("%d variants with %d seeds are more than the limit of %d runs", g.size(), seeds, maxRuns)
	}
	for i, axis := range g {
		if axis.Path == "seed" {
			return errors.New("seeds are varied with --seeds")
		}
		if slices.ContainsFunc(g[:i], func(other Axis) bool { return other.Path == axis.Path }) {
			return fmt.Errorf("%s is varied twice; give all its values in one --vary", axis.Path)
		}
	}
	return nil
}
