package meadow

import (
	"slices"
	"strings"
	"time"

	"github.com/instinct/instinct/internal/lang/document"
	"github.com/instinct/instinct/internal/world/species"
)

// warn says where the run will differ from what the files' authors had in mind.
func (m *meadow) warn(root *document.Node, report *document.Report) {
	if m.stage.Step != time.Second {
		report.Warn(root.At("dt_s").Pos, "UnusualStep",
			"dt_s is %s, but chance is rolled on every tick and most programs are written for 1", root.At("dt_s")).
			Hint("expect other time budgets")
	}
	m.warnOfIdleTriggers(report)
	var leftOut []string
	for _, p := range m.populations {
		if phases := regionalPhases(p.record); m.location.Region == "" && phases != "" {
			leftOut = append(leftOut, p.record.Slug+": "+phases)
		}
		m.warnOfFamine(p.record, report)
	}
	if leftOut != nil {
		report.Warn(root.At("location").Pos, "RegionalPhasesLeftOut",
			"the location has no region, so these phases do not apply: %s", strings.Join(leftOut, "; ")).
			Hint("give location a region, or use --location LAT,LON,REGION")
	}
}

func regionalPhases(record *species.Record) string {
	var names []string
	for _, phase := range record.Seasonal.Phases {
		if phase.Region != "" {
			names = append(names, phase.Name+" ("+phase.Region+")")
		}
	}
	return strings.Join(names, ", ")
}

// warnOfFamine warns of the first day of the run on which a species is up and
// about with all its listed foods out of season.
func (m *meadow) warnOfFamine(record *species.Record, report *document.Report) {
	if !slices.ContainsFunc(record.Habitat.Resources, func(r species.Resource) bool { return r.Role() == species.Food }) {
		return
	}
	const day, lastRank = 24 * time.Hour, 0.999999
	halting := record.PhasesNamed(species.Dormancy) | record.PhasesNamed(species.Absent)
	for since := time.Duration(0); since < min(m.stage.Duration, 366*day); since += day {
		at := m.start.Add(since)
		halted := record.PhasesOn(species.DayOf(at), m.location.Region, lastRank)&halting != 0
		if !halted && len(record.Habitat.Tags(species.Food, at.Month())) == 0 {
			report.Warn(record.Root.At("habitat", "resources").Pos, "NoFoodInSeason",
				"%s is active in %s, when none of its foods is in season; it will not eat them, and its hunger stands still", record.Slug, at.Month()).
				Hint("add a food for that month, or a dormancy or absent phase")
			return
		}
	}
}
