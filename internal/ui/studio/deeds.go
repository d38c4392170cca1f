package studio

import (
	"errors"
	"slices"

	"github.com/instinct/instinct/internal/lang/document"
	"github.com/instinct/instinct/internal/sim"
)

// deed is something that the user has done, as an item of one of the scenario's lists.
type deed struct {
	list  string // players, script or tuning
	item  *document.Node
	atS   float64
	agent string
	words string // what it is, for the timeline and for notices
	param string // of one in tuning: its target and the param's name
}

// deeds are in order of time.
type deeds []deed

// object makes one of keys and values in turn. It has a place of its own, by which its findings are known.
func object(pairs ...any) (n *document.Node) {
	place := document.Origin("studio")
	for i := 0; i < len(pairs); i += 2 {
		n = n.With(pairs[i].(string), document.FromValue(pairs[i+1], place))
	}
	return n
}

// applyTo returns a scenario with the deeds in it.
func (ds deeds) applyTo(root *document.Node) *document.Node {
	for _, key := range []string{"players", "script", "tuning"} {
		list := &document.Node{Kind: document.List, Pos: root.Pos, Items: slices.Clone(root.Get(key).Each())}
		for _, d := range ds {
			if d.list == key {
				list.Items = append(list.Items, d.item)
			}
		}
		if len(list.Items) > len(root.Get(key).Each()) {
			root = root.With(key, list)
		}
	}
	return root
}

func (ds deeds) without(drop func(deed) bool) deeds { return slices.DeleteFunc(slices.Clone(ds), drop) }

func (ds deeds) before(atS float64) deeds {
	return ds.without(func(d deed) bool { return d.atS >= atS })
}

// notIn leaves out those that a scenario has, as one does when an export has been saved over it.
func (ds deeds) notIn(root *document.Node) deeds {
	written := map[string]bool{}
	for _, m := range root.Entries() {
		for _, item := range m.Value.Each() {
			written[m.Key+item.String()] = true
		}
	}
	return ds.without(func(d deed) bool { return written[d.list+d.item.String()] })
}

// refusal is the first error in a scenario that cannot be opened.
type refusal struct{ document.Finding }

func (r refusal) Error() string { return r.Text() }

// blamed returns the place of the deed in which an error lies, or -1.
func (ds deeds) blamed(err error) int {
	r, found := errors.AsType[refusal](err)
	return slices.IndexFunc(ds, func(d deed) bool { return found && d.item.Pos.File == r.Pos.File })
}

// nextS is the time of the next tick, which is that of whatever the user does now.
func (s *Studio) nextS() float64 { return s.timeOf(s.present() + 1) }

// perform plays the tick of a new deed. What the user had done from then on, before going back in time, is undone.
func (s *Studio) perform(d deed) error {
	kept, present := s.deeds.before(d.atS), s.present()
	undone, isPast := len(s.deeds)-len(kept), d.atS < s.nextS()
	if err := s.try(append(kept, d), isPast); err != nil {
		return err
	}
	if undone > 0 {
		s.tell("What you had done from %s on is undone.", clock(d.atS))
	}
	if !isPast {
		present++
	}
	s.setOut(present)
	return nil
}

// try opens the files with some deeds: from a snapshot of the run as it stands, or from the
// start. What had been played beyond that is forgotten. After an error all is as it was.
func (s *Studio) try(ds deeds, fromStart bool) error {
	var snapshot []byte
	if !fromStart {
		snapshot = s.history.take(s)
	}
	old := s.target
	s.target = s.files.WithScenario(ds.applyTo(s.files.Scenario()))
	if err := s.reopen(snapshot); err != nil {
		s.target = old
		return err
	}
	s.deeds = ds
	if fromStart {
		s.history = history{start: checkpoint{edition: s.edition}, marks: marks{version: s.history.marks.version + 1}}
	}
	s.history.forgetAfter(s.ticks(), s.run.Now())
	s.watches.forgetFrom(s.run.Now())
	return nil
}

// setOut plays on to the moment after so many ticks. What takes long is left to Play.
func (s *Studio) setOut(ticks int64) {
	s.seeking = min(ticks, sim.MaxTicks)
	s.catchUp(10 * slice)
}
