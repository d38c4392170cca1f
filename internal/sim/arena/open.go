package arena

import (
	"slices"

	"github.com/instinct/instinct/combat"
	"github.com/instinct/instinct/internal/lang/document"
	"github.com/instinct/instinct/internal/lang/shape"
	"github.com/instinct/instinct/internal/sim"
	"github.com/instinct/instinct/internal/sim/bots"
	"github.com/instinct/instinct/internal/world/creature"
)

func open(source *sim.Source) *sim.Run {
	var scenario Scenario
	root, report := source.Root, source.Report
	if !shape.Decode(root, &scenario, report) {
		return nil
	}
	loader := newCreatureLoader(source)
	creatures := make([]*combat.Creature, len(scenario.Spawns))
	for i, spawn := range scenario.Spawns {
		creatures[i] = loader.load(root.At("spawns", i, "creature"), spawn.Params)
	}
	kits := make([]*bots.Kit, len(scenario.Players))
	outfitter := bots.NewOutfitter(loader.pack, loader.rules, loader.names, report)
	for i, player := range scenario.Players {
		kit := sim.Share(source, kitKey(i), func() *bots.Kit { return outfitter.Kit(player.Spec, root.At("players", i)) })
		if kit != nil {
			kits[i] = new(*kit) // a tuning gives this run's copy another program
		}
	}
	if report.HasErrors() {
		return nil
	}
	stage := sim.NewStage(source, Definition(), &scenario.Scenario)
	a := newArena(stage, &scenario, loader, source.Workers)
	a.opening, a.score.winSignal = true, scenario.WinSignal
	crowds := make([][]*agent, len(scenario.Spawns))
	for i, spawn := range scenario.Spawns {
		first := len(a.agents)
		a.spawn(creatures[i], spawn, root.At("spawns", i), report)
		if spawn.Owner != "" {
			crowds[i] = a.agents[first:]
		}
	}
	for i, player := range scenario.Players {
		avatar := stage.AddPlayer(player.Player, root.At("players", i))
		stage.OnJoin(avatar, func() { a.addPlayer(avatar, player, kits[i]) })
	}
	for i, pets := range crowds {
		a.giveOwner(pets, root.At("spawns", i, "owner"), report)
	}
	a.opening = false
	stage.ScheduleTuning(scenario.Tuning, a.tuner(kits, outfitter))
	for i, command := range scenario.Script {
		a.schedule(command, root.At("script", i), report)
	}
	a.score.setGoals(a.agents)
	return sim.NewRun(stage, a)
}

func (a *arena) spawn(c *combat.Creature, spawn Spawn, node *document.Node, report *document.Report) {
	if spawn.At == nil && (spawn.Count == nil || *spawn.Count == 1) {
		spawn.At = &sim.XY{} // only a crowd is scattered over the stage
	}
	route, role := patrolOf(spawn.Patrol, node.Get("patrol"), report), c.Role()
	places := placesOf(node.Get("places"), report)
	placements := a.stage.Spawn(spawn.Spawn, spawn.Creature, node)
	a.agents = slices.Grow(a.agents, len(placements))
	for _, placed := range placements {
		g := &agent{id: placed.ID, kind: c.ID(), role: role, protected: spawn.Protect}
		a.agents, a.spawned = append(a.agents, g), a.spawned+1
		g.unit = a.world.Spawn(c, combat.Spawn{
			At: position(placed.At), Seed: a.stage.Seed("creature " + placed.ID), Data: g,
			Patrol: route, Group: spawn.Group, Respawn: sim.Seconds(spawn.RespawnS),
		})
		if spawn.Protect {
			a.wards = append(a.wards, ward{g, position(placed.At)})
		}
		if spawn.FacingDeg != nil {
			g.unit.SetFacing(*spawn.FacingDeg)
		}
		for name, place := range places {
			g.unit.SetPlace(name, place)
		}
		a.registerBrain(g)
	}
}

func (a *arena) giveOwner(pets []*agent, id *document.Node, report *document.Report) {
	for _, pet := range pets {
		owner := a.find(id.Text)
		if owner == nil && a.mayAppear(id.Text) {
			report.Error(id.Pos, "UnknownAgent", "%q comes later, and an owner must be there from the start", id.Text)
			return
		}
		if owner == nil {
			report.Error(id.Pos, "UnknownAgent", "no player or spawn has the id %q", id.Text).Suggest(id.Text, a.someIDs())
			return
		}
		if pet.unit.SetOwner(owner.unit) != nil {
			report.Error(id.Pos, "OwnerCycle", "%q cannot belong to %q, or it would be its own owner", pet.id, owner.id).Hint("leave one of them without an owner")
			return
		}
	}
}

// placesOf reads a spawn's places, which are in the world's coordinates.
func placesOf(node *document.Node, report *document.Report) map[string]combat.Place {
	places := map[string]combat.Place{}
	for _, m := range node.Entries() {
		before := report.Errors()
		spot := creature.ReadPlace(m.Value, report)
		place, items := combat.Place{Any: spot.Any}, spot.List
		if items == nil {
			items = []*creature.Spot{spot}
		}
		for _, item := range items {
			if item.Point != nil {
				place.Points = append(place.Points, position(sim.XY(*item.Point).Point()))
			}
		}
		if len(place.Points) < len(items) && report.Errors() == before {
			report.Error(m.Value.Pos, "WrongType", "the place %.60q of a spawn must be made of points", m.Key).
				Hint("write [x, y], [[x, y], ...] or {any: [[x, y], ...]}")
		}
		places[m.Key] = place
	}
	return places
}

// patrolOf returns a spawn's own route, or nil if it has none.
func patrolOf(p *creature.Patrol, node *document.Node, report *document.Report) *combat.Patrol {
	if p == nil {
		return nil
	}
	for _, own := range [][2]string{{"radius", "wander"}, {"points", "waypoints"}} {
		if key, kind := own[0], own[1]; node.Get(key) != nil && p.Type != kind {
			report.Warn(node.Get(key).Pos, "NeverUsed", "a %s patrol has no use for %q", p.Type, key).Hint("set type: %s", kind)
		}
	}
	route := &combat.Patrol{SpeedMS: p.SpeedMS, Pause: p.Pause()}
	switch p.Type {
	case "wander":
		route.WanderM = p.RadiusM
	case "waypoints":
		if len(p.Points) == 0 {
			report.Error(node.At("points").Pos, "MissingField", `a waypoints patrol needs "points"`).Hint("add points: [[x, y], ...]")
		}
		for _, at := range p.Points {
			route.Points = append(route.Points, position(sim.XY(at).Point()))
		}
	}
	return route
}

func (a *arena) addPlayer(avatar *sim.Avatar, player Player, kit *bots.Kit) {
	g := a.register(&agent{id: avatar.ID, kind: sim.PlayerKind, avatar: avatar})
	g.unit = a.world.AddPlayer(combat.Player{At: position(avatar.At), MaxHP: player.MaxHP, ThreatMultiplier: player.ThreatMultiplier, Data: g})
	if kit != nil {
		player.Tags = append(player.Tags, kit.Role)
	}
	avatar.Pinned = func() bool { return g.unit.Stunned() || g.unit.Controls().Rooted }
	g.unit.SetTags(player.Tags...)
	g.bot = a.party.Join(g.unit, avatar, kit)
	a.players = append(a.players, g)
	a.registerBrain(g)
}
