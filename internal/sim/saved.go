package sim

import (
	"time"

	"github.com/instinct/instinct/internal/sim/ground"
	"github.com/instinct/instinct/internal/store/saved"
)

var snapshotFormat = saved.Format{Name: "instinct/snapshot", Version: 2}

// savedStage is the body of a snapshot.
type savedStage struct {
	Rules    string         `cbor:"1,keyasint"`
	Step     time.Duration  `cbor:"2,keyasint"`
	Ticks    int64          `cbor:"3,keyasint"`
	Players  []savedAvatar  `cbor:"4,keyasint,omitempty"`
	Monitors []savedMonitor `cbor:"5,keyasint,omitempty"` // beside Stage.Agents
	Retired  []savedRetiree `cbor:"6,keyasint,omitempty"`
	World    []byte         `cbor:"7,keyasint"`
	Spawned  int            `cbor:"8,keyasint"` // how many creatures the scenario has
}

type savedAvatar struct {
	ID      string              `cbor:"1,keyasint"`
	At      ground.SavedPoint   `cbor:"2,keyasint"`
	Present bool                `cbor:"3,keyasint,omitempty"`
	Dead    bool                `cbor:"4,keyasint,omitempty"`
	Goal    ground.SavedPoint   `cbor:"5,keyasint"`
	SpeedMS float64             `cbor:"6,keyasint,omitempty"`
	Walker  *ground.SavedWalker `cbor:"7,keyasint,omitempty"`
}

type savedMonitor struct {
	State    int32          `cbor:"1,keyasint,omitempty"`
	Action   int32          `cbor:"2,keyasint,omitempty"`
	Streak   savedStreak    `cbor:"3,keyasint,omitzero"`
	Still    int32          `cbor:"4,keyasint,omitempty"`
	From     [2]float32     `cbor:"5,keyasint,omitzero"`
	Moving   bool           `cbor:"6,keyasint,omitempty"`
	Acting   bool           `cbor:"7,keyasint,omitempty"`
	Probing  bool           `cbor:"8,keyasint,omitempty"`
	Exempt   bool           `cbor:"9,keyasint,omitempty"`
	Troubles []savedTrouble `cbor:"10,keyasint,omitempty"`
	Stride   [2]float32     `cbor:"11,keyasint,omitzero"`
	Turns    savedSpell     `cbor:"12,keyasint,omitzero"`
	Failed   int32          `cbor:"13,keyasint,omitempty"`
	Failures savedSpell     `cbor:"14,keyasint,omitzero"`
}

type savedSpell struct {
	Count int32 `cbor:"1,keyasint,omitempty"`
	Began int32 `cbor:"2,keyasint,omitempty"`
	Last  int32 `cbor:"3,keyasint,omitempty"`
}

type savedStreak struct {
	Left     int32 `cbor:"1,keyasint,omitempty"`
	Entered  int32 `cbor:"2,keyasint,omitempty"`
	Switches int32 `cbor:"3,keyasint,omitempty"`
	Began    int32 `cbor:"4,keyasint,omitempty"`
	Last     int32 `cbor:"5,keyasint,omitempty"`
	Before   int32 `cbor:"6,keyasint,omitempty"`
	Trouble  uint8 `cbor:"7,keyasint,omitempty"`
}

type savedTrouble struct {
	Problem    string        `cbor:"1,keyasint"`
	Activities []string      `cbor:"2,keyasint,omitempty"`
	Nodes      []savedPlace  `cbor:"3,keyasint,omitempty"`
	First      time.Duration `cbor:"4,keyasint"`
	For        time.Duration `cbor:"5,keyasint"`
}

type savedPlace struct {
	Key   string `cbor:"1,keyasint"`
	Label string `cbor:"2,keyasint"`
	File  string `cbor:"3,keyasint"`
	Line  int    `cbor:"4,keyasint"`
}

type savedRetiree struct {
	ID       string         `cbor:"1,keyasint"`
	Kind     string         `cbor:"2,keyasint"`
	Troubles []savedTrouble `cbor:"3,keyasint"`
}
