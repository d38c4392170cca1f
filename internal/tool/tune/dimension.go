package tune

import (
	"cmp"
	"math"
	"slices"
	"strconv"
)

// dimension is a varied path. The search knows it by places, from 0 at its least value to 1 at its greatest.
type dimension struct {
	Range
	whole    bool // it takes no fractions
	today    float64
	hasToday bool
}

// byRatio says that equal steps multiply the value, as suits hit points from 500 to 20,000.
func (d dimension) byRatio() bool { return d.Low > 0 && d.High >= 3*d.Low }

func (d dimension) place(value float64) float64 {
	if d.byRatio() {
		return math.Log(value/d.Low) / math.Log(d.High/d.Low)
	}
	return (value - d.Low) / (d.High - d.Low)
}

func (d dimension) exactValue(place float64) float64 {
	if d.byRatio() {
		return d.Low * math.Pow(d.High/d.Low, place)
	}
	return d.Low + place*(d.High-d.Low)
}

// value is what a run is given for a place: no finer than a person could mean it.
func (d dimension) value(place float64) float64 {
	x := d.exactValue(place)
	unit := d.finestUnit(x)
	return d.within(tidy(math.Round(x/unit) * unit))
}

func (d dimension) finestUnit(near float64) float64 {
	size := d.High - d.Low
	if d.byRatio() {
		size = near
	}
	unit := math.Pow(10, math.Floor(math.Log10(size))-4)
	if d.whole {
		return max(unit, 1)
	}
	return unit
}

func (d dimension) within(value float64) float64 { return min(max(value, d.Low), d.High) }

// home is the place nearest to today's value, or the middle.
func (d dimension) home() float64 {
	if !d.hasToday {
		return 0.5
	}
	return d.place(d.within(d.today))
}

func (d dimension) allowsToday() bool { return d.hasToday && d.within(d.today) == d.today }

// step is how far it is from a place to the next value that the path can take.
func (d dimension) step(place float64) float64 {
	x := d.exactValue(place)
	return d.place(x+d.finestUnit(x)) - place
}

// roundValues lists today's value and then those on each side of a place, the roundest first, as far as
// so many digits. Of two that are as round, the one nearer to today's comes first.
func (d dimension) roundValues(place float64, digits int) (values []float64) {
	if d.allowsToday() {
		values = append(values, d.today)
	}
	x, home := d.exactValue(place), d.exactValue(d.home())
	unit := math.Pow(10, math.Floor(math.Log10(max(math.Abs(x), (d.High-d.Low)/1e6))))
	for i := 0; i < 2*digits-1 && unit >= d.finestUnit(x)*0.99; i++ {
		pair := []float64{tidy(math.Floor(x/unit) * unit), tidy(math.Ceil(x/unit) * unit)}
		slices.SortFunc(pair, func(a, b float64) int { return cmp.Compare(math.Abs(a-home), math.Abs(b-home)) })
		values = append(values, slices.DeleteFunc(pair, func(v float64) bool { return v != d.within(v) })...)
		unit /= []float64{2, 5}[i%2] // 1000, 500, 100, 50
	}
	return values
}

// tidy drops what binary fractions add: 0.30000000000000004 becomes 0.3.
func tidy(x float64) float64 {
	x, _ = strconv.ParseFloat(strconv.FormatFloat(x, 'g', 14, 64), 64)
	return x + 0 // not -0
}
