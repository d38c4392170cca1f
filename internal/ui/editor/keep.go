package editor

import (
	"context"
	"errors"
	"fmt"
	"math"
	"slices"

	"github.com/instinct/instinct/internal/lang/document"
	"github.com/instinct/instinct/internal/lang/pack"
	"github.com/instinct/instinct/internal/sim"
	"github.com/instinct/instinct/internal/sim/worlds"
	"github.com/instinct/instinct/internal/tool/scripted"
	"github.com/instinct/instinct/internal/tool/vocab"
	"github.com/instinct/instinct/internal/ui/studio"
)

// keptFile is where moments go.
const keptFile = "tests/moments.yaml"

// mostSeeds is how many are tried for a program that rolls dice.
const mostSeeds = 24

// caseFor writes the shortest scripted case that leads to what an agent decided at a moment. One tick's
// facts are often enough. A state or a running timer needs some of the ticks before it.
func caseFor(ctx context.Context, p *pack.Pack, m studio.Moment, id string) (*document.Node, error) {
	starts := [][]byte{m.Snapshot}
	if m.Snapshot != nil {
		starts = append(starts, nil)
	}
	for _, snapshot := range starts {
		played, err := replay(ctx, m, id, snapshot)
		if err != nil {
			return nil, err
		}
		writer := caseWriter{played, vocab.Of(p)}
		head, err := writer.head()
		if err != nil {
			return nil, err
		}
		for count := 1; ctx.Err() == nil; count += 1 + count/4 {
			if c := writer.passing(head, played.turns[max(len(played.turns)-count, 0):]); c != nil {
				return c, nil
			}
			if count >= len(played.turns) {
				break
			}
		}
	}
	return nil, errors.New("no scripted case leads to this decision, which rests on chance or on more than sensors tell; try a tick nearby")
}

type caseWriter struct {
	*past
	vocabularies *vocab.Set
}

// load compiles a case as instinct test would.
func (w caseWriter) load(c *document.Node) (*scripted.Test, error) {
	root := node(map[string]any{"format": pack.Test}).With("cases", list(c))
	var report document.Report
	tests := scripted.Load(&pack.File{Path: keptFile, Format: pack.Test, Root: root}, w.vocabularies, worlds.Builtin(), &report)
	for _, f := range report.Findings() {
		if f.Severity == document.Error {
			return nil, errors.New("a test cannot use this agent's program: " + f.Text())
		}
	}
	return tests[0], nil
}

// head names the agent's record or else its program, and gives the params in which the agent differs from that.
func (w caseWriter) head() (*document.Node, error) {
	id, kind := w.agent.Identity()
	last, live := w.turns[len(w.turns)-1], w.agent.Program()
	name := fmt.Sprintf("%s at %s", id, w.at)
	if len(last.ran) > 0 {
		name += " chooses " + last.ran[len(last.ran)-1]
	}
	subjects := [][2]string{{"program", live.Source.ID}}
	if records := w.run.Definition.Records; records != nil && records.TestKeys != nil {
		subjects = slices.Insert(subjects, 0, [2]string{records.Noun(), kind})
	}
	var failure error
	for _, subject := range subjects {
		head := node(map[string]any{"name": name}).With(subject[0], node(subject[1]))
		test, err := w.load(head.With("steps", list()))
		if err != nil || test.Program().Source.ID != live.Source.ID {
			failure = err
			continue
		}
		for _, setting := range live.Params {
			if test.Program().Param(setting.Name).String() != setting.Value.String() {
				head = head.With("params", head.Get("params").With(setting.Name, setting.Value))
			}
		}
		return head, nil
	}
	return nil, failure
}

// passing returns a case of some turns that passes, or nil. It prefers round numbers, and no seed.
func (w caseWriter) passing(head *document.Node, turns []*turn) *document.Node {
	if len(turns) > 1 {
		head = head.With("dt_s", node(sim.InSeconds(w.run.Step)))
	}
	passes := func(c *document.Node) bool {
		test, err := w.load(c)
		return err == nil && len(test.Run(nil)) == 0
	}
	exact := stepsOf(turns, false)
	for seed := 1; seed <= max(mostSeeds/len(turns), 2); seed++ {
		if seed > 1 {
			head = head.With("seed", node(seed))
		}
		if !passes(head.With("steps", exact)) {
			continue
		}
		if rounded := head.With("steps", stepsOf(turns, true)); passes(rounded) {
			return rounded
		}
		return head.With("steps", exact)
	}
	return nil
}

// stepsOf writes a step for each turn, with the facts and results that are news.
func stepsOf(turns []*turn, rounded bool) *document.Node {
	steps, known := list(), map[[2]string]string{}
	for i, t := range turns {
		step := &document.Node{Kind: document.Object}
		add := func(part string, m document.Member) {
			if rounded && m.Value.Is(document.Number) {
				m.Value = node(math.Round(m.Value.Number*100) / 100)
			}
			key := [2]string{part, m.Key}
			if was := known[key]; was != m.Value.String() && (was != "" || !m.Value.Is(document.Null)) {
				known[key], step = m.Value.String(), step.With(part, step.Get(part).With(m.Key, m.Value))
			}
		}
		for _, m := range t.facts.Entries() {
			add("facts", m)
		}
		for _, m := range t.results.Entries() {
			add("results", m)
		}
		if t.ticks > 1 {
			step = step.With("ticks", node(t.ticks))
		}
		if i == len(turns)-1 {
			expect := node(map[string]any{"ran": t.ran, "status": t.status})
			if t.state != "" {
				expect = expect.With("state", node(t.state))
			}
			step = step.With("expect", expect)
		}
		steps.Items = append(steps.Items, step)
	}
	return steps
}

// keep adds a case to the file of moments.
func (d *documents) keep(c *document.Node) error {
	kept, count := change{name: keptFile}, 0
	data := []byte(header(pack.Test) + "cases: []\n")
	if file := d.pack.File(keptFile); file != nil {
		cases := file.Root.Get("cases").Each()
		if slices.ContainsFunc(cases, func(other *document.Node) bool { return other.String() == c.String() }) {
			return fmt.Errorf("%s has this moment already", keptFile)
		}
		kept.before, data, count = file.Data, file.Data, len(cases)
	}
	after, err := document.Patch(keptFile, data, document.Insert(document.Path{"cases", count}, c).Roomy())
	if err != nil {
		return err
	}
	kept.after = after
	return d.commit(step{"Keep a moment as a test", []change{kept}})
}
