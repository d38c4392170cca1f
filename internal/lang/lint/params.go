package lint

import (
	"regexp"
	"slices"
	"strings"

	"github.com/instinct/instinct/internal/lang/document"
	"github.com/instinct/instinct/internal/lang/program"
)

var paramMention = regexp.MustCompile(`\$\{\s*([^${}\s]+)|\bself\.([\pL\d_.]+)`)

// prose are the keys whose texts are not part of the body.
var prose = []string{"params", "description", "notes", "name"}

// maxMisspelt bounds the unknown names that each unused param is compared with.
const maxMisspelt = 20

// checkUnusedParams goes by the text of the body, so that a param still counts
// as used inside a node that has some other fault.
func checkUnusedParams(p *program.Program, report *document.Report) {
	if p.Root.Kind == program.Broken && p.Root.Doc == nil {
		return // there is no body to use them
	}
	used := map[string]bool{}
	var misspelt []string
	mentions(p.Source.Doc, true, func(name string) {
		if !used[name] && p.Source.Param(name) == nil && p.Catalog.Sensor("self."+name) == nil {
			misspelt = append(misspelt, name)
		}
		used[name] = true
	})
	for _, name := range p.Catalog.ReadsParams {
		used[name] = true
	}
	for _, subtree := range p.Subtrees {
		for _, param := range subtree.Params {
			used[param.Name] = true
		}
	}
	if slices.ContainsFunc(p.Nodes, func(n *program.Node) bool { return n.Kind == program.Broken && n.Doc.Get("subtree") != nil }) {
		return // any param might be meant for that subtree
	}
	for _, param := range p.Source.Params {
		if used[param.Name] {
			continue
		}
		if _, meant := document.Closest(param.Name, misspelt[:min(len(misspelt), maxMisspelt)]); !meant {
			report.Warn(param.Pos, "UnusedParam", "nothing uses the param %.60q", param.Name).
				Hint(`use it as "${%.60s}", or remove it`, param.Name).Dead = param.Pos
		}
	}
}

// noteRoutineParams is for params that only routines use. Those are written in
// other files, which may be read after the program has been checked.
func (l *Linter) noteRoutineParams(p *program.Program) {
	for _, routine := range p.Routines {
		mentions(routine.Doc, false, func(name string) {
			if param := p.Source.Param(name); param != nil {
				l.routineParams[param.Pos] = true
			}
		})
	}
}

func mentions(n *document.Node, top bool, found func(name string)) {
	if n.Is(document.String) && (strings.Contains(n.Text, "${") || strings.Contains(n.Text, "self.")) {
		for _, match := range paramMention.FindAllStringSubmatch(n.Text, -1) {
			found(match[1] + match[2])
		}
	}
	for _, item := range n.Each() {
		mentions(item, false, found)
	}
	for _, m := range n.Entries() {
		if !top || !slices.Contains(prose, m.Key) {
			mentions(m.Value, false, found)
		}
	}
}
