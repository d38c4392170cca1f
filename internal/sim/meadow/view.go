package meadow

import (
	"iter"
	"slices"
	"strings"

	"github.com/instinct/instinct/internal/bridge"
	"github.com/instinct/instinct/internal/lang/document"
	"github.com/instinct/instinct/internal/sim"
	"github.com/instinct/instinct/internal/ui/page"
	"github.com/instinct/instinct/internal/world/sky"
	"github.com/instinct/instinct/internal/world/species"
	"github.com/instinct/instinct/wildlife"
)

var activityFlags = map[string]page.Flags{
	"flee": page.Alarmed, "alarm": page.Alarmed, "rest": page.Resting, "sleep": page.Resting, species.Dormancy: page.Resting, species.Absent: page.Hidden,
}

// Figures makes it a sim.View, with the next three.
func (m *meadow) Figures() iter.Seq[page.Figure] {
	return func(yield func(page.Figure) bool) {
		for _, a := range m.agents {
			g := page.Figure{Role: "creature", X: a.At().X, Y: a.At().Y, HPPercent: -1, Flags: activityFlags[a.animal.Activity()]}
			if g.ID, g.Kind = a.Identity(); !yield(g) {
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

func (m *meadow) Resources() (list []page.Resource) {
	for r := range m.world.Resources() {
		shown := page.Resource{At: sim.Spot(point(r.At)), Kind: "food", Tag: r.Tag}
		if slices.Contains([]string{"water", "shelter", "perch", "nest_site"}, r.Tag) {
			shown.Kind, shown.Tag = r.Tag, ""
		} else if r.Tag == "pond" {
			shown.Kind = "water"
		}
		list = append(list, shown)
	}
	return list
}

func (m *meadow) Surroundings(f *page.Frame) {
	at, l := m.start.Add(m.stage.Now()-m.stage.Step), m.location
	f.Sky = &page.Sky{Clock: at.Format("2 Jan 15:04"), SunDeg: sky.SunElevationDeg(at, l.LatDeg, l.LonDeg), TemperatureC: sky.TemperatureC(at, l.LatDeg, l.LonDeg)}
	if m.temperatureC != nil {
		f.Sky.TemperatureC = *m.temperatureC
	}
}

func (m *meadow) Details(id string) *page.Selected {
	if i := slices.IndexFunc(m.stage.Players, func(a *sim.Avatar) bool { return a.ID == id }); i >= 0 {
		return &page.Selected{ID: id, Path: m.stage.Players[i].Path()}
	}
	i, ok := m.stage.CreatureIndex(id)
	if !ok {
		return nil
	}
	a := &m.agents[i]
	s := &page.Selected{ID: id, Rings: []page.Ring{{Name: "home range", At: sim.Spot(point(a.animal.Home())), Radius: a.animal.Species().HomeRangeM()}}}
	// By convention a param in metres ends in _m.
	for _, param := range bridge.Brain(a.animal.Brain()).Program().Params {
		if strings.HasSuffix(param.Name, "_m") && param.Value.Is(document.Number) && param.Value.Number > 0 {
			s.Rings = append(s.Rings, page.Ring{Name: param.Name, At: sim.Spot(a.At()), Radius: page.Rounded(param.Value.Number)})
		}
	}
	if goal, ok := a.animal.Destination(); ok {
		s.Path = sim.PathOf(&a.walker, a.At(), point(goal))
	}
	needs := page.Panel{Title: "Needs"}
	for need := wildlife.Hunger; need <= wildlife.Nest; need++ {
		needs.Rows = append(needs.Rows, page.Bar(need.String(), page.Number(a.animal.Need(need)), a.animal.Need(need), 1))
	}
	s.Panels = []page.Panel{needs}
	if seasons := a.animal.Seasons(); seasons != nil {
		s.Panels = append(s.Panels, page.Panel{Title: "Season", Rows: []page.Row{{Label: "phases", Value: strings.Join(seasons, ", ")}}})
	}
	return s
}
