package combat

import (
	"github.com/instinct/instinct/internal/bridge"
)

func init() { bridge.CombatLore = bridge.Lore[*Unit, Area](lore{}) }

// lore tells the bots of the built-in stage what a player learns by playing a fight.
type lore struct{}

func (lore) Blow(player, caster *Unit, ability string) bridge.Blow {
	a := caster.abilityNamed(ability)
	if a == nil || a.area == nil {
		return bridge.Blow{Spares: caster.isFriendOf(player)}
	}
	return bridge.Blow{Spares: !a.endangers(caster, player), Shared: a.damage.divided, Follows: a.followsTarget(), DriftMS: a.DriftMS}
}

// endangers reports whether the ability has an area that can harm those of a player's side.
func (a *ability) endangers(caster, player *Unit) bool {
	if a.area == nil || !a.harmful {
		return false
	}
	if a.area.reaches == nil {
		return !caster.isFriendOf(player)
	}
	from := a.area.reaches.origin()
	return from == fromPlayers || from != fromCreatures && from.isFriends() == caster.isFriendOf(player)
}

func (lore) Fronts(list []bridge.Front[Area], player, u *Unit) []bridge.Front[Area] {
	target := u.Target()
	if target == nil || u.inScene() || u.inTransition() {
		return list
	}
	for _, abilities := range [...][]*ability{u.kind.abilities, u.kind.mechanics} {
		for _, a := range abilities {
			if a.turnsWithCaster() && a.phases.has(u.phase) && a.endangers(u, player) {
				area := a.area.shape
				area.At, area.DirectionDeg = u.at, u.at.directionDeg(target.at)+a.area.turnDeg.low
				list = append(list, bridge.Front[Area]{Area: area, Shared: a.damage.divided})
			}
		}
	}
	return list
}

// turnsWithCaster reports whether it is a wedge or a strip from the caster, at a fixed angle to its current target.
func (a *ability) turnsWithCaster() bool {
	r := a.area
	return r != nil && (r.shape.ConeDeg > 0 || r.shape.WidthM > 0) && r.at == nil && r.toward == nil && a.Aim == "caster" &&
		(a.target.from == fromCurrent || a.target.from == fromSelf) && r.turnDeg.expr == nil && r.turnDeg.low == r.turnDeg.high
}

func (lore) Effects(list []bridge.Borne, player, bearer *Unit) []bridge.Borne {
	for i := range bearer.status.effects {
		e := &bearer.status.effects[i]
		b := bridge.Borne{Name: e.Name, Tags: e.Tags, Ends: e.until, Hostile: e.by == nil || !e.by.isFriendOf(bearer)}
		for h, id := range e.Hooks {
			a := e.by.abilityNamed(id)
			switch {
			case id == "" || a == nil || !a.harmful:
			case hook(h) == onMoveHook:
				b.BurstsOnMove = true
			case a.endangers(e.by, player) && a.area.at == nil:
				b.BurstM, b.BurstShared = max(b.BurstM, a.RadiusM), b.BurstShared || a.damage.divided
				b.Pulses, b.BurstsOnDispel = b.Pulses || hook(h) == onTickHook, b.BurstsOnDispel || hook(h) == onEndHook
			}
		}
		list = append(list, b)
	}
	return list
}
