package meadow

import (
	"math"
	"strings"
)

// wrongHours says so if a species was up at the opposite time to the one that its record names. That is easy
// to bring about, since a program that looks at the sun overrules the record's activity_pattern.
func (m *meadow) wrongHours(p *population) string {
	_, offsetS := m.start.Zone()
	noon := int(math.Round(12 + float64(offsetS)/3600 - m.location.LonDeg/15)) // by the local clock
	byDay, sawDay := p.awakeAround(noon)
	byNight, sawNight := p.awakeAround(noon + 12)
	clearlyMore := func(a, b float64) bool { return sawDay && sawNight && a > 0.5 && a > 2*b }
	const cause = "; check what its program or params say of the sun"
	switch pattern := p.record.Traits.ActivityPattern; {
	case strings.EqualFold(pattern, "Nocturnal") && clearlyMore(byDay, byNight):
		return "it is Nocturnal, but was up by day" + cause
	case strings.EqualFold(pattern, "Diurnal") && clearlyMore(byNight, byDay):
		return "it is Diurnal, but was up by night" + cause
	}
	return ""
}

// awakeAround is the share awake from two hours before a time of day to two hours after, if all four were played.
func (p *population) awakeAround(hour int) (share float64, played bool) {
	for h := hour - 2; h < hour+2; h++ {
		budget := p.inHour((h%24 + 24) % 24)
		if budget == nil {
			return 0, false
		}
		share += budget.awake() / 4
	}
	return share, true
}
