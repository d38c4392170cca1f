package sky

import (
	"math"
	"time"

	"github.com/instinct/instinct/internal/world/schedule"
)

// YearCurve is a temperature for each moment of the year, in °C: a line through the middles of the months.
type YearCurve [12]float64

// CurveWithMeans returns the curve that has these monthly means. A line through the means themselves
// would make the coldest month too warm, and the warmest too cold.
func CurveWithMeans(meansC [12]float64) YearCurve {
	const rounds = 12
	curve := YearCurve(meansC)
	for range rounds {
		for i, meanC := range meansC {
			curve[i] = (8*meanC - curve[(i+11)%12] - curve[(i+1)%12]) / 6
		}
	}
	return curve
}

// At reads the curve, by the date in t's own zone.
func (c *YearCurve) At(t time.Time) float64 {
	year, month, _ := t.Date()
	first := time.Date(year, month, 1, 0, 0, 0, 0, t.Location())
	months := float64(month) + 10.5 + t.Sub(first).Seconds()/first.AddDate(0, 1, 0).Sub(first).Seconds() // since the last mid-January but one
	whole, part := math.Modf(months)
	before, after := c[int(whole)%12], c[(int(whole)+1)%12]
	return before + part*(after-before)
}

// Rain returns how hard it rains at a time, from 0 to 1, where it rains for a share of the time.
// Each watch of four hours has at most one spell, which depends only on the seed.
func Rain(t time.Time, seed uint64, share float64) float64 {
	const watchS = 4 * 3600
	watch, passed := math.Modf(float64(t.Unix()+1<<40) / watchS) // the offset keeps it positive
	stream := schedule.Scramble(seed) + uint64(watch)
	draw := func() float64 {
		stream = schedule.Scramble(stream)
		return float64(stream>>11) / (1 << 53)
	}
	// A wetter month has both more spells and longer ones.
	odds := math.Sqrt(share)
	if draw() >= odds {
		return 0
	}
	length := odds + 0.9*min(odds, 1-odds)*(2*draw()-1)
	start := draw() * (1 - length)
	if passed < start || passed >= start+length {
		return 0
	}
	return math.Ceil(1+9*draw()*draw()) / 10
}
