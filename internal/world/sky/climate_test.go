package sky

import (
	"math"
	"testing"
	"time"
)

var newYear = time.Date(2026, time.January, 1, 0, 0, 0, 0, time.UTC)

func TestACurveKeepsEachMonthsMean(t *testing.T) {
	means := [12]float64{-11, -8, -1, 7, 13, 18, 22, 21, 15, 7, -2, -9}
	curve := CurveWithMeans(means)
	var sums, hours [12]float64
	for at := newYear; at.Year() == 2026; at = at.Add(time.Hour) {
		sums[at.Month()-1] += curve.At(at)
		hours[at.Month()-1]++
	}
	for i, want := range means {
		if got := sums[i] / hours[i]; math.Abs(got-want) > 0.05 {
			t.Errorf("month %d has a mean of %v, want %v", i+1, got, want)
		}
	}
}

func TestRainFallsForItsShareOfTheTimeInSpells(t *testing.T) {
	for _, share := range []float64{0, 0.02, 0.08, 0.5, 1} {
		var minutes, wet, spells, last float64
		for at := newYear; at.Year() < 2028; at = at.Add(time.Minute) {
			rain := Rain(at, 1, share)
			minutes++
			if rain > 0 {
				wet++
			}
			if rain > 0 && rain != last {
				spells++
			}
			last = rain
		}
		if math.Abs(wet/minutes-share) > 0.1*share || wet < 20*spells || wet > 360*spells {
			t.Errorf("for a share of %v it rains %v of the time, in spells of %v minutes", share, wet/minutes, wet/spells)
		}
	}
}

func TestDayLength(t *testing.T) {
	midsummer := newYear.AddDate(0, 5, 20)
	for latDeg, want := range map[float64]float64{0: 12.12, 51.5: 16.64, 80: 24, 90: 24, -80: 0} {
		if got := DayLengthH(midsummer, latDeg); math.Abs(got-want) > 0.05 {
			t.Errorf("at %v° it is %v h, want %v", latDeg, got, want)
		}
	}
}
