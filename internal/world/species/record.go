// Package species reads species records: what an animal's body is like, what
// it needs from a habitat, which program drives it, and its seasons.
//
// Records also hold much that no simulation uses, such as taxonomy and
// sources, so every struct here passes over keys that it does not know.
package species

import (
	"github.com/instinct/instinct/internal/lang/document"
	"github.com/instinct/instinct/internal/lang/shape"
)

// Record is the part of a species file that Instinct uses.
type Record struct {
	_ struct{} `shape:"open"`
	shape.Header
	FormatVersion string            `json:"format_version" doc:"The version of the speeeecies/species format: \"0.1\"."`
	Slug          string            `json:"slug" declares:"species" doc:"The name that scenarios use. Without it, the name of the file's folder."`
	ID            string            `json:"id" doc:"The scientific name."`
	CommonNames   map[string]string `json:"common_names" doc:"The everyday name, by language code."`
	Behavior      Behavior          `json:"behavior" required:"true" doc:"The program that drives the animal."`
	Traits        Traits            `json:"traits" doc:"Its body and way of life."`
	Habitat       Habitat           `json:"habitat" doc:"What it eats, drinks, shelters in and nests in."`
	Vocalizations []Vocalization    `json:"vocalizations" doc:"The calls that sing and alarm can sound."`
	Seasonal      Seasonal          `json:"seasonal" doc:"Its year."`
	Prey          []string          `json:"prey" doc:"The slugs of the species that it hunts, and that fear it. Without it, a species with the resource small_vertebrate takes those of a fifth of its mass or less."`
	Activity      Activity          `json:"activity" doc:"How often it is seen in each month. It is drawn, and not simulated."`

	// Triggers is nil unless the record has sound ones. They add a last phase, Triggered, which has no dates.
	Triggers  *Triggers
	Triggered PhaseSet

	// Path is the file's path in its pack, and Root its whole document.
	Path string
	Root *document.Node
}

// Behavior names a program and overrides its params.
type Behavior struct {
	_       struct{}       `shape:"open"`
	Program *document.Node `json:"program" ref:"id" required:"true" doc:"The id of the behavior.json beside the record, or of a program in the pack or built in."`
	Params  *document.Node `json:"params" ref:"params" doc:"Values for the program's params."`
	WaryM   float64        `json:"wary_m" unit:"m" above:"0" max:"1000" doc:"How near a threat must be to raise its fear. Without it, the largest distance at which its program tests for a threat, or else 10."`
}

// Traits describes the body.
type Traits struct {
	_                struct{}           `shape:"open"`
	MassKg           float64            `json:"mass_kg" unit:"kg" above:"0" default:"1" doc:"Adult mass. Rates, speeds and the home range scale with it."`
	Flight           string             `json:"flight" doc:"None, Powered or Glide."`
	LocomotionModes  []string           `json:"locomotion_modes" doc:"The gaits that it has: Walk, Trot, Gallop, Hop, Climb, Slither, Swim, Fly, Glide, Hover or Burrow. One that swims and cannot walk keeps to water."`
	SpeedMS          map[string]float64 `json:"speed_ms" unit:"m/s" above:"0" doc:"Speed by gait."`
	HomeRangeHa      float64            `json:"home_range_ha" unit:"ha" min:"0" doc:"The area that it wanders."`
	Social           Social             `json:"social" doc:"Whom it lives with."`
	Thermoregulation string             `json:"thermoregulation" default:"Endotherm" doc:"Endotherm or Ectotherm. An ectotherm lives more slowly and feels the cold sooner."`
	ActivityPattern  string             `json:"activity_pattern" doc:"Diurnal, Nocturnal, Crepuscular or Cathemeral. It sets when it tires, if its program never looks at the sun or the hour."`
}

// Social describes the groups that a species lives in.
type Social struct {
	_         struct{}  `shape:"open"`
	Structure string    `json:"structure" default:"Solitary" doc:"Solitary, Pair, Group, Flock or Colony."`
	GroupSize []float64 `json:"group_size" min:"0" doc:"The smallest and largest usual group."`
}

// Habitat lists what a species uses.
type Habitat struct {
	_          struct{}   `shape:"open"`
	Resources  []Resource `json:"resources" doc:"Its foods, water, shelters and nest sites."`
	ShelterTag string     `json:"shelter_tag" doc:"The resource that shelters it all year."`
}

// Resource is one thing that a species uses.
type Resource struct {
	_      struct{} `shape:"open"`
	Tag    string   `json:"tag" required:"true" doc:"The name that programs and scenarios use."`
	Kind   string   `json:"kind" doc:"Water, Shelter, Nesting, or a kind of food: Herbivory, Predation, Nectarivory, HostPlant or Scavenging."`
	Weight float64  `json:"weight" min:"0" default:"1" doc:"How much the species relies on it. It is not simulated."`
	Months []int    `json:"months" min:"1" max:"12" doc:"The months in which the species finds it; all, if left out."`
}

// Vocalization is one call.
type Vocalization struct {
	_            struct{}   `shape:"open"`
	CallID       string     `json:"call_id" required:"true" doc:"The name that sing and alarm use."`
	CooldownS    float64    `json:"cooldown_s" unit:"s" min:"0" max:"31622400" doc:"The least time from the start of one such call to the next."`
	DurationS    [2]float64 `json:"duration_s" shape:"span" unit:"s" min:"0" max:"86400" default:"2" doc:"How long it sounds: a number, or [low, high] to draw from for each call."`
	SeasonMonths []int      `json:"season_months" min:"1" max:"12" doc:"The months in which sing sounds it; all, if empty."`
	TimeWindows  []string   `json:"time_windows" doc:"When sing sounds it: DawnChorus, Day, Dusk or Night; at any time, if empty."`

	windows Windows
}

// Activity is how often a species has been seen.
type Activity struct {
	_       struct{}          `shape:"open"`
	Regions []MonthlyActivity `json:"regions" doc:"A curve for each region."`
}

// MonthlyActivity is one region's curve.
type MonthlyActivity struct {
	_       struct{}    `shape:"open"`
	Region  string      `json:"region" doc:"A code such as GB or GB-ENG."`
	Monthly [12]float64 `json:"monthly" required:"true" min:"0" max:"1" doc:"January to December, as shares of the peak month."`
}

// Seasonal describes a species' year.
type Seasonal struct {
	_        struct{}       `shape:"open"`
	Phases   []Phase        `json:"phases" doc:"Its seasons, which may overlap."`
	Triggers *document.Node `json:"triggers" doc:"The weather that begins and ends dormancy: {enter, exit}. Each is {temperature_below_c, days}, {temperature_above_c, days}, {day_length_below_h}, {day_length_above_h}, {all: [..]} or {any: [..]}."`
}

// Phase is a part of the year.
type Phase struct {
	_              struct{}       `shape:"open"`
	Name           string         `json:"name" declares:"season" words:"dormancy,absent" required:"true" doc:"Any name. In dormancy an animal stays in shelter, and in absent it is away."`
	Start          string         `json:"start" required:"true" doc:"Its first day, as MM-DD."`
	End            string         `json:"end" required:"true" doc:"Its last day, as MM-DD; before start, it runs over New Year."`
	Region         string         `json:"region" doc:"Where it applies: GB covers GB-ENG. Everywhere, if left out."`
	Fraction       float64        `json:"fraction" min:"0" max:"1" default:"1" doc:"The share of the animals to which it applies."`
	BehaviorParams *document.Node `json:"behavior_params" ref:"params" doc:"Values for the program's params while it lasts."`
	Note           any            `json:"note" doc:"For people."`

	first, last Day
}
