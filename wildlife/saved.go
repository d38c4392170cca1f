package wildlife

import (
	"github.com/instinct/instinct/internal/engine"
	"github.com/instinct/instinct/internal/store/saved"
	"github.com/instinct/instinct/internal/world/schedule"
)

var (
	animalsFormat = saved.Format{Name: "instinct/animals", Version: 2}
	worldFormat   = saved.Format{Name: "instinct/wildlife", Version: 2}
)

// savedAnimals is the body of a save of some animals. Phases go by their names,
// and resources by tag and position, so that species and worlds may differ
// between saving and restoring.
type savedAnimals struct {
	Now     schedule.SavedTime `cbor:"1,keyasint"`
	Archive engine.Archive     `cbor:"2,keyasint"`
	Animals []savedAnimal      `cbor:"3,keyasint"`
	Tags    []string           `cbor:"4,keyasint,omitempty"`
	Places  []savedPlace       `cbor:"5,keyasint,omitempty"` // those that the animals refer to, or all of a world's
}

// savedWorld is the body of a save of a whole world.
type savedWorld struct {
	Life    savedAnimals      `cbor:"1,keyasint"`
	Seed    uint64            `cbor:"2,keyasint"`
	Start   savedDate         `cbor:"3,keyasint"`
	LatDeg  float64           `cbor:"4,keyasint"`
	LonDeg  float64           `cbor:"5,keyasint"`
	Region  string            `cbor:"6,keyasint,omitempty"`
	Spawned uint64            `cbor:"7,keyasint"`
	Joined  map[string]uint32 `cbor:"8,keyasint,omitempty"` // by slug
	Players []savedPlayer     `cbor:"9,keyasint,omitempty"`
	Almanac savedAlmanac      `cbor:"10,keyasint,omitzero"`
}

type savedAlmanac struct {
	Days     [][2]float32 `cbor:"1,keyasint,omitempty"` // the mean in °C, and the length in hours
	NextUnix int64        `cbor:"2,keyasint,omitempty"`
	SumC     float64      `cbor:"3,keyasint,omitempty"`
	Readings int          `cbor:"4,keyasint,omitempty"`
}

type savedDate struct {
	_           struct{} `cbor:",toarray"`
	UnixS       int64
	Nanoseconds int64
	Zone        string
	OffsetS     int
}

// point is a Position in a save.
type point [3]float64

func pointOf(p Position) point { return point{p.X, p.Y, p.Z} }

func (p point) position() Position { return Position{p[0], p[1], p[2]} }

type savedAnimal struct {
	ID         string              `cbor:"1,keyasint,omitempty"`
	Species    string              `cbor:"2,keyasint"`
	Brain      engine.Snapshot     `cbor:"3,keyasint"`
	At         point               `cbor:"4,keyasint"`
	Home       point               `cbor:"5,keyasint"`
	Needs      [needCount]float64  `cbor:"6,keyasint"`
	BoutS      [needCount]float32  `cbor:"7,keyasint,omitzero"`
	Rising     needSet             `cbor:"8,keyasint,omitempty"`
	Activity   string              `cbor:"9,keyasint,omitempty"`
	Signals    []savedSignal       `cbor:"10,keyasint,omitempty"`
	Waypoint   [2]float64          `cbor:"11,keyasint,omitzero"`
	Places     [4]int              `cbor:"12,keyasint,omitzero"` // place, standingGoal, the one barred place of version 1, nest: n for Places[n-1], 0 for none
	ThreatAt   [2]float64          `cbor:"13,keyasint,omitzero"`
	ThreatTime schedule.SavedTime  `cbor:"14,keyasint"`
	WarnedTime schedule.SavedTime  `cbor:"15,keyasint"`
	Ordinal    uint32              `cbor:"16,keyasint,omitempty"`
	Day        int16               `cbor:"17,keyasint,omitempty"`
	Phases     []string            `cbor:"18,keyasint,omitempty"`
	Presence   presence            `cbor:"19,keyasint,omitempty"`
	Flags      uint16              `cbor:"20,keyasint,omitempty"` // bit i for Animal.flags()[i]
	Doze       schedule.SavedSleep `cbor:"21,keyasint"`
	Barred     *savedBarred        `cbor:"22,keyasint,omitempty"`
	AlarmTime  *schedule.SavedTime `cbor:"23,keyasint,omitempty"` // nil if that no longer matters
	Spot       savedSpot           `cbor:"24,keyasint,omitzero"`
	Chase      *savedChase         `cbor:"25,keyasint,omitempty"`
}

type savedSpot struct {
	From [2]float64 `cbor:"1,keyasint"`
	Step [2]int8    `cbor:"2,keyasint,omitzero"`
}

type savedChase struct {
	Stage   huntStage          `cbor:"1,keyasint,omitempty"`
	Quarry  int                `cbor:"2,keyasint,omitempty"` // n for Animals[n-1]; 0 for none, or one that is not in the save
	Until   schedule.SavedTime `cbor:"3,keyasint"`
	ReadyAt schedule.SavedTime `cbor:"4,keyasint"`
	Seed    uint32             `cbor:"5,keyasint,omitempty"`
	Meal    float64            `cbor:"6,keyasint,omitempty"`
	Missed  bool               `cbor:"7,keyasint,omitempty"`
}

type savedBarred struct {
	Places []int              `cbor:"1,keyasint,omitempty"` // numbered as savedAnimal.Places
	Home   bool               `cbor:"2,keyasint,omitempty"`
	Until  schedule.SavedTime `cbor:"3,keyasint"`
}

// flags lists those that a save keeps. New ones go at the end.
func (a *Animal) flags() [13]*bool {
	return [...]*bool{
		&a.airborne, &a.roaming, &a.lyingLow, &a.hidden, &a.tookOffer, &a.alarmDue, &a.hasHabitat, &a.heardAlarm,
		&a.running, &a.flocking, &a.settled, &a.holdsCell, &a.stepping,
	}
}

type savedSignal struct {
	_     struct{} `cbor:",toarray"`
	Name  string
	Until schedule.SavedTime
	Emote bool
}

type savedPlace struct {
	Tag     int                `cbor:"1,keyasint,omitempty"` // an index in Tags
	At      point              `cbor:"2,keyasint"`
	RadiusM float32            `cbor:"3,keyasint,omitempty"`
	Shares  float32            `cbor:"4,keyasint"`
	FullAt  schedule.SavedTime `cbor:"5,keyasint,omitempty"`
}

type savedPlayer struct {
	At       point          `cbor:"1,keyasint"`
	Contacts []savedContact `cbor:"2,keyasint,omitempty"`
	ID       string         `cbor:"3,keyasint,omitempty"`
}

type savedContact struct {
	Animal int                `cbor:"1,keyasint"`           // an index in Animals
	Item   string             `cbor:"2,keyasint,omitempty"` // "" for a touch
	Until  schedule.SavedTime `cbor:"3,keyasint"`
}
