// Package wire holds what the web page exchanges with the studio and the inspector. It imports
// nothing of ours and no net/http, so a world can describe itself without compiling a server.
//
// Lengths are in metres and times in seconds. Y points up.
package wire

// Query is what the page asks for, as URL parameters of these names.
type Query struct {
	Agent string // agent: the id of the selected one, or ""
	Node  string // node: the key of its selected node, or ""
	// The tokens of the parts that the page has already, as scene, roster,
	// outline and timeline. Such a part is left out while it stays the same.
	Scene, Roster, Outline, Timeline string
}

// Frame is one moment. The page package adds the selected agent.
type Frame struct {
	T        float64   `json:"t"` // the time of the latest tick
	Scene    *Scene    `json:"scene,omitempty"`
	Roster   *Roster   `json:"roster,omitempty"`
	Figures  Figures   `json:"figures"`
	Fight              // in a world that has fights
	Sky      *Sky      `json:"sky,omitempty"` // in a world that has one
	Chases   []Chase   `json:"chases,omitempty"`
	Playback *Playback `json:"playback,omitempty"` // absent in the inspector, which only watches
}

// Scene is what seldom changes.
type Scene struct {
	Token     string      `json:"token"`
	Title     string      `json:"title"`
	World     string      `json:"world"`            // its name, or "" in the inspector
	SizeM     *[2]float64 `json:"size_m,omitempty"` // centred on the origin; absent in the inspector
	Obstacles []Obstacle  `json:"obstacles,omitempty"`
	Resources []Resource  `json:"resources,omitempty"`
	// Findings are those of the files as they are now, also of those that the scenario does not use.
	Findings []Finding `json:"findings,omitempty"`
	Stale    bool      `json:"stale,omitempty"` // what plays is an older version, since this one cannot be played
}

// Obstacle has a radius or a size.
type Obstacle struct {
	At     [2]float64  `json:"at"`
	Radius float64     `json:"radius,omitempty"`
	Size   *[2]float64 `json:"size,omitempty"`
}

// Resource is a part of a habitat.
type Resource struct {
	At     [2]float64 `json:"at"`
	Kind   string     `json:"kind"` // food, water, shelter, perch or nest_site
	Tag    string     `json:"tag,omitempty"`
	Radius float64    `json:"radius,omitempty"`
}

// Finding is a lint finding, with its line of the file.
type Finding struct {
	Code     string `json:"code"`
	Severity string `json:"severity"` // error or warning
	File     string `json:"file"`
	Line     int    `json:"line"`
	Column   int    `json:"column"` // in characters, from 1
	Message  string `json:"message"`
	Source   string `json:"source,omitempty"`
}

// Badge puts a finding on a node. Both go by their places, in the Outline and in the Scene.
type Badge struct {
	Node    int `json:"node"`
	Finding int `json:"finding"`
}

// Roster says who the figures are, in the same order.
type Roster struct {
	Token string   `json:"token"`
	IDs   []string `json:"ids"`
	Kinds []string `json:"kinds"`
	Roles []string `json:"roles"` // creature, boss, bot or player; only a player can be played
	Sides []string `json:"sides"` // PlayersSide, a faction, or "" in a world without sides
}

// Figures has one item in each list for each agent.
type Figures struct {
	X     []float32 `json:"x"`
	Y     []float32 `json:"y"`
	HP    []int     `json:"hp"`    // percent, or -1 for one without hit points
	Flags []Flags   `json:"flags"` // a sum
}

// Flags say how a figure is drawn.
type Flags int

// The flags.
const (
	Dead     Flags = 1 << iota
	Hidden         // gone, or away for the season: not drawn
	Alarmed        // fighting or fleeing
	Evading        // on its way home
	Resting        // asleep or dormant
	Shielded       // invulnerable
	Stunned
	Rooted
	Silenced
	Feared
	Untargetable
)

// Sky is the time of day. Day lasts while the sun is above -6°.
type Sky struct {
	Clock        string  `json:"clock"` // "21 Jun 04:35"
	SunDeg       float64 `json:"sun_deg"`
	TemperatureC float64 `json:"temperature_c"`
	Rain         float64 `json:"rain"`   // from 0 to 1
	Season       string  `json:"season"` // spring, summer, autumn or winter
}

// Chase is a hunter and its quarry, by their places in the roster.
type Chase struct {
	Hunter  int  `json:"hunter"`
	Prey    int  `json:"prey"`
	Rushing bool `json:"rushing"` // and no longer stalking
}

// Details describes one agent, apart from its program.
type Details struct {
	ID       string       `json:"id"`
	Activity string       `json:"activity,omitempty"`
	State    string       `json:"state,omitempty"`
	Rings    []Ring       `json:"rings,omitempty"`
	Target   string       `json:"target,omitempty"` // an id
	Path     [][2]float64 `json:"path,omitempty"`   // the places ahead of it
	Panels   []Panel      `json:"panels,omitempty"`
	Log      []Mark       `json:"log,omitempty"`        // its latest events, the oldest first
	LogFromS float64      `json:"log_from_s,omitempty"` // if earlier events are not kept, the time at which the log begins
	// Overriders says, by the name of a param, what has the last word on it: "the season winter".
	Overriders map[string]string `json:"overriders,omitempty"`
}

// Ring is one of an agent's ranges.
type Ring struct {
	Name   string     `json:"name"`
	At     [2]float64 `json:"at"`
	Radius float64    `json:"radius"`
}

// Panel is a small table: needs, threat, cooldowns, phase, the blackboard.
type Panel struct {
	Title string `json:"title"`
	Rows  []Row  `json:"rows"`
}

// Row is a value, with a bar if it has a share.
type Row struct {
	Label  string   `json:"label"`
	Value  string   `json:"value"`
	Share  *float64 `json:"share,omitempty"`  // from 0 to 1
	Marked bool     `json:"marked,omitempty"` // the current target, or phase
}

// Outline is a program.
type Outline struct {
	Token   string  `json:"token"`
	Program string  `json:"program"`
	Kind    string  `json:"kind"`  // bt or fsm
	Nodes   []Node  `json:"nodes"` // parents first; a machine's children are its states, then its transitions
	Params  []Param `json:"params,omitempty"`
}

// Node is one node, state or transition. Nodes refer to each other by their place in the list.
type Node struct {
	Key    string `json:"key"`
	Parent int    `json:"parent"` // -1 for the root, and for a routine
	Kind   string `json:"kind"`   // as in the file, or machine, state, transition, routine or part
	Name   string `json:"name,omitempty"`
	Label  string `json:"label"`
	File   string `json:"file"`
	Line   int    `json:"line"`
	From   *int   `json:"from,omitempty"` // of a transition; absent for "*"
	To     *int   `json:"to,omitempty"`
}

// Param is a param with its value for the agent.
type Param struct {
	Name        string   `json:"name"`
	Value       any      `json:"value"`
	Default     any      `json:"default"`
	Unit        string   `json:"unit,omitempty"`
	Description string   `json:"description,omitempty"`
	Min         *float64 `json:"min,omitempty"`
	Max         *float64 `json:"max,omitempty"`
}
