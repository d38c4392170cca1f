package bots

import (
	"math"
	"slices"
	"time"

	"github.com/instinct/instinct/internal/world/spatial"
)

// marginM is how far a bot keeps from the edge of marked ground.
const marginM = 0.25

// zone is ground that a cast is going to hit.
type zone struct {
	centre  spatial.Point
	radiusM float64
	ends    time.Duration
	home    spatial.Point // its caster's
}

func (z zone) holds(p spatial.Point) bool { return p.Distance(z.centre) < z.radiusM+marginM }

// danger is the marked ground that a bot has noticed, and its way out.
type danger struct {
	zones     []zone
	refuge    spatial.Point
	hasRefuge bool
}

func (d *danger) marked(p spatial.Point) bool {
	return slices.ContainsFunc(d.zones, func(z zone) bool { return z.holds(p) })
}

// findRefuge looks for the nearest safe place in a straight line. It finds none if the bot is safe,
// or would be too late: there is no running from a blast that fills the room.
func (b *Bot) findRefuge() {
	v, from, g := &b.view, b.avatar.At, b.party.stage.Ground
	var inside *zone
	for i, z := range v.zones {
		if z.holds(from) && (inside == nil || z.ends > inside.ends) {
			inside = &v.zones[i]
		}
	}
	if inside == nil {
		return
	}
	// Bots act before creatures, so there is one more step in the tick in which the cast ends.
	limitM := b.speedMS()*(inside.ends-b.now()+b.party.stage.Step).Seconds() + 2*marginM
	const directions = 24
	outward, lowest := from.Sub(inside.centre), math.Inf(1)
	first := math.Atan2(outward.Y, outward.X)
	if outward == (spatial.Point{}) {
		first = 2 * math.Pi * float64(7*b.avatar.Index) / directions // so that a huddle scatters
	}
	for i := range directions {
		to := v.exit(from, spatial.Polar(1, first+2*math.Pi*float64(i)/directions))
		cost := from.Distance(to) + 1e-6*float64(i)
		if cost > limitM {
			continue
		}
		if b.kit.Role == tank {
			cost += 0.1 * to.Distance(inside.home) // or it would drag its enemy ever farther off
		}
		if cost < lowest && g.Contains(to) && g.Sees(from, to) {
			v.refuge, v.hasRefuge, lowest = to, true, cost
		}
	}
}

// exit returns the first place along a unit direction that is clear of all zones.
func (d *danger) exit(p, direction spatial.Point) spatial.Point {
	for range d.zones { // a line leaves each once
		i := slices.IndexFunc(d.zones, func(z zone) bool { return z.holds(p) })
		if i < 0 {
			break
		}
		offset, radiusM := p.Sub(d.zones[i].centre), d.zones[i].radiusM+2*marginM
		along := offset.Dot(direction)
		p = p.Add(direction.Scale(math.Sqrt(along*along+radiusM*radiusM-offset.Dot(offset)) - along))
	}
	return p
}
