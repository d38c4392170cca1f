package bots

import (
	"math"
	"time"

	"github.com/instinct/instinct/internal/world/spatial"
)

// longestRun is how long a bot runs to get out of a hazard that lasts, or into a blow that it shares.
const longestRun = 4 * time.Second

// safety is the hazards that a bot has noticed, and its way out.
type safety struct {
	hazards     []hazard
	refuge      spatial.Point
	hasRefuge   bool
	standsStill bool
}

// lasting are the hazards that it is no use to wait out.
const lasting = zones | fronts | bursts | sharedBlows

// compromises are the sets of hazards that a bot tries to be clear of, the best first.
var compromises = [...]concerns{casts | lasting, casts | zones | bursts, casts | zones, casts, lasting, zones}

// holder returns a hazard of some kinds that holds a place, or nil.
func (s *safety) holder(p spatial.Point, kinds concerns) *hazard {
	for i := range s.hazards {
		if h := &s.hazards[i]; kinds.has(h.concern) && h.holds(p) {
			return h
		}
	}
	return nil
}

// findRefuge looks for the nearest safe place in a straight line. It finds none if the bot is safe,
// or would be too late: there is no running from a blast that fills the room.
func (b *Bot) findRefuge() {
	v := &b.view
	if len(v.hazards) == 0 {
		return
	}
	var present, tried concerns
	for i := range v.hazards {
		present |= v.hazards[i].concern
	}
	for _, kinds := range compromises {
		if kinds &= present; kinds == tried || v.standsStill {
			continue
		}
		tried = kinds
		// It runs from the cast that lands last or, in none, from what lasts longest.
		var inside *hazard
		for i := range v.hazards {
			h := &v.hazards[i]
			if kinds.has(h.concern) && h.holds(b.avatar.At) && (inside == nil || h.outranks(inside)) {
				inside = h
			}
		}
		if inside == nil {
			return
		}
		v.refuge, v.hasRefuge = b.wayOut(inside, kinds)
		if v.hasRefuge {
			return
		}
	}
}

func (h *hazard) outranks(other *hazard) bool {
	if (h.concern == casts) != (other.concern == casts) {
		return h.concern == casts
	}
	return h.ends > other.ends
}

// wayOut finds the nearest place that is clear of some kinds of hazard, and that the bot can reach in time.
func (b *Bot) wayOut(inside *hazard, kinds concerns) (refuge spatial.Point, found bool) {
	from, g := b.avatar.At, b.party.stage.Ground
	left := inside.ends - b.now()
	switch inside.concern {
	case casts:
	case bursts: // a burst may do less from farther off, so a late start is still worth it
		left = longestRun
	default:
		left = min(left, longestRun)
	}
	// Bots act before creatures, so there is one more step in the tick in which a cast ends.
	limitM := b.speedMS()*(left+b.party.stage.Step).Seconds() + 2*marginM
	if inside.depthM(from) > limitM {
		return from, false
	}
	const directions = 24
	outward, lowest := from.Sub(inside.centre), math.Inf(1)
	first := math.Atan2(outward.Y, outward.X)
	if outward == (spatial.Point{}) {
		first = 2 * math.Pi * float64(7*b.avatar.Index) / directions // so that a huddle scatters
	}
	for i := range directions {
		to, clear := b.view.exit(from, spatial.Polar(1, first+2*math.Pi*float64(i)/directions), kinds, min(limitM, lowest))
		cost := from.Distance(to) + 1e-6*float64(i)
		if !clear || cost > limitM {
			continue
		}
		if b.kit.Role == tank {
			cost += 0.1 * to.Distance(inside.home) // or it would drag its enemy ever farther off
		}
		if cost < lowest && g.Contains(to) && g.Sees(from, to) {
			refuge, found, lowest = to, true, cost
		}
	}
	return refuge, found
}

// exit returns the first place along a unit direction that is clear of some kinds of hazard, if one is within limitM.
func (s *safety) exit(p, direction spatial.Point, kinds concerns, limitM float64) (spatial.Point, bool) {
	const mostStrides = 200
	for i, goneM := 0, 0.0; i < mostStrides && goneM <= limitM; i++ {
		h := s.holder(p, kinds)
		if h == nil {
			return p, true
		}
		strideM := h.strideM(p, direction)
		p, goneM = p.Add(direction.Scale(strideM)), goneM+strideM
	}
	return p, false
}
