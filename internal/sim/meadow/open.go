package meadow

import (
	"cmp"
	"math"
	"slices"

	"github.com/instinct/instinct/internal/bridge"
	"github.com/instinct/instinct/internal/lang/document"
	"github.com/instinct/instinct/internal/lang/shape"
	"github.com/instinct/instinct/internal/sim"
	"github.com/instinct/instinct/internal/world/spatial"
	"github.com/instinct/instinct/internal/world/species"
	"github.com/instinct/instinct/wildlife"
)

const (
	touchVerb = "touch"
	offerVerb = "offer"

	maxResources = 2_000_000
)

func open(source *sim.Source) *sim.Run {
	var scenario Scenario
	root, report := source.Root, source.Report
	if !shape.Decode(root, &scenario, report) {
		return nil
	}
	start := scenario.startTime(root.At("start"), report)
	checkClimate(scenario.Climate, root.At("climate"), report)
	checkWeather(scenario.Weather, root.At("weather"), report)
	species.CheckRegion(root.Get("location").Get("region"), report)
	kinds := loadAllSpecies(source, &scenario)
	if source.Generated && !report.HasErrors() {
		kinds = addPrey(source, &scenario, kinds)
		root = source.Root
	}
	if report.HasErrors() {
		return nil
	}
	if source.Generated {
		layOut(&scenario, kinds, root.Get("size_m") != nil)
		source.Root = withLayout(root, &scenario)
	}
	stage := sim.NewStage(source, Definition(), &scenario.Scenario)
	m := newMeadow(stage, &scenario, start, source.Workers)
	placements := make([][]sim.Placement, len(kinds))
	for i, spawn := range scenario.Spawns {
		placements[i] = stage.Spawn(spawn.Spawn, spawn.Species, root.At("spawns", i))
	}
	m.spawn(scenario.Spawns, kinds, placements)
	for i, player := range scenario.Players {
		stage.AddPlayer(player, root.At("players", i))
	}
	stage.ScheduleTuning(scenario.Tuning, sim.Tuner{Spawn: m.tuneSpawn})
	for i, command := range scenario.Script {
		node := root.At("script", i)
		stage.Schedule(command.Command, node, m.verb(command, node, report))
	}
	if root.Get("resources") == nil && !source.Checking {
		m.collectGarbage()
		m.world.GrowHabitat()
		m.collectGarbage()
	}
	m.registerAgents() // only now, so that it can use the memory that growing the habitat has freed
	m.addResources(scenario.Resources, root.At("resources"), report)
	m.launchSwimmers(kinds, root.At("spawns"), report)
	m.warn(root, report)
	warnOfNoPrey(source, kinds)
	return sim.NewRun(stage, m)
}

// tuneSpawn is sim.Tuner.Spawn.
func (m *meadow) tuneSpawn(item, first, end int, params *document.Node) (apply func()) {
	source := m.stage.Source
	tuned := readSpecies(wildlife.NewVocabulary(), source, source.Root.At("spawns", item, "species"))(params)
	return func() {
		for _, a := range m.agents[first:end] {
			m.spawnOf(a.number).species = tuned.species // for any newcomer
			a.animal.Switch(tuned.species)
		}
	}
}

// verb returns what carries out a touch or an offer, and nil for any other command.
func (m *meadow) verb(command Command, node *document.Node, report *document.Report) func(*sim.Avatar) {
	if command.Do != touchVerb && command.Do != offerVerb {
		return nil
	}
	if node.Get("target") == nil {
		report.Error(node.Pos, "MissingField", `%s needs "target"`, command.Do).Hint("add the id of an animal")
		return nil
	}
	i, ok := m.stage.Creature(node.Get("target"))
	if !ok || i >= len(m.agents) {
		return nil
	}
	target, duration := &m.agents[i], sim.Seconds(command.ForS)
	return func(by *sim.Avatar) {
		switch {
		case !target.alive():
		case command.Do == touchVerb:
			m.player(by).Touch(target.animal, duration)
		default:
			m.player(by).Offer(target.animal, command.Item, duration)
		}
	}
}

func (m *meadow) addResources(resources []Resource, list *document.Node, report *document.Report) {
	total := 0
	random := m.stage.Random("resources")
	widthM, heightM := m.stage.Ground.Size()
	for i, r := range resources {
		add := func(at spatial.Point) {
			m.world.AddResource(wildlife.Resource{Tag: r.Tag, At: position(m.stage.Ground.NearestFree(at)), RadiusM: r.RadiusM})
		}
		switch {
		case r.At != nil && r.Count != nil:
			report.Error(list.At(i, "count").Pos, "UnknownField", "a resource has a place or a count, not both")
		case r.At != nil:
			if !m.stage.Ground.Free(r.At.Point()) {
				report.Warn(list.At(i, "at").Pos, "PlaceNotFree", "this place is off the stage or in an obstacle, so the resource is at the nearest free one")
			}
			add(r.At.Point())
		case r.Count == nil:
			report.Error(list.At(i).Pos, "MissingField", `a resource needs "at" or "count"`)
		case *r.Count > maxResources-total:
			report.Error(list.At(i, "count").Pos, "LimitExceeded", "a scenario can have at most %d resources", maxResources)
		case m.stage.Source.Checking:
			total += *r.Count
		default:
			total += *r.Count
			for range *r.Count {
				add(spatial.Point{X: (random.Float64() - 0.5) * widthM, Y: (random.Float64() - 0.5) * heightM})
			}
		}
	}
}

// launchSwimmers starts those that keep to water in it, and warns of any that has none.
func (m *meadow) launchSwimmers(kinds []*spawnSpecies, spawns *document.Node, report *document.Report) {
	swims := func(c *spawnSpecies) bool { return c.nature.KeepsToWater }
	if !slices.ContainsFunc(kinds, swims) {
		return
	}
	tags := map[string]bool{}
	for r := range m.world.Resources() {
		tags[r.Tag] = tags[r.Tag] || r.RadiusM > 0
	}
	for i, c := range kinds {
		if swims(c) && !slices.ContainsFunc(append(c.record.Habitat.Tags(species.Water, m.start.Month()), "water", "pond"), func(tag string) bool { return tags[tag] }) {
			report.Warn(spawns.At(i, "species").Pos, "NoWater", "%s keeps to water, and the scenario has none to swim in", c.record.Slug).
				Hint("add a resource such as {tag: water, at: [0, 0], radius: 30}")
		}
	}
	for _, a := range m.agents {
		bridge.LaunchSwimmer(a.animal)
	}
}

// layOut completes a scenario that was made for a bare pack. Each species gets a
// plot of its own, so that neighbours meet now and then, not all day. One that only hunts shares its prey's.
func layOut(scenario *Scenario, kinds []*spawnSpecies, sized bool) {
	const plotM = 400
	columns := int(math.Ceil(math.Sqrt(float64(len(kinds)))))
	if !sized {
		side := max(float64(columns)*plotM, scenario.SizeM[0])
		scenario.SizeM = [2]float64{side, side}
	}
	middle := func(cell, axis int) float64 {
		return scenario.SizeM[axis] * ((float64(cell)+0.5)/float64(columns) - 0.5)
	}
	for i := range scenario.Spawns {
		spawn := &scenario.Spawns[i]
		count, radiusM := kinds[i].usualGroup()
		if spawn.Count == nil {
			spawn.Count = &count
		}
		if spawn.RadiusM == nil {
			radiusM *= math.Sqrt(max(float64(*spawn.Count)/float64(count), 1))
			spawn.RadiusM = &radiusM
		}
		if spawn.At == nil {
			plot := plotOf(i, kinds)
			spawn.At = cmp.Or(scenario.Spawns[plot].At, &sim.XY{middle(plot%columns, 0), middle(plot/columns, 1)})
		}
		hunted := slices.ContainsFunc(kinds, func(c *spawnSpecies) bool { return c.nature.OnlyHunts && c.nature.Takes(kinds[i].species) })
		if hunted && spawn.ReplaceAfterS == nil {
			spawn.ReplaceAfterS = new(restockS)
		}
	}
}

// withLayout writes what layOut chose into the scenario's document, which then plays the same on its own.
func withLayout(root *document.Node, scenario *Scenario) *document.Node {
	value := func(v any) *document.Node { return document.FromValue(v, root.Pos) }
	spawns := &document.Node{Kind: document.List, Pos: root.Pos}
	for i, spawn := range scenario.Spawns {
		item := root.At("spawns", i).With("at", value(*spawn.At)).With("count", value(*spawn.Count)).With("radius", value(*spawn.RadiusM))
		if spawn.ReplaceAfterS != nil {
			item = item.With("replace_after_s", value(*spawn.ReplaceAfterS))
		}
		spawns.Items = append(spawns.Items, item)
	}
	return root.With("size_m", value(scenario.SizeM)).With("spawns", spawns)
}
