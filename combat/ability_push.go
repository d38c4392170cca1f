package combat

import "github.com/instinct/instinct/internal/world/spatial"

// push throws a unit away from a centre or, for a negative distance, pulls it, at most to the centre.
func (w *World) push(by, target *Unit, centre Position, distanceM float64) {
	if !target.inPlay() || target.isImmuneTo("push") {
		return
	}
	awayDeg, gapM := centre.directionDeg(target.at), centre.flat().Distance(target.at.flat())
	if gapM == 0 {
		awayDeg = by.at.directionDeg(target.at)
	}
	to := target.at.plus(spatial.Polar(distanceM, radians(awayDeg)))
	if distanceM <= -gapM {
		to.X, to.Y = centre.X, centre.Y
	}
	from := target.at
	to = w.shortOfWalls(from, to)
	if w.host.Push == nil {
		target.Teleport(to)
	} else if at, carriedOut := w.host.Push(target, to); carriedOut {
		w.put(target, at)
	}
	w.noteMoved(by, target, from)
}

// shortOfWalls returns the farthest place on the way to another that is in a straight line of sight.
func (w *World) shortOfWalls(from, to Position) Position {
	if w.host.Sees(from, to) {
		return to
	}
	const halvings, clearanceM = 20, 0.05
	along := func(share float64) Position { return from.plus(to.flat().Sub(from.flat()).Scale(share)) }
	free, blocked := 0.0, 1.0
	for range halvings {
		if middle := (free + blocked) / 2; w.host.Sees(from, along(middle)) {
			free = middle
		} else {
			blocked = middle
		}
	}
	return along(bounded(free - clearanceM/from.exactly(to)))
}

// noteMoved follows a push or a step's teleport, which is no move of the unit's own.
func (w *World) noteMoved(by, target *Unit, from Position) {
	if target.at == from || !target.Alive() {
		return
	}
	for i := range target.status.effects {
		target.status.effects[i].at = target.at
	}
	if target.isPlayer() {
		*target.lastAt() = target.at
	}
	w.emit(Event{Kind: MovedEvent, Unit: target, Other: by, From: from, At: target.at})
}
