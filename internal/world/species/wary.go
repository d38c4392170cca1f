package species

import (
	"cmp"
	"reflect"
	"slices"

	"github.com/instinct/instinct/internal/lang/document"
	"github.com/instinct/instinct/internal/lang/prove"
	"github.com/instinct/instinct/internal/lang/shape"
)

// defaultWaryM is the wary distance of an animal whose program never tests for a threat.
const defaultWaryM = 10

// WaryM returns how near a threat must be to frighten the animal, in metres. That is
// what the record states, or else what its tuned program implies, or else a default.
func (r *Record) WaryM(reach *prove.Reach) float64 {
	return cmp.Or(r.Behavior.WaryM, TestedThreatM(reach), defaultWaryM)
}

// TestedThreatM returns the largest distance at which a threat can change what a
// program does, or 0 if it compares threat_m with no constant.
func TestedThreatM(reach *prove.Reach) float64 {
	largestM := 0.0
	for _, read := range reach.Readings {
		if read.Sensor.Name == "threat_m" && read.Limited {
			largestM = max(largestM, read.Limit)
		}
	}
	return largestM
}

// dropUnusableWaryM takes a faulty wary_m out of a copy of the behavior, with a warning.
// It cannot be an error: records were free to use that key before it had a meaning.
func dropUnusableWaryM(behavior *document.Node, report *document.Report) {
	const key = "wary_m"
	if behavior.Get(key) == nil {
		return
	}
	var faults document.Report
	shape.Checker{Report: &faults}.Check(behavior.Get(key), shape.Of(reflect.TypeFor[Behavior]()).Field(key).Shape, key)
	for _, fault := range faults.Findings() {
		report.Warn(fault.Pos, "UnusableWaryDistance", "%s, so it is passed over", fault.Message).
			Hint("give a distance in metres, or leave it out to have it inferred from the program")
		behavior.Members = slices.DeleteFunc(behavior.Members, func(m document.Member) bool { return m.Key == key })
	}
}
