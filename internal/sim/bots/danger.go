package bots

import (
	"hash/crc32"
	"math"
	"time"

	"github.com/instinct/instinct/combat"
	"github.com/instinct/instinct/internal/bridge"
)

var lore = bridge.CombatLore.(bridge.Lore[*combat.Unit, combat.Area])

// concerns is a set of the things that a bot looks out for. Saves hold these values.
type concerns uint8

const (
	casts concerns = 1 << iota
	zones
	fronts
	bursts
	moveTraps
	sharedBlows
	taints
)

// has reports whether it has any of some.
func (c concerns) has(some concerns) bool { return c&some != 0 }

// concernArgs are the arguments of the action heed.
var concernArgs = []struct {
	concern   concerns
	name, doc string
}{
	{casts, "marked_ground", "Ground that a cast is going to hit."},
	{zones, "zones", "Harmful zones, and the effects that land round an enemy."},
	{fronts, "fronts", "The wedges and strips that turn with an enemy, such as a cleave or a tail."},
	{bursts, "bursts", "Effects and casts that will land round a player."},
	{moveTraps, "move_traps", "Effects that burst when their bearer moves."},
	{sharedBlows, "shared_blows", "Blows that are divided by targets_hit."},
	{taints, "dispels", "Effects that it can dispel."},
}

const (
	// driftAheadS is how far ahead a bot looks at the way of a zone that drifts.
	driftAheadS = 1.5
	// widestBurstM is the radius beyond which there is no keeping apart.
	widestBurstM = 30
	// lastMoment is when bots stop trusting the bearer of a burst to get away from them.
	lastMoment = 2 * time.Second
	forever    = time.Duration(math.MaxInt64)
)

// danger is a hazard as it is there for anyone to notice.
type danger struct {
	hazard
	occasion occasion
	// on is the player with whom it goes, or nil: the bearer of a burst, or the one whom a front faces.
	on     *combat.Unit
	pulses bool // a burst lands again and again
}

// borne is an effect on a friend or a foe.
type borne struct {
	bridge.Borne
	bearer *combat.Unit
}

func (e *borne) occasion() occasion {
	return occasion{Kind: newEffect, Unit: e.bearer, Serial: int64(crc32.ChecksumIEEE([]byte(e.Name)))}
}

// listDangers finds the dangers and the effects, once for all the bots.
func (p *Party) listDangers() {
	p.dangers, p.borne = p.dangers[:0], p.borne[:0]
	for _, u := range p.foes {
		p.listCasts(u)
		p.listEffects(u)
		p.fronts = lore.Fronts(p.fronts[:0], p.living[0], u)
		for _, f := range p.fronts {
			p.addDanger(danger{hazard: hazardOf(f.Area, fronts, forever, u), occasion: occasion{newFront, u, u.Target(), 0}, on: u.Target()}, f.Shared)
		}
	}
	for z := range p.world.Zones() {
		if blow := lore.Blow(p.living[0], z.Caster, z.Name); z.Harmful && z.Area.RadiusM > 0 && !blow.Spares {
			d := danger{hazard: hazardOf(z.Area, zones, z.Ends, z.Caster), occasion: occasion{newZone, z.Caster, nil, int64(z.Ends)}}
			switch {
			case blow.Shared:
			case blow.Follows: // it may turn any way
				d.radiusM += blow.DriftMS * driftAheadS / 2
			default:
				d.aheadM = blow.DriftMS * driftAheadS
			}
			p.addDanger(d, blow.Shared)
		}
	}
	for _, u := range p.friends {
		p.listEffects(u)
	}
}

func (p *Party) addDanger(d danger, shared bool) {
	if shared {
		d.concern, d.inverted = sharedBlows, true
	}
	p.dangers = append(p.dangers, d)
}

func (p *Party) listCasts(u *combat.Unit) {
	for c := range u.Casts() {
		if !c.Harmful || c.RadiusM == 0 || c.Channelling {
			continue
		}
		blow, areas, targets := lore.Blow(p.living[0], u, c.Name), c.Areas(), c.Targets()
		for i := 0; i < len(areas) && !blow.Spares; i++ {
			d := danger{hazard: hazardOf(areas[i], casts, c.Ends, u), occasion: occasion{markedGround, u, nil, int64(c.Ends)}}
			if blow.Follows {
				d.concern, d.on = bursts, targets[i*len(targets)/len(areas)]
			}
			p.addDanger(d, blow.Shared)
		}
	}
}

func (p *Party) listEffects(u *combat.Unit) {
	p.effects = lore.Effects(p.effects[:0], p.living[0], u)
	for _, effect := range p.effects {
		e := borne{effect, u}
		p.borne = append(p.borne, e)
		area := combat.Area{At: u.Position(), RadiusM: e.BurstM}
		switch {
		case e.BurstM == 0:
		case u.Friendly():
			p.addDanger(danger{hazardOf(area, bursts, e.Ends, u), e.occasion(), u, e.Pulses}, e.BurstShared)
		case e.Pulses || e.Ends-p.stage.Now() <= longestRun: // an enemy's aura is as bad as a zone
			p.addDanger(danger{hazard: hazardOf(area, zones, e.Ends, u), occasion: e.occasion()}, e.BurstShared)
		}
	}
}

// weighDangers turns the dangers that the bot has noticed into its own hazards.
func (b *Bot) weighDangers() {
	p, v, from := b.party, &b.view, b.avatar.At
	var share *hazard // the nearest
	for i := range p.dangers {
		d := &p.dangers[i]
		if b.Ignores.has(d.concern) || !b.notices(d.occasion) {
			continue
		}
		switch d.concern {
		case sharedBlows:
			if d.on != b.unit && !p.holdsBoss(b.unit) && (share == nil || d.depthM(from) < share.depthM(from)) {
				share = &d.hazard
			}
		case bursts:
			b.keepApart(d)
		default:
			if d.on != b.unit {
				v.hazards = append(v.hazards, d.hazard)
			}
		}
	}
	if share != nil {
		v.hazards = append(v.hazards, *share)
	}
	for i := range p.borne {
		if e := &p.borne[i]; e.bearer == b.unit && e.BurstsOnMove && !b.Ignores.has(moveTraps) && b.notices(e.occasion()) {
			v.standsStill = true
		}
	}
}

// keepApart has the bearer of a burst leave the others. They leave the bearer if it cannot
// be counted on, or time is short. One who holds a boss stays, or the boss would come along.
func (b *Bot) keepApart(d *danger) {
	p, v := b.party, &b.view
	switch {
	case d.radiusM > widestBurstM || p.holdsBoss(b.unit):
	case d.on == b.unit:
		for _, other := range p.living {
			if other != b.unit {
				v.hazards = append(v.hazards, hazard{concern: bursts, ends: d.ends, home: d.home, centre: at(other), radiusM: d.radiusM})
			}
		}
	case d.pulses || d.ends-b.now() <= lastMoment || p.holdsBoss(d.on) || p.members[d.on] == nil || p.members[d.on].speedMS() == 0:
		v.hazards = append(v.hazards, d.hazard)
	}
}
