package main

import (
	"errors"
	"fmt"
	"io"
	"slices"
	"time"

	"github.com/spf13/cobra"

	"github.com/instinct/instinct/internal/lang/document"
	"github.com/instinct/instinct/internal/lang/program"
	"github.com/instinct/instinct/internal/sim"
	"github.com/instinct/instinct/internal/tool/why"
)

type whyFlags struct {
	scenarioFlags
	agent, node string
	at          time.Duration
	all         bool
}

func newWhyCommand() *cobra.Command {
	var flags whyFlags
	cmd := &cobra.Command{
		Use:   "why SCENARIO --agent ID --at TIME",
		Short: "Explain what an agent did at one moment of a scenario",
		Long: `Plays a scenario up to a time, and shows an agent's tree or machine with the results and
values of that tick. With --node it says why that node ran, or why it did not. A creature's
reactions follow its tree, and --node takes their names too.`,
		Example: `  instinct why raid --agent regent --at 90s
  instinct why raid --agent regent --at 90s --node Chase`,
		Args: cobra.ExactArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error { return flags.run(cmd, args[0]) },
	}
	flags.register(cmd)
	cmd.Flags().StringVar(&flags.agent, "agent", "", "the `id` of a creature or a bot")
	cmd.Flags().Func("at", "the `time` since the start: 12.5s, 6h (default 0)", func(text string) error {
		seconds, err := parseDuration(text)
		if err == nil {
			flags.at = sim.Seconds(seconds.(float64))
		}
		return err
	})
	cmd.Flags().StringVar(&flags.node, "node", "", "the `name` of a node, a state, an action or a reaction, or a node's key")
	cmd.Flags().BoolVar(&flags.all, "all", false, "show the whole program, also what was not reached")
	_ = cmd.MarkFlagRequired("agent") // it has just been defined
	return cmd
}

func (f *whyFlags) run(cmd *cobra.Command, name string) error {
	run, err := f.open(cmd, name)
	if err != nil {
		return err
	}
	if f.at > run.Duration || f.at < run.Now() {
		return exitError{exitUsage, fmt.Errorf("the run lasts from %v to %v; --duration makes it longer", run.Now(), run.Duration)}
	}
	recorder := why.Recorder{Clock: run.Now}
	var ids []string
	var agent *sim.Agent
	run.EachAgent(func(a *sim.Agent) {
		id, _ := a.Identity()
		ids = append(ids, id)
		if id == f.agent {
			agent, recorder.Brain = a, a
			a.Trace(recorder.Record)
		}
	})
	for run.Now() <= f.at {
		run.Tick()
	}
	if agent == nil {
		missing := document.Finding{Message: fmt.Sprintf("by %v there is no creature or bot %q", f.at, f.agent)}
		return exitError{exitUsage, errors.New(missing.Suggest(f.agent, ids).Text())}
	}
	circumstance, idle := run.Circumstance(agent)
	tick := recorder.At(run.Now()-run.Step, circumstance, idle)
	if tick == nil {
		return exitError{exitFailed, fmt.Errorf("by %v, %s has not had a turn yet", f.at, f.agent)}
	}
	return f.explain(cmd.OutOrStdout(), tick, agent)
}

func (f *whyFlags) explain(out io.Writer, tick *why.Tick, agent *sim.Agent) error {
	text := document.Printable(fmt.Sprintf("%s at %v, on %s", f.agent, tick.At, tick.Program.Source.ID))
	if bearer, ok := agent.Body.(sim.RoleBearer); ok && bearer.Role() != "" {
		text += ", with the role " + bearer.Role()
	}
	text += "\n\n" + tick.Outline(f.all)
	if f.node == "" {
		text += "\n" + tick.Summary().Text()
	} else {
		nodes, err := nodesCalled(tick.Program, f.node)
		if err != nil {
			return exitError{exitUsage, err}
		}
		for _, n := range nodes {
			text += "\n" + tick.Explain(n).Text()
		}
	}
	_, err := io.WriteString(out, text)
	return err
}

// nodesCalled returns the nodes with a key, a name or an action. If there are none, the error lists the names.
func nodesCalled(p *program.Program, wanted string) ([]*program.Node, error) {
	var nodes []*program.Node
	var names []string
	for _, n := range p.Nodes {
		if n.Name != "" || n.Action != nil || n.Kind == program.Transition {
			names = append(names, why.Name(n))
		}
		if n.Key == wanted || why.Name(n) == wanted || n.Action != nil && n.Action.Name == wanted {
			nodes = append(nodes, n)
		}
	}
	if len(nodes) > 0 {
		return nodes, nil
	}
	names = slices.Compact(slices.Sorted(slices.Values(names)))
	missing := document.Finding{Message: fmt.Sprintf("%s has no node %q", p.Source.ID, wanted)}
	text := missing.Suggest(wanted, names).Text() + "\nIts nodes are:"
	for _, name := range names {
		text += "\n  " + document.Printable(name)
	}
	return nil, errors.New(text)
}
