package tune

import (
	"cmp"
	"maps"
	"math"
	"slices"
)

// Sizes of a window, as shares of a range, and misses, in slacks.
const (
	roundingRadius = 0.2  // from here on, values that matter little are fixed at round numbers
	narrowRadius   = 0.05 // from here on, a plane is a fair model
	smallMiss      = 0.35 // what a rounder number may cost
)

// descent is a search from one start, by trust regions: it fits models within a window, moves the window to
// where they meet the goals, narrows it, and plays a round of runs there.
type descent struct {
	*search
	window
	homing   bool            // at first it leans towards today's values
	pins     map[int]float64 // values that are fixed, by dimension
	repented bool            // fixing values early has failed once
	lastStep []float64       // in radii
}

// run reports whether the goals were met. It leaves at least one check.
func (d *descent) run() bool {
	const maxRounds, homingRounds, maxStalls, maxFailures = 60, 4, 4, 4
	stalls, failures := 0, 0
	for round := 0; ; round++ {
		ms, fitted := d.fit(d.window), d.window
		anchor := d.centre
		if d.homing && round < homingRounds {
			anchor = d.home()
		}
		best := ms.solve(fitted, anchor, d.boxWith(d.pins, 1))
		reached, narrow := ms.miss(best) <= 1, d.within(narrowRadius)
		last := d.spare() <= 0 || round == maxRounds || stalls == maxStalls
		if last || reached && narrow && ms.sure(best) {
			if d.confirm(d.roundAll(ms, best), firstSeeds).met {
				return true
			}
			failures++
			if last || failures == maxFailures {
				return false
			}
			clear(d.pins)
			ms, d.repented = d.fit(fitted), true
		} else if reached && !d.repented && d.within(roundingRadius) {
			best = d.roundSome(ms, best)
		}
		travelling := d.move(best, ms)
		switch {
		case reached || travelling || !narrow:
		case len(d.pins) > 0:
			clear(d.pins)
			d.repented = true
		default:
			stalls++
		}
		d.sample(ms, fitted, narrow)
	}
}

func (d *descent) home() (places []float64) {
	for _, dim := range d.dimensions {
		places = append(places, dim.home())
	}
	return places
}

// within reports whether the window is no wider than a radius, wherever it can be.
func (d *descent) within(radius float64) bool {
	for i, dim := range d.dimensions {
		if d.radius[i] > max(radius, 1.2*dim.step(d.centre[i])) {
			return false
		}
	}
	return true
}

func (d *descent) boxWith(pins map[int]float64, radii float64) box {
	b := d.box(radii)
	for i, value := range pins {
		b.pin(i, d.dimensions[i].place(value))
	}
	return b
}

// move centres the window on a point. It widens a dimension along which the search keeps running into the
// window's side, and reports whether there was one. It narrows the others, most where a figure is steep.
func (d *descent) move(to []float64, ms models) (travelling bool) {
	const steep, atSide = 3, 0.95 // the change of level over a radius; radii
	step, radius := d.terms(to)[1:], slices.Clone(d.radius)
	for i, dim := range d.dimensions {
		_, pinned := d.pins[i]
		blocked := math.Abs(step[i]) > atSide && to[i] > 0 && to[i] < 1 && !pinned
		isSteep := func(m *model) bool { return m.holds == nil && math.Abs(m.plane[i+1]) > steep }
		switch {
		case blocked && d.lastStep != nil && step[i]*d.lastStep[i] > atSide*atSide:
			radius[i], travelling = min(radius[i]*1.4, 0.5), true
		case blocked:
			radius[i] *= 0.8
		case radius[i] > narrowRadius || slices.ContainsFunc(ms, isSteep) && ms.miss(to) <= 1:
			radius[i] *= 0.55
		}
		radius[i] = max(radius[i], dim.step(to[i]), 1e-3)
	}
	d.window, d.lastStep = window{to, radius}, step
	return travelling
}

// sample plays a round. Most of its points meet the goals by one guess at the models (Thompson sampling),
// so they gather where the answer may be. The others lie all over the window, and keep the slopes known.
func (d *descent) sample(ms models, fitted window, narrow bool) {
	n := d.roundSize()
	if narrow && slices.ContainsFunc(d.goals, func(g target) bool { return g.measure.Rate }) {
		n = max(n, 24)
	}
	b := d.boxWith(d.pins, 1)
	points := b.scatter(n, d.random)
	for i := n / 3; i < n; i++ {
		guesses := make(models, len(ms))
		for j, m := range ms {
			guesses[j] = m.guess(d.random)
		}
		points[i] = guesses.solve(fitted, points[i], b)
	}
	d.try(points)
}

// roundSome fixes the values that can be today's or very round, while enough stay free to meet the goals.
func (d *descent) roundSome(ms models, places []float64) []float64 {
	exact := 0
	for _, g := range d.goals {
		if g.isValue() {
			exact++
		}
	}
	for _, i := range d.freeDimensions(ms) {
		if len(d.dimensions)-len(d.pins) > max(exact, 1) {
			places, _ = d.round(ms, places, i, 2, d.pins)
		}
	}
	return places
}

// roundAll returns the roundest values that are about as good as those at the places.
func (d *descent) roundAll(ms models, places []float64) []float64 {
	pins := maps.Clone(d.pins)
	for _, i := range d.freeDimensions(ms) {
		var rounded bool
		places, rounded = d.round(ms, places, i, 5, pins)
		if !rounded {
			pins[i] = d.dimensions[i].value(places[i])
			places = ms.solve(d.window, places, d.boxWith(pins, 2))
		}
	}
	values := make([]float64, len(places))
	for i, value := range pins {
		values[i] = value
	}
	return values
}

// freeDimensions puts first those with coarse steps, and then those that matter least: the rest can make up for them.
func (d *descent) freeDimensions(ms models) (free []int) {
	for i := range d.dimensions {
		if _, pinned := d.pins[i]; !pinned {
			free = append(free, i)
		}
	}
	coarseness := func(i int) float64 { return max(d.dimensions[i].step(d.centre[i]), 0.01) }
	slices.SortStableFunc(free, func(a, b int) int {
		return cmp.Or(cmp.Compare(coarseness(b), coarseness(a)), cmp.Compare(ms.influence(a), ms.influence(b)))
	})
	return free
}

// round pins one dimension at its roundest value with which the free ones can still do about as well.
func (d *descent) round(ms models, places []float64, i, digits int, pins map[int]float64) (moved []float64, rounded bool) {
	dim, allowed := d.dimensions[i], max(smallMiss, ms.miss(places)*1.05)
	for _, value := range dim.roundValues(places[i], digits) {
		reach := 2.0 // radii, beyond which the models say little
		if value == dim.today {
			reach = 4
		}
		if math.Abs(dim.place(value)-places[i]) > reach*d.radius[i] {
			continue
		}
		pins[i] = value
		moved = ms.solve(d.window, places, d.boxWith(pins, 1.5))
		if ms.miss(moved) <= allowed {
			return moved, true
		}
		delete(pins, i)
	}
	return places, false
}
