package sim

import (
	"cmp"
	"slices"

	"github.com/instinct/instinct/internal/lang/document"
)

const walkingSpeedMS = 1.4

// scheduledCommand is a command waiting for its tick.
type scheduledCommand struct {
	tick int64
	by   *Avatar // nil if no player does it
	do   func(by *Avatar)
	// isSetting marks one whose effect no snapshot holds.
	isSetting bool
}

// Schedule takes one item of script, written at node, once all players have been added. For one of
// Definition.Verbs, own carries it out; for any other verb own is not used and may be nil. A player who
// has left does nothing more.
//
// It may also be called between the ticks of a run: a command whose time has passed is carried out
// in the next.
func (s *Stage) Schedule(command Command, node *document.Node, own func(by *Avatar)) {
	c := scheduledCommand{tick: max(s.ticks, s.ticksBefore(Seconds(command.AtS))), by: s.player(command.By, node.At("by")), do: own}
	if !slices.Contains(s.Definition.Verbs, command.Do) {
		c.do = s.sharedVerb(command, node)
	}
	if c.by == nil || c.do == nil {
		return
	}
	s.script, s.sorted = append(s.script, c), false
}

// ScheduleFunc is like Schedule, for a command whose doer the world looks up itself.
func (s *Stage) ScheduleFunc(atS float64, do func()) {
	s.script, s.sorted = append(s.script, scheduledCommand{tick: max(s.ticks, s.ticksBefore(Seconds(atS))), do: func(*Avatar) { do() }}), false
}

// ScheduleSetting is like ScheduleFunc, for a change to what opening the scenario has built, such as a
// creature's params. No snapshot holds that, so Restore makes again the settings whose time has
// passed, before it calls World.Restore. They must therefore not depend on the course of the run.
func (s *Stage) ScheduleSetting(atS float64, set func()) {
	s.ScheduleFunc(atS, set)
	s.script[len(s.script)-1].isSetting = true
}

func (s *Stage) player(id string, node *document.Node) *Avatar {
	g, _, found := s.roster.find(id)
	if !found || g.player == nil {
		s.report.Error(node.Pos, "UnknownAgent", "no player has the id %q", id).Suggest(id, s.roster.samples(true))
		return nil
	}
	return g.player
}

var sharedVerbs = []string{"teleport", "move", "leave"}

// AllVerbs lists what a script can do in the world: what it can in all, and then the world's own verbs.
func (d *Definition) AllVerbs() []string { return slices.Concat(sharedVerbs, d.Verbs) }

// sharedVerb returns what carries out a verb that all worlds have, or nil after an error.
func (s *Stage) sharedVerb(command Command, node *document.Node) func(*Avatar) {
	switch {
	case !slices.Contains(sharedVerbs, command.Do):
		s.report.Error(node.At("do").Pos, "UnknownVerb", "the %s world has no verb %q", s.Definition.Name, command.Do).
			Suggest(command.Do, s.Definition.AllVerbs())
		return nil
	case command.Do == "leave":
		return func(a *Avatar) {
			a.Present, a.SpeedMS = false, 0
			s.Log.Write(a.ID, "despawn")
		}
	case command.To == nil:
		s.report.Error(node.Pos, "MissingField", "%s needs \"to\"", command.Do).Hint("add to: [x, y]")
		return nil
	case command.Do == "teleport":
		return func(a *Avatar) {
			if !a.Dead {
				a.At, a.SpeedMS = command.To.Point(), 0
			}
		}
	}
	if !s.Ground.Free(command.To.Point()) {
		s.report.Warn(node.At("to").Pos, "PlaceNotFree", "this place is off the stage or in an obstacle, so the move ends at the nearest free one")
	}
	speedMS := walkingSpeedMS
	if command.SpeedMS != nil {
		speedMS = *command.SpeedMS
	}
	return func(a *Avatar) { a.Goal, a.SpeedMS = command.To.Point(), speedMS }
}

// takeDue removes the commands up to a tick from the script, and returns them in order.
func (s *Stage) takeDue(tick int64) []scheduledCommand {
	if !s.sorted {
		slices.SortStableFunc(s.script, func(a, b scheduledCommand) int { return cmp.Compare(a.tick, b.tick) })
		s.sorted = true
	}
	count := 0
	for count < len(s.script) && s.script[count].tick <= tick {
		count++
	}
	due := s.script[:count]
	s.script = s.script[count:]
	return due
}

func (s *Stage) playScript() {
	for _, c := range s.takeDue(s.ticks) {
		if c.by == nil || c.by.Present {
			c.do(c.by)
		}
	}
}

// skipScript passes over the commands before a tick, but for the settings among them.
func (s *Stage) skipScript(tick int64) {
	for _, c := range s.takeDue(tick - 1) {
		if c.isSetting {
			c.do(nil)
		}
	}
}
