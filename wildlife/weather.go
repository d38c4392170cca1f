package wildlife

import (
	"slices"
	"time"

	"github.com/instinct/instinct/internal/world/species"
)

// weather is the sky as the step found it.
type weather struct {
	sunDeg       float64
	sunRising    bool
	windows      species.Windows
	hour         float64 // local, from 0 to 24
	dayLengthH   float64
	temperatureC float64
	rain         float64 // from 0 to 1
}

// readSky keeps the last value where the host gives one that is not finite, since
// that would stay in the animals' needs for good.
func (w *World) readSky() {
	at := w.Time()
	w.day = species.DayOf(at)
	w.month = w.day.Month()
	hour, minute, second := at.Clock()
	w.hour = float64(hour) + float64(60*minute+second)/hourS
	keepFinite(&w.sunDeg, w.host.SunElevationDeg(at))
	keepFinite(&w.temperatureC, w.host.TemperatureC(at))
	keepFinite(&w.dayLengthH, min(max(w.host.DayLengthH(at), 0), 24))
	keepFinite(&w.rain, min(max(w.host.Rain(at), 0), 1))
	w.sunRising = w.host.SunRising(at)
	w.windows = species.WindowsAt(w.sunDeg, w.sunRising)
}

func keepFinite(value *float64, fresh float64) {
	if isFinite(fresh) {
		*value = fresh
	}
}

func (w *World) isDay() bool { return w.windows&species.Daytime != 0 }

// rememberedDays is enough for the longest trigger to have held at any time in the last year.
const rememberedDays = 2 * 366

// almanac is the past weather that dormancy's triggers go by. It is kept only once a species needs it.
type almanac struct {
	days     []species.PastDay // the oldest first
	nextUnix int64             // when the next reading is due; 0 before the first
	sumC     float64           // of today's readings
	readings int
}

// updateAlmanac reads the temperature for each hour that has begun. At first, those are the
// hours of the year before.
func (w *World) updateAlmanac() {
	al, now := &w.almanac, w.Time()
	if al.nextUnix != 0 && al.nextUnix > now.Unix() {
		return
	}
	yearAgo := time.Date(now.Year()-1, now.Month(), now.Day()-1, 0, 0, 0, 0, now.Location()).Unix()
	if al.nextUnix == 0 || al.nextUnix < yearAgo {
		*al = almanac{nextUnix: yearAgo}
	}
	for ; al.nextUnix <= now.Unix(); al.nextUnix += int64(hourS) {
		at := time.Unix(al.nextUnix, 0).In(now.Location())
		if al.readings > 0 && at.Add(-time.Hour).Day() != at.Day() {
			day := species.PastDay{MeanC: float32(al.sumC / float64(al.readings)), LengthH: float32(w.host.DayLengthH(at))}
			al.days = append(slices.Delete(al.days, 0, max(len(al.days)+1-rememberedDays, 0)), day)
			al.sumC, al.readings = 0, 0
		}
		if temperatureC := w.host.TemperatureC(at); isFinite(temperatureC) {
			al.sumC, al.readings = al.sumC+temperatureC, al.readings+1
		}
	}
}

// checkTriggers works out, once a day, whether the weather has the population dormant.
func (pop *population) checkTriggers() {
	w := pop.world
	if !pop.byTriggers {
		return
	}
	w.updateAlmanac()
	if pop.triggersDay != w.day {
		pop.triggersDay, pop.triggered = w.day, pop.species.record.Triggers.DormantAfter(w.almanac.days)
	}
}
