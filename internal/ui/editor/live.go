package editor

import (
	"math"
	"slices"
	"strings"

	"github.com/instinct/instinct/internal/lang/document"
	"github.com/instinct/instinct/internal/lang/pack"
	"github.com/instinct/instinct/internal/lang/program"
	"github.com/instinct/instinct/internal/lang/syntax"
	"github.com/instinct/instinct/internal/sim"
	"github.com/instinct/instinct/internal/sim/worlds"
	"github.com/instinct/instinct/internal/tool/lsp"
)

// typing is a text that is being typed for a place in a file.
type typing struct {
	File  string `json:"file"`
	Path  path   `json:"path"`
	IsKey bool   `json:"is_key"` // it is a new key of the map at Path
	Text  string `json:"text"`
	Agent string `json:"agent"` // whose values are shown
}

func (d *documents) complete(t typing) ([]lsp.Choice, error) {
	file, err := d.file(t.File)
	if err != nil || file.Root == nil {
		return nil, err
	}
	return lsp.CompleteField(d.pack, t.Text, func(text string) *pack.File {
		at, value := t.Path, node(text)
		if t.IsKey {
			at, value = at.then(text), node(0)
		}
		marked := *file
		marked.Root = with(shown(d.pack, file), at, value)
		return &marked
	}), nil
}

// with returns a tree in which a path has a value. It makes whatever is missing on the way.
func with(n *document.Node, at path, value *document.Node) *document.Node {
	if len(at) == 0 {
		return value
	}
	changed := with(at[:1].in(n), at[1:], value)
	if key, isKey := at[0].(string); isKey {
		return n.With(key, changed)
	}
	items := slices.Clone(n.Each())
	if index := at[0].(int); n.Index(index) != nil {
		items[index] = changed
	} else {
		items = append(items, changed)
	}
	return list(items...)
}

// agentsOf lists some of the agents that are of a record or run a part of a program, or else of everyone.
func agentsOf(run *sim.Run, file *pack.File, everyone bool) []string {
	const most = 100
	ids, runsIt := []string{}, map[*program.Program]bool{}
	isRecord, name := worlds.RecordKindOf(file.Format) != nil, idOf(file)
	for _, a := range run.Agents() {
		p := a.Program()
		if _, known := runsIt[p]; !known {
			runsIt[p] = slices.ContainsFunc(p.Nodes, func(n *program.Node) bool { return n.Pos.FileName() == file.Shown })
		}
		if id, kind := a.Identity(); len(ids) < most && (everyone || runsIt[p] || isRecord && kind == name) {
			ids = append(ids, id)
		}
	}
	return ids
}

// spawnOf is the place of a scenario's first spawn of a record, or nil.
func spawnOf(scenario *document.Node, file *pack.File) *[2]float64 {
	kind := worlds.RecordKindOf(file.Format)
	for _, spawn := range scenario.Get("spawns").Each() {
		if kind == nil || spawn.GetText(kind.Noun()) != idOf(file) {
			continue
		}
		var place [2]float64
		for i, number := range spawn.Get("at").Each() {
			place[i] = number.Number // the run has checked that they are two
		}
		return &place
	}
	return nil
}

// reading is the value that a name in an expression has now.
type reading struct {
	Name  string `json:"name"`
	Value string `json:"value"`
}

// readings gives the values of the names in an expression, for an agent.
func readings(a *sim.Agent, expression string) []reading {
	found := []reading{}
	if a == nil || len(expression) > program.MaxExpressionBytes {
		return found
	}
	for n := range syntax.Parse(expression).Root.All() {
		if name, value := valueOf(a, n); n.Kind == syntax.Name && value.Type != program.None {
			if r := (reading{name, spell(value)}); !slices.Contains(found, r) {
				found = append(found, r)
			}
		}
	}
	return found
}

// valueOf reads a literal or a name. The value has the type None if that cannot be done.
func valueOf(a *sim.Agent, n *syntax.Node) (name string, value program.Value) {
	switch {
	case n.Kind == syntax.Number:
		return "", program.ValueOfGo(n.Number)
	case n.Kind == syntax.Text:
		return "", program.ValueOfGo(n.Text)
	case n.Kind != syntax.Name:
		return "", value
	}
	if key, onBoard := strings.CutPrefix(n.Text, "bb."); onBoard {
		return n.Text, a.Get(key)
	}
	if param, isSelf := strings.CutPrefix(n.Text, "self."); isSelf && a.Program().Param(param) != nil {
		return n.Text, program.ValueOf(a.Program().Param(param))
	}
	sensor := a.Program().Catalog.Sensor(n.Text)
	body, senses := a.Body.(sim.Senser)
	var arg program.Value
	if len(n.Args) == 1 {
		_, arg = valueOf(a, n.Args[0])
	}
	if sensor == nil || !senses || arg.Type != sensor.Arg {
		return "", value
	}
	return factName(sensor, arg), body.Sense(sensor, arg)
}

// factName writes a sensor with its argument, as an expression or a scripted test does.
func factName(sensor *program.Sensor, arg program.Value) string {
	switch arg.Type {
	case program.Number:
		return sensor.Name + "(" + document.FormatNumber(arg.Number) + ")"
	case program.Text:
		return sensor.Name + "('" + arg.Text + "')"
	default:
		return sensor.Name
	}
}

func spell(value program.Value) string {
	if math.IsInf(value.Number, 1) {
		return "infinite"
	}
	value.Number = math.Round(value.Number*1000) / 1000
	return value.String()
}
