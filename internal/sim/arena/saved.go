package arena

import (
	"time"

	"github.com/instinct/instinct/combat"
	"github.com/instinct/instinct/internal/sim/bots"
	"github.com/instinct/instinct/internal/sim/ground"
	"github.com/instinct/instinct/internal/store/saved"
)

var arenaFormat = saved.Format{Name: "instinct/arena", Version: 2}

// savedArena is the combat world's part of a snapshot.
type savedArena struct {
	Units   []byte         `cbor:"1,keyasint"`
	Agents  []savedAgent   `cbor:"2,keyasint,omitempty"`
	Party   bots.Saved     `cbor:"3,keyasint"`
	LastAdd map[string]int `cbor:"4,keyasint,omitempty"`
	Totals  []AddTotal     `cbor:"5,keyasint,omitempty"`
	Score   savedScore     `cbor:"6,keyasint"`
	Entries []savedEntry   `cbor:"7,keyasint,omitempty"`
	Major   int            `cbor:"8,keyasint,omitempty"`
	Minor   int            `cbor:"9,keyasint,omitempty"`
}

type savedAgent struct {
	ID        string              `cbor:"1,keyasint"`
	Kind      string              `cbor:"2,keyasint"`
	Walker    *ground.SavedWalker `cbor:"3,keyasint,omitempty"`
	Goal      bool                `cbor:"4,keyasint,omitempty"`
	Gone      bool                `cbor:"5,keyasint,omitempty"`
	Temporary bool                `cbor:"6,keyasint,omitempty"`
	Stats     *savedStats         `cbor:"7,keyasint,omitempty"`
	Body      *savedDeparted      `cbor:"8,keyasint,omitempty"`
	Walked    bool                `cbor:"9,keyasint,omitempty"`
}

// savedDeparted is someone who is no longer among the units.
type savedDeparted struct {
	At    ground.SavedPoint `cbor:"1,keyasint"`
	HP    float64           `cbor:"2,keyasint"`
	MaxHP float64           `cbor:"3,keyasint"`
	Role  combat.Role       `cbor:"4,keyasint,omitempty"`
	Final finalState        `cbor:"5,keyasint"`
}

type savedStats struct {
	Damage       float64       `cbor:"1,keyasint,omitempty"`
	Healing      float64       `cbor:"2,keyasint,omitempty"`
	Taken        float64       `cbor:"3,keyasint,omitempty"`
	Deaths       int           `cbor:"4,keyasint,omitempty"`
	LastAttacker string        `cbor:"5,keyasint,omitempty"`
	LastAbility  string        `cbor:"6,keyasint,omitempty"`
	Fighting     bool          `cbor:"7,keyasint,omitempty"`
	Pulled       time.Duration `cbor:"8,keyasint,omitempty"`
}

type savedScore struct {
	Outcome    string        `cbor:"1,keyasint,omitempty"`
	Decided    time.Duration `cbor:"2,keyasint,omitempty"`
	BossHealth string        `cbor:"3,keyasint,omitempty"`
	Goals      int           `cbor:"4,keyasint,omitempty"`
	Left       int           `cbor:"5,keyasint,omitempty"`
	Began      time.Duration `cbor:"6,keyasint,omitempty"`
	Begun      bool          `cbor:"7,keyasint,omitempty"`
	Deaths     int           `cbor:"8,keyasint,omitempty"`
	Kills      int           `cbor:"9,keyasint,omitempty"`
}

type savedEntry struct {
	At     time.Duration    `cbor:"1,keyasint"`
	Last   time.Duration    `cbor:"2,keyasint"`
	What   string           `cbor:"3,keyasint"`
	Detail string           `cbor:"4,keyasint,omitempty"`
	Major  bool             `cbor:"5,keyasint,omitempty"`
	Who    []savedKindCount `cbor:"6,keyasint,omitempty"`
}

type savedKindCount struct {
	Kind  string `cbor:"1,keyasint"`
	First string `cbor:"2,keyasint"`
	Count int    `cbor:"3,keyasint"`
}
