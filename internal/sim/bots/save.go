package bots

import (
	"cmp"
	"slices"
	"time"

	"github.com/instinct/instinct/combat"
	"github.com/instinct/instinct/internal/bridge"
	"github.com/instinct/instinct/internal/engine"
	"github.com/instinct/instinct/internal/sim"
	"github.com/instinct/instinct/internal/sim/ground"
	"github.com/instinct/instinct/internal/store/saved"
)

// Saved is a party in a save. Units and abilities go by their ids, and "" is nobody.
type Saved struct {
	Archive   engine.Archive `cbor:"1,keyasint"`
	Bots      []savedBot     `cbor:"2,keyasint,omitempty"`
	Quarry    string         `cbor:"3,keyasint,omitempty"`
	Struck    bool           `cbor:"4,keyasint,omitempty"`
	NextLook  time.Duration  `cbor:"5,keyasint,omitempty"`
	LastFight time.Duration  `cbor:"6,keyasint,omitempty"`
	Pulls     map[string]int `cbor:"7,keyasint,omitempty"`
	Healers   []string       `cbor:"8,keyasint,omitempty"`
}

type savedBot struct {
	Brain     engine.Snapshot          `cbor:"1,keyasint"`
	Target    string                   `cbor:"2,keyasint,omitempty"`
	Activity  string                   `cbor:"3,keyasint,omitempty"`
	Walker    *ground.SavedWalker      `cbor:"4,keyasint,omitempty"`
	Futile    int                      `cbor:"5,keyasint,omitempty"`
	Ready     map[string]time.Duration `cbor:"6,keyasint,omitempty"`
	NextBlow  time.Duration            `cbor:"7,keyasint,omitempty"`
	NextTrick time.Duration            `cbor:"8,keyasint,omitempty"`
	Cast      *savedCast               `cbor:"9,keyasint,omitempty"`
	Luck      []byte                   `cbor:"10,keyasint"`
	Notices   []savedNotice            `cbor:"11,keyasint,omitempty"`

	BlowSlowness  float64  `cbor:"12,keyasint,omitempty"`
	TrickSlowness float64  `cbor:"13,keyasint,omitempty"`
	Ignores       concerns `cbor:"14,keyasint,omitempty"`
}

type savedCast struct {
	Ability string            `cbor:"1,keyasint"`
	Target  string            `cbor:"2,keyasint"`
	At      ground.SavedPoint `cbor:"3,keyasint"`
	Ends    time.Duration     `cbor:"4,keyasint"`

	DirectionDeg float64 `cbor:"5,keyasint,omitempty"`
	Channelling  bool    `cbor:"6,keyasint,omitempty"`
}

type savedNotice struct {
	Kind   occasionKind  `cbor:"1,keyasint"`
	Unit   string        `cbor:"2,keyasint"`
	Other  string        `cbor:"3,keyasint,omitempty"`
	Serial int64         `cbor:"4,keyasint,omitempty"`
	Since  time.Duration `cbor:"5,keyasint"`
	Seen   time.Duration `cbor:"6,keyasint"`
	Missed bool          `cbor:"7,keyasint,omitempty"`
}

// Save returns the party's state between ticks. id gives "" for nil.
func (p *Party) Save(id func(*combat.Unit) string) Saved {
	s := Saved{Quarry: id(p.Quarry), Struck: p.Struck, NextLook: p.NextLook, LastFight: p.LastFight, Pulls: map[string]int{}}
	for u, pulls := range p.Pulls {
		s.Pulls[id(u)] = pulls
	}
	for u := range p.Healers {
		s.Healers = append(s.Healers, id(u))
	}
	slices.Sort(s.Healers)
	for _, b := range p.bots {
		s.Bots = append(s.Bots, b.save(&s.Archive, id))
	}
	return s
}

func (b *Bot) save(archive *engine.Archive, id func(*combat.Unit) string) savedBot {
	s := savedBot{
		Brain: bridge.Brain(b.brain).Save(archive), Target: id(b.Target), Activity: b.Activity, Walker: b.Walker.Save(),
		Futile: b.Futile, Ready: map[string]time.Duration{}, Ignores: b.Ignores,
		NextBlow: b.Blow.Ends, BlowSlowness: b.Blow.Slowness, NextTrick: b.Trick.Ends, TrickSlowness: b.Trick.Slowness,
	}
	s.Luck, _ = b.Luck.MarshalBinary() // it cannot fail
	for i, ready := range b.Ready {
		s.Ready[b.kit.Abilities[i].ID] = ready
	}
	if c := b.Cast; c != nil {
		s.Cast = &savedCast{b.kit.Abilities[c.Ability].ID, id(c.Target), ground.SavePoint(point(c.At)), c.Ends, 0, c.Channelling}
		if areas := c.Areas(); len(areas) > 0 {
			s.Cast.DirectionDeg = areas[0].DirectionDeg
		}
	}
	for o, n := range b.Notices {
		s.Notices = append(s.Notices, savedNotice{o.Kind, id(o.Unit), id(o.Other), o.Serial, n.Since, n.Seen, n.Missed})
	}
	slices.SortFunc(s.Notices, func(x, y savedNotice) int {
		return cmp.Or(cmp.Compare(x.Kind, y.Kind), cmp.Compare(x.Unit, y.Unit), cmp.Compare(x.Other, y.Other), cmp.Compare(x.Serial, y.Serial))
	})
	return s
}

// Restore moves a party that has not been ticked to a restored world, and gives it a saved state.
// unit gives nil for "", and for any other id a unit, which may be gone.
func (p *Party) Restore(world *combat.World, s *Saved, unit func(id string) *combat.Unit) error {
	if len(s.Bots) != len(p.bots) {
		return sim.ErrOtherAgents
	}
	p.world, p.Quarry, p.NextLook, p.LastFight = world, unit(s.Quarry), s.NextLook, s.LastFight
	p.Struck = s.Struck && p.Quarry != nil
	for id, pulls := range s.Pulls {
		p.Pulls[unit(id)] = pulls
	}
	for _, id := range s.Healers {
		p.Healers[unit(id)] = true
	}
	for i, m := range p.players {
		p.players[i].unit = unit(m.avatar.ID)
	}
	clear(p.members)
	for i, b := range p.bots {
		if !s.Archive.Fits(&s.Bots[i].Brain) || b.Luck.UnmarshalBinary(s.Bots[i].Luck) != nil {
			return saved.ErrInconsistent
		}
		b.restore(&s.Archive, &s.Bots[i], unit)
		p.members[b.unit] = b
	}
	return nil
}

func (b *Bot) restore(archive *engine.Archive, s *savedBot, unit func(id string) *combat.Unit) {
	b.unit, b.Target, b.Activity, b.Walker = unit(b.avatar.ID), unit(s.Target), s.Activity, s.Walker.Walker()
	b.Futile, b.Ignores = s.Futile, s.Ignores
	b.Blow, b.Trick = interval{s.NextBlow, s.BlowSlowness}, interval{s.NextTrick, s.TrickSlowness}
	for i, a := range b.kit.Abilities {
		b.Ready[i] = s.Ready[a.ID]
		if c := s.Cast; c != nil && c.Ability == a.ID && c.Target != "" {
			at := c.At.Point()
			b.Cast = &cast{b.kit.caster.Resume(b.unit, i, unit(c.Target), [2]float64{at.X, at.Y}, c.DirectionDeg), i}
			b.Cast.Ends, b.Cast.Channelling = c.Ends, c.Channelling
		}
	}
	for _, n := range s.Notices {
		b.Notices[occasion{n.Kind, unit(n.Unit), unit(n.Other), n.Serial}] = notice{n.Since, n.Seen, n.Missed}
	}
	b.kit.caster.Equip(b.unit, b.brain.Random)
	bridge.Brain(b.brain).Restore(b, archive, &s.Brain, 0)
}
