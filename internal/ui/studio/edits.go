package studio

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/instinct/instinct/internal/lang/document"
	"github.com/instinct/instinct/internal/sim"
	"github.com/instinct/instinct/internal/sim/worlds"
	"github.com/instinct/instinct/internal/ui/wire"
)

// edits are what the user has done, as parts of a scenario.
type edits struct {
	players, script []*document.Node
	params          []paramEdit
}

type paramEdit struct {
	agent, name string
	value       *document.Node
}

var here = document.Origin("studio")

// object makes one of keys and values in turn.
func object(pairs ...any) (n *document.Node) {
	for i := 0; i < len(pairs); i += 2 {
		n = n.With(pairs[i].(string), document.FromValue(pairs[i+1], here))
	}
	return n
}

func list(items ...[]*document.Node) *document.Node {
	return &document.Node{Kind: document.List, Pos: here, Items: slices.Concat(items...)}
}

func (e edits) count() int { return len(e.script) + len(e.params) }

// applyTo returns a scenario with the edits in it.
func (e edits) applyTo(root *document.Node) *document.Node {
	if len(e.players) > 0 {
		root = root.With("players", list(root.Get("players").Each(), e.players))
	}
	if len(e.script) > 0 {
		root = root.With("script", list(root.Get("script").Each(), e.script))
	}
	for _, p := range e.params {
		if key, i := itemOf(root, p.agent); i >= 0 {
			items := list(root.Get(key).Each())
			items.Items[i] = items.Items[i].With("params", items.Items[i].Get("params").With(p.name, p.value))
			root = root.With(key, items)
		}
	}
	return root
}

// notIn returns the edits without the commands and players that a scenario has, as one does when an
// export has been saved over it.
func (e edits) notIn(root *document.Node) edits {
	without := func(own []*document.Node, key string) []*document.Node {
		written := map[string]bool{}
		for _, item := range root.Get(key).Each() {
			written[item.String()] = true
		}
		return slices.DeleteFunc(slices.Clone(own), func(item *document.Node) bool { return written[item.String()] })
	}
	e.players, e.script = without(e.players, "players"), without(e.script, "script")
	return e
}

// itemOf finds the item of players or spawns that an agent comes from. i is -1 if there is none.
func itemOf(root *document.Node, agent string) (key string, i int) {
	for _, key = range []string{"players", "spawns"} {
		i = slices.IndexFunc(root.Get(key).Each(), func(item *document.Node) bool {
			id, count := item.GetText("id"), item.Get("count")
			for _, kind := range worlds.RecordKinds() {
				id = cmp.Or(id, item.GetText(kind.Noun()))
			}
			if !count.Is(document.Number) || count.Number == 1 {
				return id == agent
			}
			ending, found := strings.CutPrefix(agent, id+"-")
			number, _ := strconv.Atoi(ending)
			return found && number > 0 && float64(number) <= count.Number
		})
		if i >= 0 {
			break
		}
	}
	return key, i
}

// try makes the edits hold from now on, if the scenario is sound with them.
func (s *Studio) try(e edits, fromStart bool) error {
	old := s.target
	s.target = s.files.WithScenario(e.applyTo(s.files.Scenario()))
	if err := s.restart(fromStart); err != nil {
		s.target = old
		return err
	}
	s.edits = e
	return nil
}

// restart opens a changed target at the present moment: from a snapshot, or by
// playing it from the start. What had been played beyond that is forgotten.
func (s *Studio) restart(fromStart bool) error {
	now := time.Duration(s.present()) * s.run.Step // in time, since the step may change
	if fromStart {
		if err := s.reopen(nil); err != nil {
			return err
		}
		s.history = history{start: checkpoint{edition: s.edition}, version: s.history.version + 1}
		s.watches.forgetFrom(0)
	} else {
		if err := s.reopen(s.history.take(s)); err != nil {
			return err
		}
		s.history.forgetAfter(s.ticks(), s.run.Now())
	}
	ticks := int64(now / s.run.Step)
	if !s.playing {
		ticks++ // or nothing would show
	}
	s.seeking = min(ticks, sim.MaxTicks)
	s.catchUp(10 * slice)
	return nil
}

// withCommand returns the edits with one more line of script, for the next tick. Whatever the
// user did later, before going back in time, is dropped.
func (s *Studio) withCommand(player, verb string, more ...any) edits {
	e, atS := s.edits, s.timeOf(s.present()+1)
	e.script = slices.DeleteFunc(slices.Clone(e.script), func(line *document.Node) bool { return line.Get("at_s").Number > atS })
	e.script = append(e.script, object(slices.Concat([]any{"at_s", atS, "do", verb, "by", player}, more)...))
	return e
}

func (s *Studio) act(c wire.Command) error {
	verbs := s.verbs()
	i := slices.IndexFunc(verbs, func(v wire.Verb) bool { return v.Name == c.Name })
	if i < 0 {
		return fmt.Errorf("a player cannot %.40q here", c.Name)
	}
	settings := s.run.Definition.Studio
	var more []any
	if c.To != nil && verbs[i].PlaceKey != "" {
		more = append(more, verbs[i].PlaceKey, sim.XY{wire.Rounded(c.To[0]), wire.Rounded(c.To[1])})
	}
	if c.Name == "move" && settings.MoveSpeedMS > 0 {
		more = append(more, "speed", settings.MoveSpeedMS)
	}
	if c.Target != "" {
		more = append(more, "target", c.Target)
	}
	if field := verbs[i].Field; field != nil && c.Value != nil {
		more = append(more, field.Key, c.Value)
	}
	return s.try(s.withCommand(c.Agent, c.Name, more...), false)
}

// join adds a player. A scenario's players are there from its start, so this one
// has waited far off the stage until now.
func (s *Studio) join(at *[2]float64) (id string, err error) {
	if at == nil {
		return "", errors.New("join needs a place")
	}
	id = "you"
	for n := 2; s.view().Details(id) != nil; n++ {
		id = "you" + strconv.Itoa(n)
	}
	widthM, _ := s.run.Ground.Size()
	e := s.withCommand(id, "teleport", "to", sim.XY{wire.Rounded(at[0]), wire.Rounded(at[1])})
	e.players = append(slices.Clip(e.players), object("id", id, "at", sim.XY{math.Ceil(widthM) + 100_000, 0}))
	return id, s.try(e, true)
}

func (s *Studio) setParam(c wire.Command) error {
	if _, i := itemOf(s.target.Scenario(), c.Agent); i < 0 {
		return fmt.Errorf("%.60q is not one of the scenario's spawns; for an add, edit its creature file", c.Agent)
	}
	e := s.edits
	e.params = slices.DeleteFunc(slices.Clone(e.params), func(p paramEdit) bool { return p.agent == c.Agent && p.name == c.Name })
	e.params = append(e.params, paramEdit{c.Agent, c.Name, document.FromValue(c.Value, here)})
	s.edition++
	err := s.try(e, false)
	if err != nil {
		s.edition--
		s.history.adopt(s.ticks(), s.edition)
	}
	return err
}
