package bots

import (
	"math"

	"github.com/instinct/instinct/combat"
	"github.com/instinct/instinct/internal/sim"
	"github.com/instinct/instinct/internal/sim/ground"
	"github.com/instinct/instinct/internal/world/spatial"
)

func (b *Bot) speedMS() float64 {
	if b.unit.Controls().Rooted || b.unit.Stunned() {
		return 0
	}
	return b.kit.MoveSpeedMS * b.unit.Modifiers().MoveSpeed
}

func (b *Bot) stepM() float64 { return b.speedMS() * sim.InSeconds(b.party.stage.Step) }

// hasLegs is false once the bot has walked in this tick, and during a move of the script.
func (b *Bot) hasLegs() bool { return !b.walked && b.avatar.SpeedMS == 0 }

// stepTo moves the bot, which ends any cast.
func (b *Bot) stepTo(to spatial.Point) {
	if to != b.avatar.At {
		b.cancel("abandoned")
		b.avatar.At, b.walked = to, true
		b.unit.Teleport(position(to))
	}
}

// runTo takes this tick's step toward a place, whatever is on the way.
func (b *Bot) runTo(goal spatial.Point) ground.Progress {
	if !b.hasLegs() {
		return ground.Moving
	}
	to, progress := b.Walker.Approach(b.party.stage.Ground, b.avatar.At, goal, 0, b.stepM())
	b.stepTo(to)
	return progress
}

// flee takes a step straight away from a place, or along a wall that is in the way.
func (b *Bot) flee(threat spatial.Point) {
	from, g := b.avatar.At, b.party.stage.Ground
	away := from.Sub(threat)
	to := g.NearestFree(from.Add(spatial.Polar(b.stepM(), math.Atan2(away.Y, away.X))))
	if b.hasLegs() && b.stepM() > 0 && g.Contains(from) && g.Sees(from, to) {
		b.stepTo(to)
	}
}

// walk takes this tick's step toward a place. It waits at the edge of marked ground, and goes round what lasts.
func (b *Bot) walk(goal spatial.Point, stopM float64) ground.Progress {
	v, from := &b.view, b.avatar.At
	if !b.hasLegs() || v.standsStill {
		return ground.Moving
	}
	to, progress := b.Walker.Approach(b.party.stage.Ground, from, goal, stopM, b.stepM())
	if v.entered(from, to) != nil {
		to = b.detour(goal, stopM)
	}
	if v.holder(from, casts) != nil || v.holder(to, casts) == nil {
		b.stepTo(to)
	}
	return progress
}

// entered returns a lasting hazard that a step would enter, or nil.
func (s *safety) entered(from, to spatial.Point) *hazard {
	for i := range s.hazards {
		if h := &s.hazards[i]; lasting.has(h.concern) && h.holds(to) && !h.holds(from) {
			return h
		}
	}
	return nil
}

// detour is a step toward the nearest safe place that is stopM from the goal, along the edge of
// what is in the way. With no such place, the bot stays.
func (b *Bot) detour(goal spatial.Point, stopM float64) spatial.Point {
	v, from, g := &b.view, b.avatar.At, b.party.stage.Ground
	const places, turns = 24, 8 // round the goal; from straight on to a right angle and a third
	stand, nearestM := from, math.Inf(1)
	for i := range places {
		p := goal.Add(spatial.Polar(stopM, 2*math.Pi*float64(i)/places))
		if d := from.Distance(p); d < nearestM && v.entered(from, p) == nil && g.Free(p) {
			stand, nearestM = p, d
		}
	}
	to := from.Toward(stand, b.stepM())
	way, side := stand.Sub(from), 1.0
	if h := v.entered(from, to); h != nil && way.Cross(h.centre.Sub(from)) > 0 != h.inverted {
		side = -1
	}
	for i := 1; v.entered(from, to) != nil || !g.Contains(to) || !g.Sees(from, to); i++ {
		if i > turns {
			return from
		}
		to = from.Add(spatial.Polar(b.stepM(), math.Atan2(way.Y, way.X)+side*float64(i)*math.Pi/12))
	}
	return to
}

// close walks until a unit is in sight and well within reach.
func (b *Bot) close(u *combat.Unit, reachM float64) ground.Progress {
	stopM := 0.9 * reachM
	if !b.sees(u) {
		stopM = min(stopM, 0.1)
	}
	return b.walk(at(u), stopM)
}
