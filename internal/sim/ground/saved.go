package ground

import "github.com/instinct/instinct/internal/world/spatial"

// SavedPoint is a place in a save.
type SavedPoint [2]float64

// SavePoint returns a place for a save.
func SavePoint(p spatial.Point) SavedPoint { return SavedPoint{p.X, p.Y} }

// Point is the reverse of SavePoint.
func (p SavedPoint) Point() spatial.Point { return spatial.Point{X: p[0], Y: p[1]} }

// SavedWalker is a Walker's detour in a save.
type SavedWalker struct {
	From    SavedPoint   `cbor:"1,keyasint"`
	Goal    SavedPoint   `cbor:"2,keyasint"`
	Turns   []SavedPoint `cbor:"3,keyasint,omitempty"`
	Blocked bool         `cbor:"4,keyasint,omitempty"`
}

// Save returns the walker's plan, or nil if it has none.
func (w Walker) Save() *SavedWalker {
	d := w.Detour
	if d == nil {
		return nil
	}
	s := &SavedWalker{From: SavePoint(d.From), Goal: SavePoint(d.Goal), Blocked: d.Blocked}
	for _, turn := range d.Turns {
		s.Turns = append(s.Turns, SavePoint(turn))
	}
	return s
}

// Walker is the reverse of Walker.Save. s may be nil.
func (s *SavedWalker) Walker() Walker {
	if s == nil {
		return Walker{}
	}
	d := &Detour{From: s.From.Point(), Goal: s.Goal.Point(), Blocked: s.Blocked}
	for _, turn := range s.Turns {
		d.Turns = append(d.Turns, turn.Point())
	}
	return Walker{d}
}
