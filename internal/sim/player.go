package sim

import (
	"github.com/instinct/instinct/internal/lang/document"
	"github.com/instinct/instinct/internal/sim/ground"
	"github.com/instinct/instinct/internal/world/spatial"
)

// PlayerKind is the kind of every player in events and summaries.
const PlayerKind = "player"

// Avatar is a player on the stage. Unlike a creature, it may be put off the stage or on an obstacle.
type Avatar struct {
	ID      string
	Index   int // in Stage.Players
	At      spatial.Point
	Present bool // false after leave
	Dead    bool // set by its world; all that it can still do is leave

	Goal    spatial.Point // of a scripted move
	SpeedMS float64       // 0 unless it is on such a move
	Walker  ground.Walker
}

// AddPlayer puts on the stage one item of players, written at node.
func (s *Stage) AddPlayer(player Player, node *document.Node) *Avatar {
	a := &Avatar{ID: player.ID, Index: len(s.Players), At: player.At.Point(), Present: true}
	s.roster.add(group{id: player.ID, count: 1, player: a, pos: node.At("id").Pos}, s.report)
	s.Players = append(s.Players, a)
	return a
}

// Summary returns the player's item for the summary's agents. One who has left is not alive.
func (a *Avatar) Summary() AgentSummary {
	return AgentSummary{ID: a.ID, Kind: PlayerKind, At: Rounded(a.At), Alive: a.Present && !a.Dead}
}

func (s *Stage) movePlayers() {
	for _, a := range s.Players {
		if a.SpeedMS == 0 || a.Dead {
			continue
		}
		var progress ground.Progress
		a.At, progress = a.Walker.Walk(s.Ground, a.At, a.Goal, a.SpeedMS*InSeconds(s.Step))
		if progress != ground.Moving {
			a.SpeedMS = 0
		}
	}
}
