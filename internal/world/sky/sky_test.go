package sky_test

import (
	"math"
	"testing"
	"time"

	"github.com/instinct/instinct/internal/world/sky"
)

// The expected times and elevations were computed with PyEphem 4.1.4 (Debian's python3-ephem), with
// pressure 0. Rising and setting are those of the upper limb at a horizon of -0:34, as almanacs print them.

// almanacHorizonDeg is the geometric height of the sun's centre at that moment.
const almanacHorizonDeg = -0.833

func TestSunriseAndSunsetMatchTheAlmanac(t *testing.T) {
	for _, c := range []struct {
		place               string
		latDeg, lonDeg      float64
		midnight, rise, set string
	}{
		{"London", 51.51, -0.13, "2026-06-21T00:00:00+01:00", "04:43:07", "21:21:32"},
		{"London", 51.51, -0.13, "2026-12-21T00:00:00+00:00", "08:03:44", "15:53:25"},
		{"Reykjavik", 64.15, -21.94, "2026-03-20T00:00:00+00:00", "07:28:36", "19:43:24"},
		{"Anchorage", 61.22, -149.9, "2028-02-29T00:00:00-09:00", "08:00:50", "18:24:13"},
		{"Quito", -0.18, -78.47, "2026-11-03T00:00:00-05:00", "05:53:47", "18:01:05"},
		{"Sydney", -33.87, 151.21, "2026-06-21T00:00:00+10:00", "06:59:58", "16:53:47"},
		{"Sydney", -33.87, 151.21, "2026-12-21T00:00:00+11:00", "05:40:37", "20:05:25"},
		{"Ushuaia", -54.8, -68.3, "1975-09-23T00:00:00-03:00", "07:20:31", "19:31:58"},
		{"Suva", -18.14, 178.44, "2090-02-11T00:00:00+12:00", "05:57:55", "18:42:27"},
	} {
		t.Run(c.place+" "+c.midnight[:10], func(t *testing.T) {
			crossings := horizonCrossings(parse(t, c.midnight), c.latDeg, c.lonDeg)
			if len(crossings) != 2 {
				t.Fatalf("the sun crosses the horizon at %v, want a sunrise and a sunset", crossings)
			}
			for i, clock := range []string{c.rise, c.set} {
				want := parse(t, c.midnight[:11]+clock+c.midnight[19:])
				if crossings[i].Sub(want).Abs() > time.Minute {
					t.Errorf("got %v, want %v within a minute", crossings[i], want)
				}
			}
		})
	}
}

func TestElevationMatchesTheAlmanac(t *testing.T) {
	for _, c := range []struct {
		latDeg, lonDeg float64
		at             string
		wantDeg        float64
	}{
		{51.51, -0.13, "2026-06-21T12:00:00Z", 61.923},
		{51.51, -0.13, "2026-01-15T03:30:00Z", -40.917},
		{-33.87, 151.21, "2026-10-05T22:15:00Z", 33.824},
		{23.44, 0, "2026-06-21T12:02:00Z", 89.958},
		{90, 0, "2026-05-01T06:00:00Z", 15.089},
		{-77.85, 166.67, "2026-08-20T01:00:00Z", -0.345},
		{35, -110, "1850-04-01T16:00:00Z", 34.044},
		{-10, 30, "2400-11-01T05:00:00Z", 20.871},
	} {
		if got := sky.SunElevationDeg(parse(t, c.at), c.latDeg, c.lonDeg); !(math.Abs(got-c.wantDeg) <= 0.1) {
			t.Errorf("%+v: got %.3f°", c, got)
		}
	}
}

func TestPolarDayAndNight(t *testing.T) {
	for _, c := range []struct {
		place          string
		latDeg, lonDeg float64
		midnight       string
		up             bool
	}{
		{"Longyearbyen", 78.22, 15.63, "2026-06-21T00:00:00Z", true},
		{"Longyearbyen", 78.22, 15.63, "2026-12-21T00:00:00Z", false},
		{"McMurdo", -77.85, 166.67, "2026-06-21T00:00:00Z", false},
		{"McMurdo", -77.85, 166.67, "2026-12-21T00:00:00Z", true},
		{"South Pole", -90, 0, "2026-12-21T00:00:00Z", true},
	} {
		for hour := range 24 {
			got := sky.SunElevationDeg(parse(t, c.midnight).Add(time.Duration(hour)*time.Hour), c.latDeg, c.lonDeg)
			if ok := c.up && got > 0 || !c.up && got < -6; !ok {
				t.Errorf("%+v: the sun is at %.1f° after %d h", c, got, hour)
			}
		}
	}
}

func TestTemperatureIsPlausible(t *testing.T) {
	for _, c := range []struct {
		name           string
		latDeg, lonDeg float64
		at             string
		lowC, highC    float64
	}{
		{"English summer afternoon", 52, 0, "2026-07-20T15:00:00Z", 18, 26},
		{"English summer night", 52, 0, "2026-07-20T03:00:00Z", 11, 17},
		{"English winter night", 52, 0, "2026-01-20T03:00:00Z", -4, 3},
		{"Tasmanian summer afternoon", -43, 147, "2026-01-20T15:00:00+10:00", 20, 30},
		{"Tasmanian winter night", -43, 147, "2026-07-20T03:00:00+10:00", 0, 9},
		{"equatorial afternoon", 0, -60, "2026-01-20T15:00:00-04:00", 29, 35},
		{"equatorial night", 0, -60, "2026-07-20T03:00:00-04:00", 19, 25},
		{"Antarctic coast in winter", -78, 167, "2026-07-20T00:00:00Z", -35, -20},
		{"Arctic summer", 78, 16, "2026-07-20T12:00:00Z", 0, 8},
	} {
		if got := sky.TemperatureC(parse(t, c.at), c.latDeg, c.lonDeg); !(got >= c.lowC && got <= c.highC) {
			t.Errorf("%s: got %.1f °C, want %v to %v", c.name, got, c.lowC, c.highC)
		}
	}
}

// A jump at midnight or New Year would flip temperature conditions for no reason.
func TestTemperatureHasNoJumps(t *testing.T) {
	start := parse(t, "2027-12-01T00:00:00Z")
	last := sky.TemperatureC(start, 45, 170)
	for at := start; at.Year() < 2029; at = at.Add(10 * time.Minute) {
		got := sky.TemperatureC(at, 45, 170)
		if math.Abs(got-last) > 0.2 {
			t.Fatalf("%v: %.2f °C after %.2f °C", at, got, last)
		}
		last = got
	}
}

func horizonCrossings(midnight time.Time, latDeg, lonDeg float64) (crossings []time.Time) {
	wasUp := false
	for since := time.Duration(0); since < 24*time.Hour; since += 10 * time.Second {
		at := midnight.Add(since)
		if up := sky.SunElevationDeg(at, latDeg, lonDeg) > almanacHorizonDeg; up != wasUp {
			crossings, wasUp = append(crossings, at), up
		}
	}
	return crossings
}

func parse(t *testing.T, text string) time.Time {
	t.Helper()
	at, err := time.Parse(time.RFC3339, text)
	if err != nil {
		t.Fatal(err)
	}
	return at
}
