package wire

import (
	"hash/fnv"
	"iter"
	"math"
	"strconv"
)

// Figure is one agent on the map.
type Figure struct {
	ID, Kind, Role string
	Side           string
	X, Y           float64
	HPPercent      float64 // -1 for none
	Flags          Flags
}

// SetFigures fills in the figures, and the roster unless the page has it.
func (f *Frame) SetFigures(figures iter.Seq[Figure], q Query) {
	roster, hash := Roster{IDs: []string{}, Kinds: []string{}, Roles: []string{}, Sides: []string{}}, fnv.New64a()
	f.Figures = Figures{[]float32{}, []float32{}, []int{}, []Flags{}}
	for g := range figures {
		roster.IDs, roster.Kinds, roster.Roles = append(roster.IDs, g.ID), append(roster.Kinds, g.Kind), append(roster.Roles, g.Role)
		roster.Sides = append(roster.Sides, g.Side)
		_, _ = hash.Write([]byte(g.ID + "\n" + g.Kind + "\n" + g.Role + "\n" + g.Side + "\n")) // it cannot fail
		all := &f.Figures
		all.X, all.Y = append(all.X, float32(Rounded(g.X))), append(all.Y, float32(Rounded(g.Y)))
		all.HP, all.Flags = append(all.HP, int(math.Ceil(g.HPPercent))), append(all.Flags, g.Flags)
	}
	roster.Token = strconv.FormatUint(hash.Sum64(), 36)
	if roster.Token != q.Roster {
		f.Roster = &roster
	}
}

// Rounded returns a number to two decimals, and one that JSON can hold.
func Rounded(x float64) float64 {
	if math.IsNaN(x) {
		return 0
	}
	return math.Round(min(max(x, -1e15), 1e15)*100) / 100
}

// Number writes a number for a panel.
func Number(x float64) string { return strconv.FormatFloat(Rounded(x), 'f', -1, 64) }

// Bar is a row with a bar that is part of a whole.
func Bar(label, value string, part, whole float64) Row {
	return Row{Label: label, Value: value, Share: new(min(max(Rounded(part/whole), 0), 1))}
}
