package meadow

import (
	"time"

	"github.com/instinct/instinct/internal/lang/document"
	"github.com/instinct/instinct/internal/world/sky"
	"github.com/instinct/instinct/internal/world/species"
)

// warnOfIdleTriggers warns of species whose dormancy the scenario's weather never begins, or never ends.
func (m *meadow) warnOfIdleTriggers(report *document.Report) {
	var days []species.PastDay
	for _, p := range m.populations {
		record := p.record
		if _, dated := record.DormantShare(m.location.Region); record.Triggers == nil || dated && !m.config.DormancyByTriggers {
			continue
		}
		if days == nil {
			days = m.forecast()
		}
		var key, outcome string
		switch enters, exits := record.Triggers.EverHold(days); {
		case enters && !exits:
			key, outcome = "exit", "never wakes from dormancy"
		case !enters && m.weather.constantC == nil: // who sets one temperature expects no winter
			key, outcome = "enter", "never goes dormant"
		default:
			continue
		}
		least, most := days[0], days[0]
		for _, d := range days {
			least = species.PastDay{MeanC: min(least.MeanC, d.MeanC), LengthH: min(least.LengthH, d.LengthH)}
			most = species.PastDay{MeanC: max(most.MeanC, d.MeanC), LengthH: max(most.LengthH, d.LengthH)}
		}
		report.Warn(record.Root.At("seasonal", "triggers", key).Pos, "TriggerNeverHolds", "%s never holds in this scenario, so %s %s", key, record.Slug, outcome).
			Hint("its days have means of %.1f to %.1f °C, and last %.1f to %.1f h", least.MeanC, most.MeanC, least.LengthH, most.LengthH)
	}
}

// forecast returns the days from a year before the start to the end of the run, and at least to a year after the start.
func (m *meadow) forecast() (days []species.PastDay) {
	const day = 24 * time.Hour
	at := time.Date(m.start.Year()-1, m.start.Month(), m.start.Day(), 0, 0, 0, 0, m.start.Location())
	for end := m.start.Add(max(m.stage.Duration, 366*day)); at.Before(end); {
		sumC := 0.0
		for range 24 {
			sumC, at = sumC+m.weather.temperatureC(at), at.Add(time.Hour)
		}
		days = append(days, species.PastDay{MeanC: float32(sumC / 24), LengthH: float32(sky.DayLengthH(at, m.location.LatDeg))})
	}
	return days
}
