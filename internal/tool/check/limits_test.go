package check

import (
	"fmt"
	"strings"
	"testing"

	"github.com/instinct/instinct/internal/lang/document"
	"github.com/instinct/instinct/internal/lang/pack"
	"github.com/instinct/instinct/internal/lang/program"
)

func tree(id, root string) string {
	return fmt.Sprintf(`{"id": %q, "kind": "bt", "root": %s}`, id, root)
}

func sequence(child string, count int) string {
	return `{"sequence": [` + strings.Repeat(child+",", count) + "]}"
}

func condition(expression string) string { return fmt.Sprintf(`{"cond": %q}`, expression) }

// chain is programs p0, p1… that each use the next one so many times.
func chain(length, uses int) []string {
	var programs []string
	for i := range length {
		programs = append(programs, tree(fmt.Sprint("p", i), sequence(fmt.Sprintf(`{"subtree": "p%d"}`, i+1), uses)))
	}
	return append(programs, tree(fmt.Sprint("p", length), `{"cond": true}`))
}

func TestProgramLimits(t *testing.T) {
	sized := func(nodes int) []string {
		blocks, rest := (nodes-1)/1000, (nodes-1)%1000
		root := `{"sequence": [` + strings.Repeat(`{"subtree": "block"},`, blocks) + strings.Repeat(`{"cond": true},`, rest) + "]}"
		return []string{tree("p", root), tree("block", sequence(`{"cond": true}`, 998))}
	}
	bracketed := func(depth int) []string {
		return []string{tree("p", condition(strings.Repeat("(", depth)+"is_day"+strings.Repeat(")", depth)))}
	}
	for name, c := range map[string]struct {
		programs []string // the first is linted
		cause    string   // empty if it is within the limits
	}{
		"the most nodes":        {sized(program.MaxNodes), ""},
		"one node more":         {sized(program.MaxNodes + 1), "100000 nodes"},
		"doubling subtrees":     {chain(40, 2), "100000 nodes"},
		"deep through subtrees": {chain(128, 1), "256 levels"},
		"the most brackets":     {bracketed(document.MaxDepth), ""},
		"one bracket more":      {bracketed(document.MaxDepth + 1), "256 levels"},
		"negations":             {[]string{tree("p", condition(strings.Repeat("!", 257)+"is_day"))}, "256 levels"},
		"a long, flat chain":    {[]string{tree("p", condition(strings.Repeat("!is_day && ", 300)+"true"))}, ""},
		"too long":              {[]string{tree("p", condition(strings.Repeat("is_day && ", 410)+"true"))}, "4096 bytes"},
	} {
		var files []*pack.File
		for i, text := range c.programs {
			file := fmt.Sprint(i, ".json")
			files = append(files, pack.Parse(file, file, []byte(text)))
		}
		got := Files(pack.New(files...), files[:1])
		refused := len(got) == 1 && got[0].Code == "LimitExceeded" && strings.Contains(got[0].Message, c.cause)
		if c.cause == "" && len(got) > 0 || c.cause != "" && !refused {
			t.Errorf("%s: want %q, got:\n%v", name, c.cause, got)
		}
	}
}

func TestLintDoesNotSpawnACrowdButKnowsItsIDs(t *testing.T) {
	for world, scenario := range map[string]string{
		"combat":   "spawns: [{creature: bracken_hound, id: a, count: %d}]\nscript: [{at_s: 0, do: taunt, by: %s, target: a-1}]",
		"wildlife": "spawns: [{species: parus-major, id: a, count: %d}]\nscript: [{at_s: 0, do: touch, by: ann, target: %s}]",
	} {
		lintCrowd := func(count int, id string) document.Findings {
			head := "format: instinct/scenario\nduration_s: 1\nplayers: [{id: ann, at: [0, 0]}]\nworld: " + world + "\n"
			return lintFiles(map[string]string{"crowd.yaml": head + fmt.Sprintf(scenario, count, id)})
		}
		few := testing.AllocsPerRun(1, func() { _ = lintCrowd(2, "a-2") })
		if many := testing.AllocsPerRun(1, func() { _ = lintCrowd(1_000_000, "a-2") }); many > 2*few {
			t.Errorf("%s: a million take %v allocations, and two take %v", world, many, few)
		}
		if got := lintCrowd(1_000_000, "a-1000000"); len(got) > 0 {
			t.Errorf("%s: the last of the crowd gives %v", world, got)
		}
		if got := lintCrowd(1_000_000, "a-1000001"); len(got) != 1 || got[0].Code != "UnknownAgent" {
			t.Errorf("%s: one past the last gives %v", world, got)
		}
	}
}
