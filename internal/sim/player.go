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
	Present bool // false before it joins, and after leave
	Dead    bool // set by its world; all that it can still do is leave

	Goal    spatial.Point // of a scripted move
	SpeedMS float64       // 0 unless it is on such a move
	Walker  ground.Walker
	// Pinned, if its world sets it, reports whether such a move has to wait.
	Pinned func() bool

	joinS float64
}

// AddPlayer takes one item of players, written at node. One with a join_s is among Stage.Players only from then on.
func (s *Stage) AddPlayer(player Player, node *document.Node) *Avatar {
	a := &Avatar{ID: player.ID, At: player.At.Point(), joinS: player.JoinS}
	s.roster.add(group{id: player.ID, count: 1, player: a, pos: node.At("id").Pos}, s.report)
	s.OnJoin(a, func() { a.Index, a.Present, s.Players = len(s.Players), true, append(s.Players, a) })
	if a.joinsLate() {
		s.ScheduleFunc(a.joinS, func() { s.Log.Spawn(a.ID, PlayerKind, a.At) })
	}
	return a
}

func (a *Avatar) joinsLate() bool { return Seconds(a.joinS) > 0 }

// OnJoin calls enter when a player comes on the stage: at once, or else as a setting; see ScheduleSetting.
func (s *Stage) OnJoin(a *Avatar, enter func()) {
	if a.joinsLate() {
		s.ScheduleSetting(a.joinS, enter)
	} else {
		enter()
	}
}

// IsPlayer reports whether an id is that of a player, who need not have joined yet.
func (s *Stage) IsPlayer(id string) bool { return s.roster.groups[id].player != nil }

// Summary returns the player's item for the summary's agents. One who has left is not alive.
func (a *Avatar) Summary() AgentSummary {
	return AgentSummary{ID: a.ID, Kind: PlayerKind, At: Rounded(a.At), Alive: a.Present && !a.Dead}
}

func (s *Stage) movePlayers() {
	for _, a := range s.Players {
		if a.SpeedMS == 0 || a.Dead || a.Pinned != nil && a.Pinned() {
			continue
		}
		var progress ground.Progress
		a.At, progress = a.Walker.Walk(s.Ground, a.At, a.Goal, a.SpeedMS*InSeconds(s.Step))
		if progress != ground.Moving {
			a.SpeedMS = 0
		}
	}
}
