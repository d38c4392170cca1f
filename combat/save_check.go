package combat

import "slices"

// fits checks all of a save that would otherwise panic later.
func (s *savedUnits) fits() bool {
	c := refCheck{least: ref(-len(s.Others)), most: ref(len(s.Units))}
	c.that(len(s.Strangers) == 0 || len(s.Strangers) == len(s.Others))
	for i := range s.Units {
		u := &s.Units[i]
		if u.Creature != "" {
			c.that(u.Brain != nil && s.Archive.Fits(u.Brain))
		} else {
			c.that(u.Fight == nil && u.Steps == nil)
		}
		c.that(!u.Evading || u.Fight != nil)
		c.marks(u.Marks)
		c.links(u.links())
		if u.Status != nil {
			c.status(u.Status, len(s.Effects))
			c.that(u.Status.Summoner <= ref(i))
		}
		if u.Steps != nil {
			c.steps(u.Steps)
			c.that(len(u.Steps.SideCasts) == 0 || u.Fight != nil)
		}
		if f := u.Fight; f != nil {
			c.optional(f.Enemy, f.Shown)
			c.cast(f.savedCast)
			c.entries(f.Table)
			if f.Hindrance != nil {
				c.sightings(f.Hindrance.Blocked)
			}
			if f.Call != nil {
				c.optional(f.Call.Caller)
			}
			c.that(len(f.Table) == 0 || f.On)
		}
	}
	return !c.failed
}

// refCheck notes whether the parts of a save fit together.
type refCheck struct {
	least, most ref
	failed      bool
}

func (c *refCheck) that(holds bool) { c.failed = c.failed || !holds }

func (c *refCheck) optional(refs ...ref) {
	for _, r := range refs {
		c.that(r >= c.least && r <= c.most)
	}
}

func (c *refCheck) required(refs ...ref) {
	c.optional(refs...)
	c.that(!slices.Contains(refs, 0))
}

func (c *refCheck) entries(table []savedEntry) {
	for _, e := range table {
		c.required(e.Who)
	}
}

func (c *refCheck) status(s *savedStatus, definitions int) {
	c.optional(s.Summoner)
	for _, e := range s.Effects {
		c.optional(e.By)
		c.that(int(e.Rules) <= definitions && (e.Rules > 0 || e.By != 0))
	}
	for _, score := range s.Scores {
		c.required(score.By)
	}
}

func (c *refCheck) links(s *savedLinks) {
	c.optional(s.Killer, s.Owner)
	for _, z := range s.Zones {
		c.required(z.Spot.Target)
		c.optional(z.Bearer)
	}
	for _, p := range s.Places {
		c.that(len(p.Points) > 0)
	}
}
