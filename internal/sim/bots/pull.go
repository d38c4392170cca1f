package bots

import (
	"cmp"
	"math"
	"slices"
	"time"

	"github.com/instinct/instinct/combat"
)

const (
	// mostPulls is how often the party tries a creature that keeps getting away.
	mostPulls = 3
	// lookEvery is how often the leader thinks again about what is nearest.
	lookEvery = 2 * time.Second
	// firstRingM is how far it looks at first.
	firstRingM = 100.0
)

// plan chooses the next creature to pull, while there is no fight.
func (p *Party) plan() {
	now := p.stage.Now()
	if len(p.foes) > 0 {
		p.LastFight, p.NextLook = now, now
		return
	}
	if p.Struck && p.Quarry.Alive() {
		p.Pulls[p.Quarry]++
	}
	if p.leader != nil && (p.Struck || now >= p.NextLook || p.Quarry != nil && p.Quarry.Friendly()) {
		p.Quarry, p.NextLook = p.nearest(), now+lookEvery
	}
	p.Struck = false
}

// nearest returns the creature with the shortest walk to it. Dummies come when nothing else is left.
func (p *Party) nearest() *combat.Unit {
	if u := p.nearestOnFoot(false); u != nil {
		return u
	}
	return p.nearestOnFoot(true)
}

// nearestOnFoot looks in ever wider rings, so that it need not list and sort all of a great crowd.
func (p *Party) nearestOnFoot(dummies bool) (nearest *combat.Unit) {
	from, shortestM := p.stage.Ground.NearestFree(p.leader.avatar.At), math.Inf(1)
	for innerM, outerM := 0.0, firstRingM; innerM < shortestM; {
		var ring []*combat.Unit
		beyondM := math.Inf(1) // to the nearest of those outside it
		for u := range p.world.Units() {
			switch d := from.Distance(at(u)); {
			case d < innerM || d >= beyondM || !p.worthPulling(u) || (u.Creature().Role() == combat.RoleDummy) != dummies:
			case d < outerM:
				ring = append(ring, u)
			default:
				beyondM = d
			}
		}
		slices.SortStableFunc(ring, func(a, b *combat.Unit) int { return cmp.Compare(from.Distance(at(a)), from.Distance(at(b))) })
		for _, u := range ring {
			if from.Distance(at(u)) >= shortestM {
				break
			}
			if walkM, ok := p.stage.Ground.WalkingDistance(from, at(u)); ok && walkM < shortestM {
				nearest, shortestM = u, walkM
			}
		}
		innerM, outerM = beyondM, 2*beyondM
	}
	return nearest
}

func (p *Party) worthPulling(u *combat.Unit) bool {
	return !u.Friendly() && targetable(u) && !u.Evading() && p.Pulls[u] < mostPulls
}

// lowestBotPercent is the lowest share of hit points among the bots. Other players do not rest.
func (p *Party) lowestBotPercent() float64 {
	lowest := 100.0
	for _, b := range p.bots {
		if b.alive() {
			lowest = min(lowest, hpPercent(b.unit))
		}
	}
	return lowest
}

// spreadM is the distance from a bot to the farthest of the others.
func (b *Bot) spreadM() (farthestM float64) {
	for _, other := range b.party.bots {
		if other.alive() {
			farthestM = max(farthestM, b.distance(other.unit))
		}
	}
	return farthestM
}
