package wire

// Playback is the state of the studio's controls.
type Playback struct {
	Playing   bool    `json:"playing"`
	Speed     float64 `json:"speed"` // seconds of the world to one real second
	StepS     float64 `json:"dt_s"`
	DurationS float64 `json:"duration_s"` // playing pauses there, and may go on
	FurthestS float64 `json:"furthest_s"` // the latest time that has been played
	// SeekingS is the time that it is on its way to, while that takes more than a frame.
	SeekingS *float64 `json:"seeking_s,omitempty"`
	// Notice is the latest thing to tell: a breakpoint, a reload. NoticeID changes with it.
	Notice      string       `json:"notice,omitempty"`
	NoticeID    int          `json:"notice_id"`
	Breakpoints []Breakpoint `json:"breakpoints,omitempty"`
	Verbs       []Verb       `json:"verbs"`             // what a player can do in this world
	Edits       int          `json:"deeds"`             // how many changes an export would hold
	Outcome     string       `json:"outcome,omitempty"` // with the seed, once the run is decided or over
	Timeline    *Timeline    `json:"timeline,omitempty"`
}

// Verb is something that a player can do. It becomes a line of the script.
type Verb struct {
	Name  string `json:"name"`  // as in the script
	Title string `json:"title"` // on its button
	// PlaceKey is the script's key for a place that the user picks. Without one, the verb is done to the selected agent.
	PlaceKey string `json:"place_key,omitempty"`
	Field    *Field `json:"field,omitempty"`
}

// Field is a value that the user types for a verb. Verbs whose fields have one label share the input.
type Field struct {
	Key     string   `json:"-"` // in the script
	Label   string   `json:"label"`
	Default any      `json:"default"`           // a number or a text, which is also the field's type
	Choices []string `json:"choices,omitempty"` // texts to suggest
}

// Breakpoint pauses when a run of an agent's node begins, its state
// is entered, or its transition fires.
type Breakpoint struct {
	Agent string `json:"agent"`
	Node  string `json:"node"` // a key
}

// Timeline has the events worth a mark, in order of time, and at most a few hundred.
type Timeline struct {
	Token string `json:"token"`
	Marks []Mark `json:"marks"`
}

// Mark is an event.
type Mark struct {
	T     float64 `json:"t"`
	Agent string  `json:"agent"`
	Event string  `json:"event"` // its name: death, phase, evade, season, ...; dawn or dusk; or deed, for what the user did
	Text  string  `json:"text"`  // the rest of it, in words
	// On the timeline a mark stands for Count events of its kind that are close together, and Agents names some of those.
	Count  int      `json:"count,omitempty"`
	Agents []string `json:"agents,omitempty"`
}

// Command is something that the user does in the studio. The answer is 204, or
// an error status with the reason as plain text.
//
//	play, pause
//	step    ticks: 1, or -1 to go back
//	speed   value
//	seek    value: a time
//	break   agent, node: sets a breakpoint, or takes it away
//	param   agent, name, value; with no value, it takes the change back
//	hold    value: true holds the bots back, and false lets them go
//	join    to: adds a player; the answer is 200 with its id as plain text
//	act     agent: a player, name: a Verb; to or target, and value if it has a field
//
// GET api/export gives the scenario with all that the user did, as a download.
// GET api/diagram?agent=ID gives its program as SVG, in which the group of the
// node at place N has the id nN.
type Command struct {
	Do     string      `json:"do"`
	Agent  string      `json:"agent"`
	Node   string      `json:"node"`
	Name   string      `json:"name"`
	Target string      `json:"target"`
	To     *[2]float64 `json:"to"`
	Ticks  int         `json:"ticks"`
	Value  any         `json:"value"`
}
