// Package arena plays combat scenarios: it hosts a combat.World on the built-in
// stage, and sums up the fight.
package arena

import (
	"github.com/instinct/instinct/internal/sim"
	"github.com/instinct/instinct/internal/sim/bots"
	"github.com/instinct/instinct/internal/world/creature"
)

// Scenario is a combat scenario file.
type Scenario struct {
	sim.Scenario
	Spawns    []Spawn   `json:"spawns" doc:"The creatures."`
	Players   []Player  `json:"players" doc:"The creatures' enemies: bots, or figures that follow the script."`
	Script    []Command `json:"script" doc:"What the players do, and when."`
	WinSignal string    `json:"win_signal" matches:"signal" doc:"The players win when this signal is sent, and not by killing."`
}

// Spawn is an item of spawns.
type Spawn struct {
	Creature string `json:"creature" uses:"creature" required:"true" doc:"The id of a creature."`
	sim.Spawn
	Patrol    *creature.Patrol          `json:"patrol" doc:"How these move outside a fight, in place of the creature's own patrol."`
	Group     string                    `json:"group" doc:"Spawns with the same group walk, fight and evade together."`
	RespawnS  float64                   `json:"respawn_s" unit:"s" min:"0" max:"315576000" doc:"The time from a death until it returns at its spawn. 0 is never."`
	Owner     string                    `json:"owner" names:"agent" doc:"The id of the player or the creature whose pets these are."`
	FacingDeg *float64                  `json:"facing_deg" unit:"°" min:"-360" max:"360" doc:"The way that they face at their posts, anticlockwise from +x."`
	Protect   bool                      `json:"protect" doc:"Whether the run is lost if one of these dies."`
	Places    map[string]creature.Place `json:"places" declares:"place" doc:"Places that replace those of the creature's file, in the world's coordinates."`
}

// Player is an item of players.
type Player struct {
	sim.Player
	MaxHP            float64  `json:"max_hp" default:"1000" above:"0" max:"1e15" doc:"Its hit points."`
	ThreatMultiplier *float64 `json:"threat_multiplier" min:"0" max:"1e6" doc:"The factor on the threat that it causes; 1 by default."`
	Tags             []string `json:"tags" doc:"Words that selectors can ask for with subject.has_tag. A bot also has its role as one."`
	bots.Spec
}

// Command is an item of script.
type Command struct {
	sim.Command
	Target  string  `json:"target" names:"agent" doc:"For the verbs of a fight: the id of a creature, an add or a player."`
	Amount  float64 `json:"amount" min:"0" max:"1e15" doc:"For damage and heal: how many hit points."`
	ForS    float64 `json:"for_s" unit:"s" min:"0" max:"315576000" doc:"For stun: how long it lasts."`
	Effect  string  `json:"effect" matches:"effect" doc:"For apply: the id of an effect of the rules file. For dispel, in place of tag: the id of the effect to remove."`
	Tag     string  `json:"tag" doc:"For dispel: it removes the effects that have this tag."`
	Name    string  `json:"name" shares:"signal" doc:"For signal: the name of the signal."`
	RadiusM float64 `json:"radius" unit:"m" min:"0" max:"1e7" doc:"For noise: how far it carries."`
	At      *sim.XY `json:"at" unit:"m" min:"-1e9" max:"1e9" doc:"For noise: where it is, if not where by stands."`
}
