package combat

import "slices"

// A cast that takes time needs its target in range and in sight when it lands, as when it began. That does
// not hold for ground that has been marked, for a mechanic with no range, or for what a step or the host has ordered.

// hasLostItsTargets drops those who have got away from a cast. If that is all of them, it
// changes nothing and returns why; otherwise "".
func (u *Unit) hasLostItsTargets(c *cast) (why string) {
	a := c.ability
	marksGround := a.area != nil && (!a.followsTarget() || c.channelling)
	if !a.takesTime() || marksGround || a.mechanic && a.RangeM == nil || c.ordered || c.step() != "" {
		return ""
	}
	if c.detail == nil {
		return u.hasGotAway(a, c.target)
	}
	var kept castDetail
	for _, s := range c.detail.spots {
		if cause := u.hasGotAway(a, s.target); cause != "" {
			why = cause
			continue
		}
		kept.spots = append(kept.spots, s)
		if !slices.Contains(kept.targets, s.target) {
			kept.targets = append(kept.targets, s.target)
		}
	}
	if why != "" && len(kept.targets) > 0 {
		c.target, c.detail, why = kept.targets[0], &kept, ""
	}
	return why
}

// hasGotAway returns how a target has escaped an ability, or "".
func (u *Unit) hasGotAway(a *ability, target *Unit) string {
	rules, reachM := u.kind.rules, u.seekFor(a).reachM
	for s := a.target; s != nil; s = s.or {
		if s.withinM != nil {
			reachM = max(reachM, *s.withinM)
		}
	}
	switch {
	case target == u || !target.inPlay():
		return ""
	case u.distanceTo(target) > reachM+rules.CastSlackM:
		return "out_of_range"
	case rules.CastsNeedSight && !u.sees(target):
		return "out_of_sight"
	}
	return ""
}
