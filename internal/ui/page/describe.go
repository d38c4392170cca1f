package page

import (
	"fmt"
	"hash/fnv"
	"iter"
	"math"
	"slices"
	"strconv"

	"github.com/instinct/instinct/internal/lang/program"
	"github.com/instinct/instinct/internal/tool/why"
)

// Figure is one agent on the map.
type Figure struct {
	ID, Kind, Role string
	X, Y           float64
	HPPercent      float64 // -1 for none
	Flags          Flags
}

// SetFigures fills in the figures, and the roster unless the page has it.
func (f *Frame) SetFigures(figures iter.Seq[Figure], q Query) {
	roster, hash := Roster{IDs: []string{}, Kinds: []string{}, Roles: []string{}}, fnv.New64a()
	f.Figures = Figures{[]float32{}, []float32{}, []int{}, []Flags{}}
	for g := range figures {
		roster.IDs, roster.Kinds, roster.Roles = append(roster.IDs, g.ID), append(roster.Kinds, g.Kind), append(roster.Roles, g.Role)
		_, _ = hash.Write([]byte(g.ID + "\n" + g.Kind + "\n" + g.Role + "\n")) // it cannot fail
		all := &f.Figures
		all.X, all.Y = append(all.X, float32(Rounded(g.X))), append(all.Y, float32(Rounded(g.Y)))
		all.HP, all.Flags = append(all.HP, int(math.Ceil(g.HPPercent))), append(all.Flags, g.Flags)
	}
	if roster.Token = strconv.FormatUint(hash.Sum64(), 36); roster.Token != q.Roster {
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

// Mind is a brain, as the page shows it.
type Mind interface {
	why.Brain
	State() *program.Node
	Activity() *program.Node
	Board() iter.Seq2[string, program.Value]
}

// SetMind fills in all that comes from a brain. tick is its latest, or nil.
func (s *Selected) SetMind(mind Mind, tick *why.Tick, q Query) {
	s.HasBrain = true
	if n := mind.Activity(); n != nil {
		s.Activity = n.Action.Name
	}
	if n := mind.State(); n != nil {
		s.State = n.Name
	}
	board := Panel{Title: "Blackboard"}
	for key, value := range mind.Board() {
		board.Rows = append(board.Rows, Row{Label: key, Value: value.String()})
	}
	if board.Rows != nil {
		s.Panels = append(s.Panels, board)
	}
	p := mind.Program()
	if tick != nil {
		p, s.ThoughtAt = tick.Program, new(float64(tick.At.Microseconds())/1e6)
		asked := tick.Decisive()
		for _, n := range p.Nodes {
			if s.Results = append(s.Results, tick.Result(n)); n.Key == q.Node {
				asked = n
			}
		}
		s.Why = new(tick.Explain(asked))
	}
	if outline := outlineOf(p); outline.Token != q.Outline {
		s.Outline = outline
	}
}

func outlineOf(p *program.Program) *Outline {
	o, hash := &Outline{Program: p.Source.ID, Kind: p.Source.Kind}, fnv.New64a()
	place := func(n *program.Node) *int {
		if n == nil {
			return nil
		}
		return &n.Index
	}
	for _, n := range p.Nodes {
		node := Node{Key: n.Key, Parent: -1, Kind: string(n.Kind), Name: n.Name, Label: n.Label(), File: n.Pos.FileName(), Line: int(n.Pos.Line)}
		if n.Parent != nil {
			node.Parent = n.Parent.Index
		}
		_, _ = fmt.Fprintln(hash, node)
		node.From, node.To = place(n.From), place(n.To)
		o.Nodes = append(o.Nodes, node)
	}
	for _, setting := range p.Params {
		param := Param{Name: setting.Name, Value: setting.Value.Value(), Default: setting.Default.Value(), Unit: setting.Unit, Description: setting.Description}
		_, _ = fmt.Fprintln(hash, param, setting.Range)
		if r := setting.Range; r != nil {
			param.Min, param.Max = finite(r.Min), finite(r.Max)
		}
		if !slices.ContainsFunc([]any{param.Value, param.Default}, isInfinite) {
			o.Params = append(o.Params, param)
		}
	}
	o.Token = p.Source.ID + strconv.FormatUint(hash.Sum64(), 36)
	return o
}

func isInfinite(value any) bool {
	x, isNumber := value.(float64)
	return isNumber && math.IsInf(x, 0)
}

func finite(x float64) *float64 {
	if isInfinite(x) {
		return nil
	}
	return &x
}
