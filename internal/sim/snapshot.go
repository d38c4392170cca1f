package sim

import (
	"errors"
	"fmt"
	"slices"

	"github.com/instinct/instinct/internal/sim/ground"
	"github.com/instinct/instinct/internal/store/saved"
)

// ErrOtherAgents is for a snapshot whose creatures or players are not those of the run.
var ErrOtherAgents = errors.New("the save has other creatures or players than the scenario")

// Snapshot returns all that has changed since the run was opened. Call it between ticks.
func (r *Run) Snapshot() []byte {
	s := savedStage{
		Rules: r.Definition.Name, Step: r.Step, Ticks: r.ticks, Spawned: r.roster.creatures,
		World: r.World.Save(), Monitors: make([]savedMonitor, len(r.agents)),
	}
	for _, a := range r.Players {
		s.Players = append(s.Players, savedAvatar{
			a.ID, ground.SavePoint(a.At), a.Present, a.Dead, ground.SavePoint(a.Goal), a.SpeedMS, a.Walker.Save(),
		})
	}
	for i, a := range r.agents {
		s.Monitors[i] = saveMonitor(a)
	}
	for _, gone := range r.retired {
		s.Retired = append(s.Retired, savedRetiree{gone.id, gone.kind, saveTroubles(gone.troubles)})
	}
	return snapshotFormat.Seal(&s)
}

// Restore puts a snapshot into a run that has just been opened from the same scenario, whose programs
// and params may have changed. The run goes on from the snapshot's tick, with the lines of its own
// script that are due from then on. Its Duration stays.
//
// Every Agent is a new one afterwards, so start to trace them only then. After an error the run
// must not be used.
func (r *Run) Restore(snapshot []byte) error {
	var s savedStage
	if err := snapshotFormat.Open(snapshot, &s); err != nil {
		return err
	}
	if err := r.checkSnapshot(&s); err != nil {
		return err
	}
	r.skipScript(s.Ticks)
	if !slices.EqualFunc(s.Players, r.Players, func(p savedAvatar, a *Avatar) bool { return p.ID == a.ID }) {
		return ErrOtherAgents
	}
	r.ticks, r.agents = s.Ticks, nil
	for i, p := range s.Players {
		a := r.Players[i]
		a.At, a.Present, a.Dead, a.Goal, a.SpeedMS, a.Walker = p.At.Point(), p.Present, p.Dead, p.Goal.Point(), p.SpeedMS, p.Walker.Walker()
	}
	if err := r.World.Restore(s.World); err != nil {
		return err
	}
	if len(r.agents) != len(s.Monitors) {
		return ErrOtherAgents
	}
	for i, a := range r.agents {
		s.Monitors[i].restore(a)
		a.Rehook()
	}
	for _, gone := range s.Retired {
		r.retired = append(r.retired, retiree{gone.ID, gone.Kind, troublesOf(gone.Troubles)})
	}
	return nil
}

func (r *Run) checkSnapshot(s *savedStage) error {
	switch {
	case r.ticks > 0:
		return errors.New("a snapshot can only be put into a run that has not begun")
	case s.Ticks < 0 || s.Ticks > MaxTicks || slices.ContainsFunc(s.Monitors, savedMonitor.broken):
		return saved.ErrInconsistent
	case s.Rules != r.Definition.Name:
		return fmt.Errorf("the save is of the world %q, and the scenario of %q", s.Rules, r.Definition.Name)
	case s.Step != r.Step:
		return fmt.Errorf("the save has ticks of %v, and the scenario of %v", s.Step, r.Step)
	case s.Spawned != r.roster.creatures:
		return ErrOtherAgents
	}
	return nil
}

func saveMonitor(a *Agent) savedMonitor {
	c := &a.Monitor
	return savedMonitor{
		c.State, c.Action, savedStreak(c.Streak), c.Still, c.From, c.Moving, c.Acting, c.Probing, c.Exempt, saveTroubles(a.troubles),
		c.Stride, savedSpell(c.Turns), c.Failed, savedSpell(c.Failures),
	}
}

func (s savedMonitor) broken() bool {
	return min(s.State, s.Action) < 0 || s.Streak.Trouble != harmless && int(s.Streak.Trouble) > len(s.Troubles) ||
		slices.ContainsFunc(s.Troubles, func(t savedTrouble) bool { return t.Problem == NoProgress && len(t.Activities) == 0 })
}

func (s savedMonitor) restore(a *Agent) {
	a.Monitor = Monitor{
		s.State, s.Action, Streak(s.Streak), s.Still, s.From, s.Stride, Spell(s.Turns), s.Failed, Spell(s.Failures),
		s.Moving, s.Acting, s.Probing, s.Exempt,
	}
	if len(s.Troubles) > 0 {
		a.ensureExtras().troubles = troublesOf(s.Troubles)
	}
}

func saveTroubles(troubles []Trouble) (list []savedTrouble) {
	for _, t := range troubles {
		s := savedTrouble{Problem: t.Problem, Activities: t.Activities, First: t.First, For: t.For}
		for _, n := range t.Nodes {
			s.Nodes = append(s.Nodes, savedPlace(n))
		}
		list = append(list, s)
	}
	return list
}

func troublesOf(list []savedTrouble) (troubles []Trouble) {
	for _, s := range list {
		t := Trouble{Problem: s.Problem, Activities: append([]string{}, s.Activities...), First: s.First, For: s.For}
		for _, n := range s.Nodes {
			t.Nodes = append(t.Nodes, NodePlace(n))
		}
		troubles = append(troubles, t)
	}
	return troubles
}
