package species

import (
	"slices"
	"time"

	"github.com/instinct/instinct/internal/lang/document"
)

// CivilTwilightDeg is the sun's elevation when day begins and ends.
const CivilTwilightDeg = -6

// Windows is a set of times of day. Dawn and dusk overlap both day and night.
type Windows uint8

// The times of day, in the order of windowNames.
const (
	Dawn Windows = 1 << iota
	Daytime
	Dusk
	Night
)

// WindowsAt returns the times of day that a sun stands for.
func WindowsAt(sunDeg float64, rising bool) Windows {
	const darkDeg, dawnEndsDeg, duskBeginsDeg = -12, 15, 6
	now := Night
	if sunDeg > CivilTwilightDeg {
		now = Daytime
	}
	switch {
	case sunDeg < darkDeg:
	case rising && sunDeg <= dawnEndsDeg:
		now |= Dawn
	case !rising && sunDeg <= duskBeginsDeg:
		now |= Dusk
	}
	return now
}

// IsSung reports whether a month and a time of day are the call's own.
func (v *Vocalization) IsSung(month time.Month, now Windows) bool {
	return (len(v.SeasonMonths) == 0 || slices.Contains(v.SeasonMonths, int(month))) && (v.windows == 0 || v.windows&now != 0)
}

func (v *Vocalization) check(n *document.Node, report *document.Report) {
	for _, name := range v.TimeWindows {
		if i := slices.Index(windowNames, name); i >= 0 {
			v.windows |= 1 << i
		}
	}
	if v.DurationS[0] > v.DurationS[1] {
		report.Error(n.At("duration_s").Pos, "ValueOutOfRange", "duration_s goes from %v down to %v", v.DurationS[0], v.DurationS[1]).
			Hint("put the lower end first")
	}
}
