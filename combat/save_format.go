package combat

import (
	"time"

	"github.com/instinct/instinct/internal/engine"
	"github.com/instinct/instinct/internal/store/saved"
	"github.com/instinct/instinct/internal/world/schedule"
)

var unitsFormat = saved.Format{Name: "instinct/units", Version: 2}

// savedUnits is the body of a save. Parts of a creature go by their ids, so that
// its file may change between saving and restoring.
type savedUnits struct {
	Now     moment                `cbor:"1,keyasint"`
	Archive engine.Archive        `cbor:"2,keyasint"`
	Units   []savedUnit           `cbor:"3,keyasint"`
	Others  []string              `cbor:"4,keyasint,omitempty"` // the ids of units that are only referred to
	Groups  map[string]savedGroup `cbor:"5,keyasint,omitempty"`
	Spawned uint64                `cbor:"6,keyasint,omitempty"` // how many had entered the world, which seeds the next

	// Since version 2.
	Effects   []effectRules `cbor:"7,keyasint,omitempty"`
	Strangers []savedOther  `cbor:"8,keyasint,omitempty"` // one for each of Others
	LastZone  int           `cbor:"9,keyasint,omitempty"`
	Draws     uint64        `cbor:"10,keyasint,omitempty"`
	AllHunted bool          `cbor:"11,keyasint,omitempty"`
}

// savedOther is what a stand-in keeps of a unit that is only referred to.
type savedOther struct {
	Creature  string   `cbor:"1,keyasint,omitempty"` // "" for a player
	Faction   string   `cbor:"2,keyasint,omitempty"`
	Tags      []string `cbor:"3,keyasint,omitempty"`
	At        point    `cbor:"4,keyasint"`
	HP        float64  `cbor:"5,keyasint,omitempty"`
	MaxHP     float64  `cbor:"6,keyasint"`
	Gone      bool     `cbor:"7,keyasint,omitempty"`
	Friendly  bool     `cbor:"8,keyasint,omitempty"`
	HostileTo []string `cbor:"9,keyasint,omitempty"`
}

// moment is a time on the clock of the world that was saved.
type moment = schedule.SavedTime

// ref is a unit in a save: n for Units[n-1], -n for Others[n-1], and 0 for none.
type ref int

// point is a Position in a save.
type point [3]float64

func pointOf(p Position) point { return point{p.X, p.Y, p.Z} }

func (p point) position() Position { return Position{p[0], p[1], p[2]} }

type savedUnit struct {
	ID         string              `cbor:"1,keyasint"`
	Creature   string              `cbor:"2,keyasint,omitempty"` // "" for a player
	At         point               `cbor:"3,keyasint"`
	HP         float64             `cbor:"4,keyasint"`
	MaxHP      float64             `cbor:"5,keyasint"`
	Dead       bool                `cbor:"6,keyasint,omitempty"`
	Evading    bool                `cbor:"7,keyasint,omitempty"`
	Moving     bool                `cbor:"8,keyasint,omitempty"`
	Kiting     bool                `cbor:"9,keyasint,omitempty"`
	Gated      bool                `cbor:"10,keyasint,omitempty"`
	Brain      *engine.Snapshot    `cbor:"11,keyasint,omitempty"`
	Activity   string              `cbor:"12,keyasint,omitempty"`
	Spawn      point               `cbor:"13,keyasint"`
	LeashM     float64             `cbor:"14,keyasint,omitempty"` // of an add
	Group      string              `cbor:"15,keyasint,omitempty"`
	OwnRoute   bool                `cbor:"16,keyasint,omitempty"` // Route replaces that of its file
	Route      *savedRoute         `cbor:"17,keyasint,omitempty"`
	Walk       savedWalk           `cbor:"18,keyasint,omitzero"`
	CalmSince  moment              `cbor:"19,keyasint"`
	DamagedAt  moment              `cbor:"20,keyasint"`
	AmbientAt  moment              `cbor:"21,keyasint,omitempty"`
	Marks      []savedMark         `cbor:"22,keyasint,omitempty"`
	Status     *savedStatus        `cbor:"23,keyasint,omitempty"`
	Fight      *savedFight         `cbor:"24,keyasint,omitempty"`
	Progress   progress            `cbor:"25,keyasint,omitzero"`
	Doze       schedule.SavedSleep `cbor:"26,keyasint"`
	Respawn    time.Duration       `cbor:"27,keyasint,omitempty"`
	Steps      *savedSteps         `cbor:"28,keyasint,omitempty"`
	SeenMoving bool                `cbor:"29,keyasint,omitempty"`
}

type savedRoute struct {
	Points  []point       `cbor:"1,keyasint,omitempty"`
	WanderM float64       `cbor:"2,keyasint,omitempty"`
	SpeedMS float64       `cbor:"3,keyasint,omitempty"`
	Pause   time.Duration `cbor:"4,keyasint,omitempty"`
	Level   bool          `cbor:"5,keyasint,omitempty"`
}

type savedWalk struct {
	Goal      point  `cbor:"1,keyasint"`
	RestUntil moment `cbor:"2,keyasint,omitempty"`
	Legs      uint32 `cbor:"3,keyasint,omitempty"`
	UnderWay  bool   `cbor:"4,keyasint,omitempty"`
}

type savedGroup struct {
	Route  *savedRoute `cbor:"1,keyasint,omitempty"`
	Origin point       `cbor:"2,keyasint"`
	Walk   savedWalk   `cbor:"3,keyasint"`
	Camp   point       `cbor:"4,keyasint,omitzero"`
	Camped bool        `cbor:"5,keyasint,omitempty"`
}

type savedMark struct {
	Key   string `cbor:"1,keyasint"`
	Cue   string `cbor:"2,keyasint,omitempty"`
	Until moment `cbor:"3,keyasint,omitempty"`

	// Of a step.
	Units  []ref   `cbor:"4,keyasint,omitempty"`
	Places []point `cbor:"5,keyasint,omitempty"`
	Next   uint32  `cbor:"6,keyasint,omitempty"`
	Begun  bool    `cbor:"7,keyasint,omitempty"`
}

type savedStatus struct {
	ThreatFactor float64       `cbor:"1,keyasint"`
	Effects      []savedEffect `cbor:"2,keyasint,omitempty"`
	StunnedUntil moment        `cbor:"3,keyasint,omitempty"`
	Summoner     ref           `cbor:"4,keyasint,omitempty"`
	Scores       []savedScore  `cbor:"5,keyasint,omitempty"`
	StaleScores  bool          `cbor:"6,keyasint,omitempty"`
	DiedAt       moment        `cbor:"8,keyasint,omitempty"`
	Links        *savedLinks   `cbor:"9,keyasint,omitempty"`
}

type savedLinks struct {
	Tags       []string              `cbor:"1,keyasint,omitempty"`
	Killer     ref                   `cbor:"3,keyasint,omitempty"`
	Places     map[string]savedPlace `cbor:"4,keyasint,omitempty"`
	AppearedAt *point                `cbor:"5,keyasint,omitempty"`
	Zones      []savedZone           `cbor:"6,keyasint,omitempty"`
	Fired      []savedHook           `cbor:"7,keyasint,omitempty"`
	FiredAt    moment                `cbor:"8,keyasint,omitempty"`
	Stays      bool                  `cbor:"9,keyasint,omitempty"`
	DespawnAt  *moment               `cbor:"10,keyasint,omitempty"`
	Owner      ref                   `cbor:"11,keyasint,omitempty"`
	SideByHost allegiance            `cbor:"12,keyasint,omitempty"`
	SideByStep allegiance            `cbor:"13,keyasint,omitempty"`
}

type savedPlace struct {
	Points []point `cbor:"1,keyasint"`
	Any    bool    `cbor:"2,keyasint,omitempty"`
}

type savedScore struct {
	By    ref     `cbor:"1,keyasint"`
	Total float64 `cbor:"2,keyasint"`
	Blows int     `cbor:"3,keyasint"`
	First moment  `cbor:"4,keyasint"`
	Last  moment  `cbor:"5,keyasint"`
}

type savedFight struct {
	On            bool            `cbor:"1,keyasint,omitempty"`
	Home          point           `cbor:"2,keyasint"`
	Clock         time.Duration   `cbor:"3,keyasint,omitempty"`
	Table         []savedEntry    `cbor:"4,keyasint,omitempty"`
	HadEnemies    bool            `cbor:"5,keyasint,omitempty"`
	Enemy         ref             `cbor:"6,keyasint,omitempty"`
	Shown         ref             `cbor:"7,keyasint,omitempty"`
	TauntUntil    moment          `cbor:"8,keyasint,omitempty"`
	Called        bool            `cbor:"9,keyasint,omitempty"`
	NextAttack    moment          `cbor:"10,keyasint,omitempty"`
	savedCast                     // 11 to 14, and 29 to 33
	Chasing       bool            `cbor:"15,keyasint,omitempty"`
	StopM         float64         `cbor:"16,keyasint,omitempty"`
	Afar          bool            `cbor:"17,keyasint,omitempty"`
	GapM          float64         `cbor:"18,keyasint,omitempty"`
	CheckedAt     moment          `cbor:"19,keyasint,omitempty"`
	StandUntil    moment          `cbor:"20,keyasint,omitempty"`
	StuckSince    moment          `cbor:"21,keyasint"`
	Stage         stage           `cbor:"22,keyasint,omitempty"`
	Shielded      bool            `cbor:"23,keyasint,omitempty"`
	AddsCalled    bool            `cbor:"24,keyasint,omitempty"`
	Summoned      bool            `cbor:"25,keyasint,omitempty"`
	MechanicEnded bool            `cbor:"26,keyasint,omitempty"`
	Enraged       bool            `cbor:"27,keyasint,omitempty"`
	PhaseBegan    time.Duration   `cbor:"28,keyasint,omitempty"`
	Fixated       bool            `cbor:"34,keyasint,omitempty"`
	AttackedAt    *moment         `cbor:"35,keyasint,omitempty"`
	Hostile       []bool          `cbor:"36,keyasint,omitempty"` // by entry of Table
	Hindrance     *savedHindrance `cbor:"37,keyasint,omitempty"`
	Call          *savedCall      `cbor:"38,keyasint,omitempty"`
	Flight        *savedFlight    `cbor:"39,keyasint,omitempty"`
	SeekPatientAt moment          `cbor:"40,keyasint,omitempty"`
}

type savedHindrance struct {
	Blocked     []savedSighting `cbor:"1,keyasint,omitempty"`
	Thwarted    bool            `cbor:"2,keyasint,omitempty"`
	ThwartedFor time.Duration   `cbor:"3,keyasint,omitempty"`
}

type savedCall struct {
	Caller ref   `cbor:"1,keyasint,omitempty"`
	Home   point `cbor:"2,keyasint"`
}

type savedFlight struct {
	Goal      point   `cbor:"1,keyasint"`
	HasGoal   bool    `cbor:"2,keyasint,omitempty"`
	ReplanAt  moment  `cbor:"3,keyasint,omitempty"`
	CorneredM float64 `cbor:"4,keyasint,omitempty"`
}

type savedEntry struct {
	_       struct{} `cbor:",toarray"`
	Who     ref
	Threat  float64
	ActedAt moment
}

// links returns empty ones for a unit that has none.
func (s *savedUnit) links() *savedLinks {
	if s.Status == nil || s.Status.Links == nil {
		return &noSavedLinks
	}
	return s.Status.Links
}

var noSavedLinks savedLinks
