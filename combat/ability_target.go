package combat

import "math"

// selector says whom an ability is for.
type selector string

const (
	current      selector = "current"
	self         selector = "self"
	lowestHPAlly selector = "lowest_hp_ally"
	randomEnemy  selector = "random_enemy"
)

// friendly reports whether it picks the caster or an ally.
func (s selector) friendly() bool { return s == self || s == lowestHPAlly }

// pickTarget returns whom the ability would be for, or nil if it has nobody. draw, from
// [0, 1), chooses among random enemies.
func (a *ability) pickTarget(u *Unit, draw float64) *Unit {
	switch a.target {
	case self:
		return a.ifAllowed(u, u)
	case lowestHPAlly:
		ally := u.lowestAlly(a.reachM(u), !a.mechanic)
		if a.Heals() && a.effect == nil && ally.hp >= ally.maxHP {
			return nil
		}
		return a.ifAllowed(u, ally)
	case randomEnemy:
		return a.pickEnemy(u, draw)
	case current:
	}
	return a.ifReachable(u, u.Target())
}

func (a *ability) pickEnemy(u *Unit, draw float64) *Unit {
	var picked *Unit
	seen := 0.0
	for _, e := range u.table() {
		if a.ifReachable(u, e.who) == nil {
			continue
		}
		// One draw serves for all: what is left of it after each choice is uniform again.
		seen++
		draw *= seen
		if draw < 1 {
			picked = e.who
		} else {
			draw = (draw - 1) / (seen - 1)
		}
	}
	return picked
}

// ifReachable returns the enemy if the ability can be used on it, and else nil.
func (a *ability) ifReachable(u, enemy *Unit) *Unit {
	if enemy == nil || !enemy.inPlay() || u.distanceTo(enemy) > a.reachM(u) || !a.mechanic && !u.sees(enemy) {
		return nil
	}
	return a.ifAllowed(u, enemy)
}

// ifAllowed returns the target unless the host vetoes the ability.
func (a *ability) ifAllowed(u, target *Unit) *Unit {
	if allow := u.world.host.Allow; allow != nil && !allow(u, a.ID, target) {
		return nil
	}
	return target
}

func (a *ability) reachM(u *Unit) float64 {
	switch {
	case a.RangeM != nil:
		return *a.RangeM
	case a.mechanic:
		return math.Inf(1)
	}
	return u.attackRangeM()
}
