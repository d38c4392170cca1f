package wildlife

import (
	"maps"
	"math"
	"slices"
	"strings"

	"github.com/instinct/instinct/internal/world/species"
)

// body is what follows from a species' traits. The laws are plausible scalings
// with mass, not field measurements.
type body struct {
	massKg   float64
	predator bool // it frightens animals of a fifth of its mass or less

	canFly                          bool
	aquatic                         bool // it swims, and has no gait on land
	gaits                           []gait
	usual                           gait    // for an action that names none
	walkMS, sprintMS                float64 // for gaits that it lacks: at ease, and in flight from a threat
	flyMS                           float64
	rangeM                          float64 // the radius of its home range
	spacingM                        float64 // how close it keeps to its flock
	diurnal, nocturnal, crepuscular bool

	hungerS, thirstS, wakingS float64 // from 0 to 1, at the waking rate
	reserveS                  float64 // the time constant past reserveLevel
	comfortC, hardinessC      float64 // it feels cold below comfortC, and fully so hardinessC lower
}

type gait struct {
	name    string
	speedMS float64
}

const flyGait = "fly"

// paces are the known gaits on land and water, as multiples of a walk.
var paces = []gait{
	{"walk", 1}, {"trot", 2.5}, {"run", 6}, {"gallop", 7}, {"hop", 2}, {"swim", 1.2},
	{"climb", 0.5}, {"crawl", 0.5}, {"slither", 1}, {"burrow", 0.1},
}

func newBody(r *species.Record) body {
	t := r.Traits
	// The laws stop making sense outside the range from a beetle to an elephant.
	scale := func(power float64) float64 { return math.Pow(min(max(t.MassKg, 0.001), 5000), power) }
	b := body{
		massKg:      t.MassKg,
		predator:    r.Habitat.Lists("small_vertebrate"),
		walkMS:      0.6 * scale(0.2),
		flyMS:       12 * scale(0.15),
		rangeM:      min(100*scale(0.3), 500),
		spacingM:    max(2*scale(0.25), 1),
		diurnal:     strings.EqualFold(t.ActivityPattern, "Diurnal"),
		nocturnal:   strings.EqualFold(t.ActivityPattern, "Nocturnal"),
		crepuscular: strings.EqualFold(t.ActivityPattern, "Crepuscular"),
		hungerS:     1.25 * hourS * scale(0.2),
		thirstS:     5 * hourS * scale(0.2),
		wakingS:     24 * hourS * scale(0.05),
		reserveS:    6 * hourS * scale(0.05),
		comfortC:    15 - 5*math.Log10(scale(1)),
		hardinessC:  35,
	}
	if strings.EqualFold(t.Thermoregulation, "Ectotherm") {
		b.hungerS, b.thirstS, b.reserveS = 3*b.hungerS, 3*b.thirstS, 1.5*b.reserveS
		b.walkMS, b.flyMS, b.rangeM = 0.3*b.walkMS, 0.5*b.flyMS, 0.3*b.rangeM
		b.comfortC, b.hardinessC = 25, 25
	}
	if t.HomeRangeHa > 0 {
		const largestHa, squareMetresPerHa = 1e6, 1e4
		b.rangeM = math.Sqrt(min(t.HomeRangeHa, largestHa) * squareMetresPerHa / math.Pi)
	}
	b.learnGaits(t)
	return b
}

func (b *body) learnGaits(t species.Traits) {
	listed := func(name string) bool {
		return slices.ContainsFunc(t.LocomotionModes, func(mode string) bool { return strings.EqualFold(mode, name) })
	}
	for _, name := range slices.Sorted(maps.Keys(t.SpeedMS)) {
		b.gaits = append(b.gaits, gait{strings.ToLower(name), t.SpeedMS[name]})
	}
	b.walkMS = b.speedMS("walk", b.walkMS)
	b.flyMS = b.speedMS(flyGait, b.flyMS)
	b.sprintMS = 3 * b.walkMS
	for _, pace := range paces {
		if len(t.LocomotionModes) == 0 || listed(pace.name) {
			b.gaits = append(b.gaits, gait{pace.name, pace.speedMS * b.walkMS})
			b.sprintMS = max(b.sprintMS, b.speedMS(pace.name, 0))
		}
	}

	b.canFly = !strings.EqualFold(t.Flight, "None") && (t.Flight != "" || listed(flyGait))
	b.usual = gait{"walk", b.walkMS}
	b.aquatic = listed("swim") && !slices.ContainsFunc(paces, func(pace gait) bool { return pace.name != "swim" && listed(pace.name) })
	if b.aquatic {
		b.usual = gait{"swim", b.speedMS("swim", 0)}
		return
	}
	if len(t.LocomotionModes) == 0 || listed("walk") {
		return
	}
	for _, name := range []string{"hop", "slither", "crawl", flyGait, "swim", "climb"} {
		if listed(name) && (name != flyGait || b.canFly) {
			b.usual = gait{name, b.speedMS(name, b.flyMS)}
			return
		}
	}
}

// onlySwims reports whether the body is a fish's, which never gets thirsty.
func (b *body) onlySwims() bool { return b.aquatic && !b.canFly }

// fliesAt reports whether a body in a hurry takes to the air for a gait.
func (b *body) fliesAt(gait string) bool { return b.canFly && (gait == "" || isFlight(gait)) }

// easyMS returns the speed of a body at ease that is told a gait.
func (b *body) easyMS(gait string) float64 {
	switch {
	case b.canFly && isFlight(gait):
		return b.speedMS(gait, b.flyMS)
	case b.usual.name == flyGait:
		return b.speedMS(gait, b.walkMS)
	case gait == flyGait:
		return b.usual.speedMS
	}
	return b.speedMS(gait, b.usual.speedMS)
}

// urgentMS is easyMS for one that escapes or rushes.
func (b *body) urgentMS(gait string) float64 {
	switch {
	case b.fliesAt(gait):
		return b.speedMS(gait, b.flyMS)
	case gait == flyGait:
		return b.sprintMS
	}
	return b.speedMS(gait, b.sprintMS)
}

// speedMS returns the speed of a gait, or otherMS if the body lacks it.
func (b *body) speedMS(name string, otherMS float64) float64 {
	for _, g := range b.gaits {
		if g.name == name {
			return g.speedMS
		}
	}
	return otherMS
}
