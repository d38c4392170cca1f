package lint

import (
	"github.com/instinct/instinct/internal/lang/document"
	"github.com/instinct/instinct/internal/lang/program"
)

// checkArguments finds arguments that an action allows only because the public format does.
func checkArguments(p *program.Program, report *document.Report) {
	if p.Source.Format != program.Format {
		return
	}
	for _, n := range p.MainNodes() {
		if n.Source != p.Source || n.Kind != program.Act {
			continue
		}
		for _, arg := range n.Action.Args {
			if m := n.CallDoc().Member(arg.Name); m != nil && arg.Doc == program.NoEffect {
				report.Warn(m.KeyPos, "UnusedArgument", "%s does not use %s", n.Action.Name, arg.Name).Hint("remove it")
			}
		}
	}
}
