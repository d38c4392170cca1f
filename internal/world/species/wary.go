package species

import (
	"cmp"

	"github.com/instinct/instinct/internal/lang/prove"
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
