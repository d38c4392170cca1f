package combat

import (
	"math"
	"slices"

	"github.com/instinct/instinct/internal/world/creature"
	"github.com/instinct/instinct/internal/world/spatial"
)

// Area is ground that a cast or a zone reaches: a circle, or a part of one.
type Area struct {
	// At is its centre.
	At      Position
	RadiusM float64
	// InnerRadiusM, if above 0, makes it a ring.
	InnerRadiusM float64
	// ConeDeg, if above 0, makes it a wedge that is so wide.
	ConeDeg float64
	// WidthM, if above 0, makes it a strip that is so wide, from At out to RadiusM.
	WidthM float64
	// DirectionDeg is where a wedge or a strip points, or a zone drifts: from 0 up to 360, anticlockwise from +x.
	DirectionDeg float64
}

// Contains reports whether a place is in the area, or on its edge.
func (a Area) Contains(p Position) bool {
	distanceM := a.At.Distance(p)
	if distanceM < a.InnerRadiusM || distanceM > a.farthestM() {
		return false
	}
	if a.ConeDeg == 0 && a.WidthM == 0 {
		return true
	}
	offset, axis := p.flat().Sub(a.At.flat()), spatial.Polar(1, radians(a.DirectionDeg))
	alongM, acrossM := offset.Dot(axis), math.Abs(offset.Y*axis.X-offset.X*axis.Y)
	if a.WidthM > 0 {
		return alongM >= -roundingM && alongM <= a.RadiusM+roundingM && acrossM <= a.WidthM/2+roundingM
	}
	const roundingRad = 1e-9
	return math.Hypot(alongM, acrossM) <= roundingM || math.Atan2(acrossM, alongM) <= radians(a.ConeDeg)/2+roundingRad
}

// farthestM is how far from the centre it reaches. A strip's corners lie beyond its radius.
func (a Area) farthestM() float64 {
	if a.WidthM > 0 {
		return math.Hypot(a.RadiusM, a.WidthM/2) + roundingM
	}
	return a.RadiusM
}

// areaRule is how an ability lays out its areas.
type areaRule struct {
	shape      Area // with no centre or direction
	at, toward *place
	turnDeg    amount
	reaches    *selector
	directed   bool // the direction matters
}

// area returns nil for an ability without a radius.
func (c *compiler) area(keys *creature.AbilityKeys) *areaRule {
	if keys.RadiusM == 0 {
		return nil
	}
	r := &areaRule{
		shape: Area{RadiusM: keys.RadiusM, InnerRadiusM: keys.InnerRadiusM, ConeDeg: keys.ConeDeg, WidthM: keys.WidthM},
		at:    c.place(keys.At.Node), toward: c.place(keys.Toward.Node), turnDeg: c.amount(keys.TurnDeg), reaches: c.selector(keys.Reaches.Node),
	}
	if r.shape.WidthM > 0 {
		r.shape.ConeDeg = 0
	}
	r.directed = keys.ConeDeg > 0 || keys.WidthM > 0 || keys.IsZone() && keys.DriftMS > 0 && keys.Aim != "target"
	return r
}

// spot is one place where a cast lands: an area or, with no radius, just its target.
type spot struct {
	Area
	target *Unit
}

// isPlainCircle reports whether a centre is all there is to say of where the ability lands.
func (r *areaRule) isPlainCircle() bool {
	return r.at == nil && !r.directed && r.shape.InnerRadiusM == 0
}

// layOut says where an ability lands if it begins now. With onTargets, it is round each of them whatever its aim.
func (a *ability) layOut(caster *Unit, targets []*Unit, onTargets bool) []spot {
	var spots []spot
	if a.area == nil {
		for _, target := range targets {
			spots = append(spots, spot{target: target})
		}
		return spots
	}
	r := a.area
	var centres, aims []Position
	if r.at != nil {
		centres, targets = caster.locate(r.at), targets[:1]
	}
	if r.toward != nil && r.directed {
		aims = caster.locate(r.toward)
	}
	for _, target := range targets {
		if r.at == nil {
			centres = []Position{caster.at}
		}
		if r.at == nil && (a.Aim != "caster" || onTargets) {
			centres[0] = target.at
		}
		// A list of centres and a list to point at go in pairs, and the shorter starts again.
		for i := 0; len(centres) > 0 && i < max(len(centres), len(aims)); i++ {
			s := spot{r.shape, target}
			s.At = centres[i%len(centres)]
			if r.directed {
				s.DirectionDeg = normalDeg(a.baseDirectionDeg(caster, s, aims, i) + r.turnDeg.draw(caster))
			}
			// One circle round the caster serves for all its targets.
			if r.at != nil || a.Aim != "caster" || onTargets || !slices.ContainsFunc(spots, func(earlier spot) bool { return earlier.Area == s.Area }) {
				spots = append(spots, s)
			}
		}
	}
	return spots
}

// baseDirectionDeg is where the i-th area points before it is turned.
func (a *ability) baseDirectionDeg(caster *Unit, s spot, aims []Position, i int) float64 {
	switch {
	case len(aims) > 0:
		return s.At.directionDeg(aims[i%len(aims)])
	case a.area.at != nil && a.Target.Node == nil:
		return 0
	case s.target == caster && a.area.at == nil:
		return caster.facingDeg()
	case s.At.flat() == s.target.at.flat():
		return caster.at.directionDeg(s.At) // it lies round the target, and points on from the caster
	}
	return s.At.directionDeg(s.target.at)
}

// normalDeg brings an angle into [0, 360), to the millionth of a degree.
func normalDeg(degrees float64) float64 {
	degrees = math.Mod(math.Round(degrees*1e6)/1e6, 360)
	if degrees < 0 {
		return degrees + 360
	}
	return math.Abs(degrees) // and not -0
}

// followsTarget reports whether its centre goes with its target until it lands.
func (a *ability) followsTarget() bool { return a.Aim == "target" && a.area != nil && a.area.at == nil }

// needsNoTarget reports whether it lands in the same place whomever it is for.
func (a *ability) needsNoTarget() bool {
	return a.area != nil && a.Target.Node == nil && (a.Aim == "caster" || a.area.at != nil)
}
