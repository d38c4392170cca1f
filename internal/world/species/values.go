package species

import (
	"maps"
	"regexp"
	"slices"
	"strings"

	"github.com/instinct/instinct/internal/lang/document"
)

// The values of the fields that have a list.
var (
	patterns      = []string{"Diurnal", "Nocturnal", "Crepuscular", "Cathemeral"}
	flights       = []string{"None", "Powered", "Glide"}
	regulations   = []string{"Endotherm", "Ectotherm"}
	structures    = []string{"Solitary", "Pair", "Group", "Flock", "Colony"}
	resourceKinds = []string{"Herbivory", "Predation", "Nectarivory", "HostPlant", "Shelter", "Nesting", "Scavenging", "Water"}
	windowNames   = []string{"DawnChorus", "Day", "Dusk", "Night"}
	// The last three are Instinct's own.
	modes = []string{"Walk", "Trot", "Gallop", "Hop", "Climb", "Slither", "Swim", "Fly", "Glide", "Hover", "Burrow", "Run", "Crawl", "Soar"}
	gaits = strings.Fields(strings.ToLower(strings.Join(modes, " ")))
)

// known returns a value as its list spells it. It warns of one that is not there, and returns
// the nearest match or, with none, the value itself.
func known(value string, list []string, what string, pos document.Pos, report *document.Report) string {
	if i := slices.IndexFunc(list, func(item string) bool { return strings.EqualFold(item, value) }); i >= 0 {
		return list[i]
	}
	if value == "" {
		return value
	}
	warning := report.Warn(pos, "UnknownValue", "%.60q is not a known %s", value, what)
	meant, near := document.Closest(value, list)
	if !near {
		warning.Hint("choose from: %s", strings.Join(list, ", "))
		return value
	}
	warning.Suggest(value, list)
	return meant
}

// CheckGait warns of an action's gait that is none.
func CheckGait(value *document.Node, report *document.Report) {
	if value.Is(document.String) {
		known(value.Text, gaits, "gait", value.Pos, report)
	}
}

var regionPattern = regexp.MustCompile(`(?i)^[a-z]{2}(-[a-z0-9]{1,3})?$`)

// CheckRegion warns of a region that is not a code. The node may be nil.
func CheckRegion(region *document.Node, report *document.Report) {
	if region.Is(document.String) && region.Text != "" && !regionPattern.MatchString(region.Text) {
		report.Warn(region.Pos, "UnknownValue", "%.60q is not the code of a region", region.Text).
			Hint("write two capitals, and for a part of a country a dash and up to three letters or digits, as in GB or GB-ENG")
	}
}

// checkValues holds each field that has a list to it.
func (r *Record) checkValues(report *document.Report) {
	check := func(value *string, list []string, what string, path ...any) {
		*value = known(*value, list, what, r.Root.At(path...).Pos, report)
	}
	t := &r.Traits
	check(&t.ActivityPattern, patterns, "activity pattern", "traits", "activity_pattern")
	check(&t.Flight, flights, "kind of flight", "traits", "flight")
	check(&t.Thermoregulation, regulations, "kind of thermoregulation", "traits", "thermoregulation")
	check(&t.Social.Structure, structures, "social structure", "traits", "social", "structure")
	for i := range t.LocomotionModes {
		check(&t.LocomotionModes[i], modes, "mode of locomotion", "traits", "locomotion_modes", i)
	}
	for _, gait := range slices.Sorted(maps.Keys(t.SpeedMS)) {
		if m := r.Root.At("traits", "speed_ms").Member(gait); m != nil {
			known(gait, gaits, "gait", m.KeyPos, report)
		}
	}
	for i := range r.Habitat.Resources {
		check(&r.Habitat.Resources[i].Kind, resourceKinds, "kind of resource", "habitat", "resources", i, "kind")
	}
	for i, call := range r.Vocalizations {
		for j := range call.TimeWindows {
			check(&call.TimeWindows[j], windowNames, "time window", "vocalizations", i, "time_windows", j)
		}
	}
	for _, item := range slices.Concat(r.Root.Get("seasonal").Get("phases").Each(), r.Root.Get("activity").Get("regions").Each()) {
		CheckRegion(item.Get("region"), report)
	}
}
