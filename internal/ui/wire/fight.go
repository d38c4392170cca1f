package wire

// PlayersSide is the side of the players and their friends.
const PlayersSide = "the players"

// Fight is what a fight puts on the map, besides its figures.
type Fight struct {
	Areas    []Area  `json:"areas,omitempty"`
	Sights   []Sight `json:"sights,omitempty"`
	Leads    []Lead  `json:"leads,omitempty"`
	Echoes   []Echo  `json:"echoes,omitempty"`
	BotsHeld bool    `json:"bots_held,omitempty"`
}

// Area is ground that a cast will hit, or a zone: a circle, or a part of one.
type Area struct {
	At           [2]float64 `json:"at"`
	Radius       float64    `json:"radius"`
	InnerRadius  float64    `json:"inner_radius,omitempty"` // makes it a ring
	ConeDeg      float64    `json:"cone_deg,omitempty"`     // makes it a wedge
	Width        float64    `json:"width,omitempty"`        // makes it a strip
	DirectionDeg float64    `json:"direction_deg"`
	Name         string     `json:"name"`
	LeftS        float64    `json:"left_s"` // until the cast lands, or the zone ends
	Harmful      bool       `json:"harmful"`
	Zone         bool       `json:"zone,omitempty"`
}

// Sight is the wedge that an agent sees, as far as walls let it.
type Sight struct {
	Agent        string    `json:"agent"`
	DirectionDeg float64   `json:"direction_deg"`
	ConeDeg      float64   `json:"cone_deg"`
	Reach        []float64 `json:"reach"` // along rays that are spread evenly over the wedge, anticlockwise
}

// Lead is a place that an agent means to look at.
type Lead struct {
	Agent string     `json:"agent"`
	At    [2]float64 `json:"at"`
}

// Echo is something that took no time, and stays on the map for a moment: a noise, which has a
// radius; a push or a teleport, which has a place that it came from; or an instant cast, which has an area.
type Echo struct {
	At     [2]float64  `json:"at"`
	Radius float64     `json:"radius,omitempty"`
	From   *[2]float64 `json:"from,omitempty"`
	Area   *Area       `json:"area,omitempty"`
	Faded  float64     `json:"faded"` // from 0, when it happens, to 1
}
