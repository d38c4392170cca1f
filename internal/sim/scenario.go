package sim

import (
	"time"

	"github.com/instinct/instinct/internal/lang/document"
	"github.com/instinct/instinct/internal/lang/shape"
	"github.com/instinct/instinct/internal/sim/expect"
	"github.com/instinct/instinct/internal/world/spatial"
)

// Scenario holds the keys that all worlds share. A world embeds it in a struct with its own keys and
// with the lists spawns, players and script, whose items embed Spawn, Player and Command.
type Scenario struct {
	shape.Header
	World       string         `json:"world" required:"true" doc:"The world whose rules apply."`
	Name        string         `json:"name" doc:"A title, for people."`
	Description string         `json:"description" doc:"What the scenario shows, for people."`
	Seed        int64          `json:"seed" default:"1" min:"0" max:"9007199254740991" doc:"The same seed gives the same run."`
	DurationS   float64        `json:"duration_s" required:"true" unit:"s" min:"0.001" max:"315576000" doc:"How much time to play."`
	StepS       *float64       `json:"dt_s" unit:"s" min:"0.001" max:"3600" doc:"The time from one tick to the next. Each world has its own default."`
	SizeM       [2]float64     `json:"size_m" default:"[1000, 1000]" unit:"m" above:"0" max:"10000000" doc:"Width and height of the stage, centred on the origin."`
	Obstacles   []Obstacle     `json:"obstacles" doc:"Circles and boxes that block sight and walking."`
	Doze        *Doze          `json:"doze" doc:"Lets creatures that are far from every player think less often."`
	Tuning      []Tuning       `json:"tuning" doc:"Changes of params in the course of the run."`
	Set         map[string]any `json:"set" doc:"Values of species or creatures for this scenario alone, by their paths as for --set."`
	Expect      []expect.Claim `json:"expect" doc:"Claims about the run, which make the scenario a test."`
}

// Doze is the key doze.
type Doze struct {
	BeyondM float64 `json:"beyond_m" required:"true" unit:"m" min:"0" max:"10000000" doc:"How far from the nearest player a creature must be to doze."`
	EveryS  float64 `json:"every_s" required:"true" unit:"s" min:"0" max:"86400" doc:"The time between the turns of one that dozes. With 0, none does."`
}

// Dozing returns the key doze as the worlds' libraries take it. Both are 0 without it.
func (s *Scenario) Dozing() (beyondM float64, every time.Duration) {
	if s.Doze == nil {
		return 0, 0
	}
	return s.Doze.BeyondM, Seconds(s.Doze.EveryS)
}

// XY is a place as files write it: [x, y] in metres.
type XY [2]float64

// Point returns the place for geometry.
func (p XY) Point() spatial.Point { return spatial.Point{X: p[0], Y: p[1]} }

// Obstacle is an item of obstacles.
type Obstacle struct {
	At      XY          `json:"at" required:"true" unit:"m" min:"-1e9" max:"1e9" doc:"Its centre."`
	RadiusM *float64    `json:"radius" unit:"m" above:"0" max:"10000000" doc:"Makes it a circle."`
	SizeM   *[2]float64 `json:"size" unit:"m" above:"0" max:"10000000" doc:"Makes it a box of this width and height."`
}

// Spawn is what all worlds' spawns share. A world adds the key that says what is spawned.
type Spawn struct {
	ID      string         `json:"id" declares:"agent" doc:"The agent's id; several get ID-1, ID-2 and so on. By default, the name of what is spawned."`
	At      *XY            `json:"at" unit:"m" min:"-1e9" max:"1e9" doc:"Where they start."`
	Count   *int           `json:"count" min:"0" doc:"How many; one by default."`
	RadiusM *float64       `json:"radius" unit:"m" min:"0" max:"10000000" doc:"They are scattered up to this far from at."`
	Params  *document.Node `json:"params" ref:"params" doc:"Values for the program's params, for these agents only."`
}

// Player is what all worlds' players share.
type Player struct {
	ID    string  `json:"id" declares:"agent" required:"true" doc:"The name by which the script and the events know this player."`
	At    XY      `json:"at" required:"true" unit:"m" min:"-1e9" max:"1e9" doc:"Where the player starts."`
	JoinS float64 `json:"join_s" unit:"s" min:"0" max:"315576000" doc:"When the player comes on the stage. Until then the run is as it would be without them."`
}

// Command is what all worlds' script lines share. A world adds the keys of its own verbs.
type Command struct {
	AtS     float64  `json:"at_s" required:"true" unit:"s" min:"0" max:"315576000" doc:"It is carried out at the start of the first tick at or after this time."`
	Do      string   `json:"do" required:"true" doc:"The verb: teleport, move, leave, or one of the world's own."`
	By      string   `json:"by" names:"agent" required:"true" doc:"The id of the player who does it."`
	To      *XY      `json:"to" unit:"m" min:"-1e9" max:"1e9" doc:"For teleport and move: where to."`
	SpeedMS *float64 `json:"speed" unit:"m/s" above:"0" doc:"For move: how fast; 1.4 by default."`
}

// Tuning is an item of tuning.
type Tuning struct {
	AtS    float64        `json:"at_s" required:"true" unit:"s" min:"0" max:"315576000" doc:"It holds from the first tick at or after this time."`
	Target string         `json:"target" names:"agent" required:"true" doc:"The id of a spawn, for all of its agents, or of a bot."`
	Params *document.Node `json:"params" ref:"params" doc:"Values for the program's params, over those that the target has by then."`
	Reset  []string       `json:"reset" doc:"Params that go back to the values that they had at the start."`
}
