package bots

import (
	"math"
	"time"

	"github.com/instinct/instinct/combat"
	"github.com/instinct/instinct/internal/world/spatial"
)

// marginM is how far a bot keeps from the edge of a hazard.
const marginM = 0.25

// hazard is ground to keep off.
type hazard struct {
	concern concerns
	ends    time.Duration // when it lands or, if it lasts, ends
	home    spatial.Point // its caster's

	centre                      spatial.Point
	radiusM, innerM, halfWidthM float64
	axis                        spatial.Point // of a wedge, a strip or a drift; 1 m long
	edge                        spatial.Point // a wedge's, as it would be with the axis along +x; else zero
	aheadM                      float64       // how far along the axis it is about to drift
	inverted                    bool          // it is all but the area, as for a blow to be shared
}

func hazardOf(a combat.Area, concern concerns, ends time.Duration, caster *combat.Unit) hazard {
	h := hazard{
		concern: concern, ends: ends, home: point(caster.Home()),
		centre: point(a.At), radiusM: a.RadiusM, innerM: a.InnerRadiusM, halfWidthM: a.WidthM / 2, axis: spatial.Polar(1, a.DirectionDeg*math.Pi/180),
	}
	if a.ConeDeg > 0 && a.ConeDeg < 360 {
		h.edge = spatial.Polar(1, a.ConeDeg*math.Pi/360)
	}
	return h
}

func (h *hazard) holds(p spatial.Point) bool { return h.depthM(p) > -marginM }

// depthM is how far a place is inside the edge, and negative outside. It never overstates a distance.
func (h *hazard) depthM(p spatial.Point) float64 {
	offset := p.Sub(h.centre)
	if h.aheadM > 0 {
		offset = offset.Sub(h.axis.Scale(min(max(offset.Dot(h.axis), 0), h.aheadM)))
	}
	local := spatial.Point{X: offset.Dot(h.axis), Y: math.Abs(offset.Cross(h.axis))}
	distanceM := offset.Length()
	depthM := h.radiusM - distanceM
	switch {
	case h.halfWidthM > 0:
		depthM = min(local.X, h.radiusM-local.X, h.halfWidthM-local.Y)
	case h.edge == spatial.Point{}:
	case local.Dot(h.edge) < 0: // the tip is the nearest part of the edge
		depthM = min(depthM, math.Copysign(distanceM, local.Cross(h.edge)))
	default:
		depthM = min(depthM, local.Cross(h.edge))
	}
	if h.innerM > 0 {
		depthM = min(depthM, distanceM-h.innerM)
	}
	if h.inverted {
		return -depthM
	}
	return depthM
}

// strideM is how far to go from a place that it holds, along a unit direction, before looking again.
// That is all the way out of a circle.
func (h *hazard) strideM(p, direction spatial.Point) float64 {
	if h.inverted || h.innerM > 0 || h.halfWidthM > 0 || h.aheadM > 0 || h.edge != (spatial.Point{}) {
		return h.depthM(p) + 2*marginM
	}
	offset, radiusM := p.Sub(h.centre), h.radiusM+2*marginM
	along := offset.Dot(direction)
	return math.Sqrt(along*along+radiusM*radiusM-offset.Dot(offset)) - along
}
