package page

import (
	"fmt"
	"hash/fnv"
	"iter"
	"math"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"github.com/instinct/instinct/internal/lang/program"
	"github.com/instinct/instinct/internal/tool/why"
	"github.com/instinct/instinct/internal/ui/wire"
)

// Brain is a brain, as the page shows it.
type Brain interface {
	why.Brain
	State() *program.Node
	Activity() *program.Node
	Board() iter.Seq2[string, program.Value]
}

// SetBrain fills in all that comes from a brain. tick is its latest, or nil. It returns the program that is shown.
func (s *Selected) SetBrain(brain Brain, tick *why.Tick, q wire.Query) *program.Program {
	s.HasBrain = true
	if n := brain.Activity(); n != nil && !tick.IsIdle() {
		s.Activity = n.Action.Name
	}
	if n := brain.State(); n != nil {
		s.State = n.Name
	}
	board := wire.Panel{Title: "Blackboard"}
	for key, value := range brain.Board() {
		board.Rows = append(board.Rows, wire.Row{Label: key, Value: value.String()})
	}
	if board.Rows != nil {
		s.Panels = append(s.Panels, board)
	}
	p := brain.Program()
	if tick != nil {
		p, s.ThoughtAt = tick.Program, new(float64(tick.At.Microseconds())/1e6)
		s.Why = new(tick.Summary())
		for _, n := range p.Nodes {
			s.Results = append(s.Results, tick.Result(n))
			if n.Key == q.Node {
				s.Why = new(tick.Explain(n))
			}
		}
	}
	if outline := outlineOf(p); outline.Token != q.Outline {
		s.Outline = outline
	}
	s.addArgs(p)
	return p
}

// addArgs notes the params for which a subtree has a value of its own.
func (s *Selected) addArgs(p *program.Program) {
	for _, n := range p.Nodes {
		for _, arg := range n.Doc.Get("args").Entries() {
			if passed, _ := program.ParamRef(arg.Value.Text); n.Kind != program.Subtree || passed == arg.Key {
				continue
			}
			if s.Overriders == nil {
				s.Overriders = map[string]string{}
			}
			s.Overriders[arg.Key] = fmt.Sprintf("args, within the subtree %s (%s:%d)", n.Target.ID, filepath.Base(arg.KeyPos.FileName()), arg.KeyPos.Line)
		}
	}
}

func outlineOf(p *program.Program) *wire.Outline {
	o, hash := &wire.Outline{Program: p.Source.ID, Kind: p.Source.Kind}, fnv.New64a()
	place := func(n *program.Node) *int {
		if n == nil {
			return nil
		}
		return &n.Index
	}
	for _, n := range p.Nodes {
		node := wire.Node{Key: n.Key, Parent: -1, Kind: string(n.Kind), Name: n.Name, Label: n.Label(), File: n.Pos.FileName(), Line: int(n.Pos.Line)}
		if n.Kind == program.Part {
			node.Label = "" // its name says it all
		} else if rest, repeats := strings.CutPrefix(node.Label+", ", n.Name+", "); repeats && n.Kind == program.RoutineRoot {
			node.Label = strings.TrimSuffix(rest, ", ")
		}
		if n.Parent != nil {
			node.Parent = n.Parent.Index
		}
		_, _ = fmt.Fprintln(hash, node)
		node.From, node.To = place(n.From), place(n.To)
		o.Nodes = append(o.Nodes, node)
	}
	for _, setting := range p.Params {
		param := wire.Param{Name: setting.Name, Value: setting.Value.Value(), Default: setting.Default.Value(), Unit: setting.Unit, Description: setting.Description}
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
