// Package meadow plays wildlife scenarios: it hosts a wildlife.World on the
// built-in stage, and sums up how the animals spent their time.
package meadow

import (
	"math"
	"strings"
	"time"

	"github.com/instinct/instinct/internal/lang/document"
	"github.com/instinct/instinct/internal/sim"
)

// Scenario is a wildlife scenario file.
type Scenario struct {
	sim.Scenario
	Start        string       `json:"start" doc:"The date and time with UTC offset, as 2026-06-21T00:00:00+01:00. By default, the local midnight that begins 21 June 2026."`
	Location     Location     `json:"location" default:"{lat: 51.5, lon: 0}" doc:"The place on Earth, for the sun, the temperature and regional phases."`
	TemperatureC *float64     `json:"temperature_c" unit:"°C" min:"-100" max:"100" doc:"A constant temperature, in place of the yearly and daily curve of the climate or the latitude."`
	Climate      *Climate     `json:"climate" doc:"The usual temperature and rain. With it, or with weather, species' triggers decide dormancy."`
	Weather      []Spell      `json:"weather" doc:"Spells of rain or temperature that override the climate. Where two overlap, the later line wins."`
	Resources    []Resource   `json:"resources" doc:"Food, water, shelter, perches and nest sites. Without this key, a habitat is generated from what the species need."`
	Spawns       []Spawn      `json:"spawns" doc:"The animals."`
	Players      []sim.Player `json:"players" doc:"People, who frighten animals and follow the script."`
	Script       []Command    `json:"script" doc:"What the players do, and when."`
}

// Location is a place on Earth.
type Location struct {
	LatDeg float64 `json:"lat" required:"true" unit:"°" min:"-90" max:"90" doc:"Degrees north."`
	LonDeg float64 `json:"lon" required:"true" unit:"°" min:"-180" max:"180" doc:"Degrees east."`
	Region string  `json:"region,omitempty" doc:"A code such as GB or GB-ENG, which selects regional phases."`
}

// Resource is an item of resources.
type Resource struct {
	Tag     string  `json:"tag" required:"true" doc:"What it is, as species and programs name it."`
	At      *sim.XY `json:"at" unit:"m" min:"-1e9" max:"1e9" doc:"Where it is."`
	Count   *int    `json:"count" min:"0" doc:"In place of at: this many are scattered over the stage."`
	RadiusM float64 `json:"radius" unit:"m" min:"0" max:"10000000" doc:"Its extent. Distances are to its edge, and a wider patch holds more food."`
}

// Spawn is an item of spawns.
type Spawn struct {
	Species string `json:"species" uses:"species" required:"true" doc:"The slug of a species."`
	sim.Spawn
	ReplaceAfterS *float64 `json:"replace_after_s" unit:"s" min:"0" max:"315576000" doc:"This long after one is caught, another comes in from the edge of the range, under the same id. By default none does."`
}

// Command is an item of script.
type Command struct {
	sim.Command
	Target string  `json:"target" names:"agent" doc:"For touch and offer: the id of the animal."`
	Item   string  `json:"item" default:"food" doc:"For offer: what is held out."`
	ForS   float64 `json:"for_s" unit:"s" above:"0" max:"315576000" default:"5" doc:"For touch and offer: how long it lasts."`
}

// startTime reads start. A time with no offset is in the zone of the longitude.
func (s *Scenario) startTime(node *document.Node, report *document.Report) time.Time {
	zone := time.FixedZone("", 3600*int(math.Round(s.Location.LonDeg/15)))
	if s.Start == "" {
		return time.Date(2026, time.June, 21, 0, 0, 0, 0, zone)
	}
	text := strings.Replace(strings.TrimSpace(s.Start), " ", "T", 1)
	for _, layout := range []string{time.RFC3339, "2006-01-02T15:04:05Z0700", "2006-01-02T15:04Z07:00", "2006-01-02T15:04:05", "2006-01-02T15:04", time.DateOnly} {
		if t, err := time.ParseInLocation(layout, text, zone); err == nil {
			return t
		}
	}
	report.Error(node.Pos, "ValueOutOfRange", "start is %q, which is no date and time", s.Start).
		Hint(`write it like "2026-06-21T00:00:00+01:00"`)
	return time.Time{}
}
