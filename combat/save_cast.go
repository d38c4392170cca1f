package combat

import (
	"cmp"
	"slices"
)

// savedCast is a cast without its ability, which goes by id in progress.
type savedCast struct {
	Target      ref    `cbor:"11,keyasint,omitempty"`
	At          point  `cbor:"12,keyasint,omitzero"`
	Ends        moment `cbor:"13,keyasint,omitempty"`
	Conditional bool   `cbor:"14,keyasint,omitempty"`
	Ordered     bool   `cbor:"29,keyasint,omitempty"`
	Channelling bool   `cbor:"30,keyasint,omitempty"`

	// Its detail, if it has any.
	Targets []ref       `cbor:"31,keyasint,omitempty"`
	Spots   []savedSpot `cbor:"32,keyasint,omitempty"`
	Step    string      `cbor:"33,keyasint,omitempty"`
}

type savedSpot struct {
	_                                                    struct{} `cbor:",toarray"`
	At                                                   point
	RadiusM, InnerRadiusM, ConeDeg, WidthM, DirectionDeg float64
	Target                                               ref
}

type savedZone struct {
	ID        int       `cbor:"1,keyasint"`
	Spot      savedSpot `cbor:"2,keyasint"`
	Ability   string    `cbor:"3,keyasint"`
	Bearer    ref       `cbor:"4,keyasint,omitempty"`
	Ends      moment    `cbor:"5,keyasint"`
	NextPulse moment    `cbor:"6,keyasint"`
	DriftedTo moment    `cbor:"7,keyasint"`
	Channel   bool      `cbor:"8,keyasint,omitempty"`
}

func (s *saver) cast(c cast) savedCast {
	out := savedCast{
		Target: s.ref(c.target), At: pointOf(c.at), Ends: moment(c.ends),
		Conditional: c.conditional, Ordered: c.ordered, Channelling: c.channelling,
	}
	if d := c.detail; d != nil {
		out.Targets, out.Spots, out.Step = mapped(d.targets, s.ref), mapped(d.spots, s.spot), d.step
	}
	return out
}

func (r *restorer) cast(s savedCast) cast {
	c := cast{
		target: r.unit(s.Target), at: s.At.position(), ends: r.time(s.Ends),
		conditional: s.Conditional, ordered: s.Ordered, channelling: s.Channelling,
	}
	if len(s.Spots) > 0 {
		c.detail = &castDetail{mapped(s.Targets, r.unit), mapped(s.Spots, r.spot), s.Step}
	}
	return c
}

func (c *refCheck) cast(s savedCast) {
	c.optional(s.Target)
	c.required(s.Targets...)
	for _, spot := range s.Spots {
		c.required(spot.Target)
	}
}

func (s *saver) spot(p spot) savedSpot {
	return savedSpot{
		At: pointOf(p.At), RadiusM: p.RadiusM, InnerRadiusM: p.InnerRadiusM, ConeDeg: p.ConeDeg, WidthM: p.WidthM,
		DirectionDeg: p.DirectionDeg, Target: s.ref(p.target),
	}
}

func (r *restorer) spot(s savedSpot) spot {
	return spot{Area{s.At.position(), s.RadiusM, s.InnerRadiusM, s.ConeDeg, s.WidthM, s.DirectionDeg}, r.unit(s.Target)}
}

func (s *saver) zone(z *zone) savedZone {
	return savedZone{z.id, s.spot(z.spot), z.ability, s.ref(z.bearer), moment(z.ends), moment(z.nextPulse), moment(z.driftedTo), z.channel}
}

// zones gives them back their ids, unless the world has had zones of its own.
func (r *restorer) zones() {
	w := r.world
	var zones []*zone
	for i, u := range r.units {
		for _, s := range r.Units[i].links().Zones {
			zones = append(zones, &zone{
				spot: r.spot(s.Spot), id: w.lastZone + s.ID, caster: u, ability: s.Ability, bearer: r.unit(s.Bearer),
				ends: r.time(s.Ends), nextPulse: r.time(s.NextPulse), driftedTo: r.time(s.DriftedTo), channel: s.Channel,
			})
		}
	}
	slices.SortFunc(zones, func(a, b *zone) int { return cmp.Compare(a.id, b.id) })
	for _, z := range zones {
		w.addZone(z)
	}
	w.lastZone += r.LastZone
}
