package meadow

import (
	"iter"
	"slices"
	"strings"
	"time"

	"github.com/instinct/instinct/internal/bridge"
	"github.com/instinct/instinct/internal/lang/document"
	"github.com/instinct/instinct/internal/sim"
	"github.com/instinct/instinct/internal/ui/wire"
	"github.com/instinct/instinct/internal/world/sky"
	"github.com/instinct/instinct/internal/world/species"
	"github.com/instinct/instinct/wildlife"
)

var activityFlags = map[string]wire.Flags{
	"flee": wire.Alarmed, "alarm": wire.Alarmed, "rest": wire.Resting, "sleep": wire.Resting, species.Dormancy: wire.Resting, species.Absent: wire.Hidden,
}

// Figures makes it a sim.View, with the next three.
func (m *meadow) Figures() iter.Seq[wire.Figure] {
	return func(yield func(wire.Figure) bool) {
		for _, a := range m.agents {
			g := wire.Figure{Role: "creature", X: a.At().X, Y: a.At().Y, HPPercent: -1, Flags: activityFlags[a.animal.Activity()]}
			g.ID, g.Kind = a.Identity()
			if !a.alive() {
				g.Flags = wire.Dead
			}
			if !yield(g) {
				return
			}
		}
		for _, avatar := range m.stage.Players {
			if !yield(avatar.Figure()) {
				return
			}
		}
	}
}

func (m *meadow) Resources() (list []wire.Resource) {
	kinds := map[string]string{"pond": "water"} // of the tags that are not food
	for _, p := range m.populations {
		kinds[p.record.Habitat.ShelterTag] = "shelter"
		for _, r := range p.record.Habitat.Resources {
			if kinds[r.Tag] == "" {
				kinds[r.Tag] = [...]string{species.Water: "water", species.Shelter: "shelter", species.Nesting: "nest_site"}[r.Role()]
			}
		}
	}
	for r := range m.world.Resources() {
		shown := wire.Resource{At: sim.Spot(point(r.At)), Radius: wire.Rounded(r.RadiusM), Kind: "food", Tag: r.Tag}
		if slices.Contains([]string{"water", "shelter", "perch", "nest_site"}, r.Tag) {
			shown.Kind, shown.Tag = r.Tag, ""
		} else if kind := kinds[r.Tag]; kind != "" {
			shown.Kind = kind
		}
		list = append(list, shown)
	}
	return list
}

func (m *meadow) Surroundings(f *wire.Frame) {
	at, l := m.start.Add(m.stage.Now()-m.stage.Step), m.location
	f.Sky = &wire.Sky{
		Clock: at.Format("2 Jan 15:04"), SunDeg: sky.SunElevationDeg(at, l.LatDeg, l.LonDeg),
		TemperatureC: m.weather.temperatureC(at), Rain: m.weather.rain(at), Season: seasonOf(at.Month(), l.LatDeg),
	}
	for _, a := range m.agents {
		if prey, rushes := a.animal.Quarry(); prey != nil && a.alive() {
			f.Chases = append(f.Chases, wire.Chase{Hunter: a.number, Prey: prey.Data.(*agent).number, Rushing: rushes})
		}
	}
}

// IsDay makes it a sim.Sunlit.
func (m *meadow) IsDay() bool {
	const duskDeg = -6
	return sky.SunElevationDeg(m.start.Add(m.stage.Now()-m.stage.Step), m.location.LatDeg, m.location.LonDeg) > duskDeg
}

// seasonOf goes by whole months, as meteorologists do.
func seasonOf(month time.Month, latDeg float64) string {
	if latDeg < 0 {
		month += 6
	}
	return [...]string{"winter", "spring", "summer", "autumn"}[month/3%4]
}

func (m *meadow) Details(id string) *wire.Details {
	if i := slices.IndexFunc(m.stage.Players, func(a *sim.Avatar) bool { return a.ID == id }); i >= 0 {
		return &wire.Details{ID: id, Path: m.stage.Players[i].Path()}
	}
	i, ok := m.stage.CreatureIndex(id)
	if !ok {
		return nil
	}
	a := &m.agents[i]
	if !a.alive() {
		return &wire.Details{ID: id}
	}
	s := &wire.Details{ID: id, Rings: []wire.Ring{{Name: "home range", At: sim.Spot(point(a.animal.Home())), Radius: a.animal.Species().HomeRangeM()}}}
	// By convention a param in metres ends in _m.
	for _, param := range bridge.Brain(a.animal.Brain()).Program().Params {
		if strings.HasSuffix(param.Name, "_m") && param.Value.Is(document.Number) && param.Value.Number > 0 {
			s.Rings = append(s.Rings, wire.Ring{Name: param.Name, At: sim.Spot(a.At()), Radius: wire.Rounded(param.Value.Number)})
		}
	}
	if goal, ok := a.animal.Destination(); ok {
		s.Path = sim.PathOf(&a.walker, a.At(), point(goal))
	}
	if prey, _ := a.animal.Quarry(); prey != nil {
		s.Target = prey.Data.(*agent).id()
	}
	needs := wire.Panel{Title: "Needs"}
	for need := wildlife.Hunger; need <= wildlife.Nest; need++ {
		needs.Rows = append(needs.Rows, wire.Bar(need.String(), wire.Number(a.animal.Need(need)), a.animal.Need(need), 1))
	}
	s.Panels = []wire.Panel{needs}
	s.Overriders = a.seasonalParams()
	if seasons := a.animal.Seasons(); seasons != nil {
		s.Panels = append(s.Panels, wire.Panel{Title: "Season", Rows: []wire.Row{{Label: "phases", Value: strings.Join(seasons, ", ")}}})
	}
	return s
}

// seasonalParams names, for each param that a season now sets, that season.
func (a *agent) seasonalParams() map[string]string {
	layers, by := bridge.Brain(a.animal.Brain()).Program().Overrides(), map[string]string{}
	for _, phase := range a.population().record.Seasonal.Phases {
		values := phase.BehaviorParams
		if values != nil && slices.ContainsFunc(layers, func(layer *document.Node) bool { return layer != nil && layer.Pos == values.Pos }) {
			for _, name := range values.Keys() {
				by[name] = "the season " + phase.Name
			}
		}
	}
	return by
}
