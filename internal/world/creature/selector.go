package creature

import (
	"math"
	"reflect"

	"github.com/instinct/instinct/internal/lang/document"
	"github.com/instinct/instinct/internal/lang/shape"
)

// TargetWords are the targets that every creature has.
var TargetWords = []string{"current", "self", "lowest_hp_ally", "random_enemy", "subject", "owner"}

// Sources are the sets from which a selector can pick.
var Sources = []string{"enemies", "allies", "group", "adds", "players", "creatures", "fallen"}

// Selector picks units. Its keys apply in this order.
type Selector struct {
	From    string         `json:"from" names:"selector" words:"enemies,allies,group,adds,players,creatures,fallen" default:"enemies" doc:"enemies, allies, group, adds, players, creatures, fallen, or another selector's name."`
	WithinM *float64       `json:"within" unit:"m" min:"0" max:"1e7" doc:"How near they must be. By default any distance or, for an ability, its range."`
	Where   *document.Node `json:"where" ref:"condition" doc:"A condition on each subject."`
	By      string         `json:"by" enum:"threat,nearest,farthest,lowest_hp,highest_hp,random" doc:"The order in which they are taken. By default threat for enemies, and else nearest."`
	Skip    int            `json:"skip" min:"0" max:"1000000" doc:"How many it passes over."`
	Count   Count          `json:"count" doc:"How many it takes, or all. By default 1."`
	Or      *document.Node `json:"or" names:"selector" doc:"The target to use if that leaves nobody."`
}

// Count is how many a selector takes: 0 if it is left out, and All for all.
type Count int

// All is the Count of a selector that takes everyone.
const All Count = math.MaxInt32

// Shape makes it a shape.Custom, with Set.
func (*Count) Shape(*shape.Range) *shape.Shape {
	return &shape.Shape{Type: shape.OneOf, Options: []*shape.Shape{
		{Type: shape.Integer, Range: &shape.Range{Min: 1, Max: 1e6}}, {Type: shape.Text, Enum: []string{"all"}},
	}}
}

// Set takes a value that fits the shape.
func (c *Count) Set(n *document.Node) {
	*c = Count(n.Number)
	if n.Is(document.String) {
		*c = All
	}
}

// Target is a word, the name of a selector, or a selector written in place. Node is nil if it is left out.
type Target struct{ Node *document.Node }

// TargetShape describes a Target.
func TargetShape() *shape.Shape {
	return &shape.Shape{Type: shape.OneOf, Options: []*shape.Shape{shape.Name(shape.Names, "selector", TargetWords...), shape.Of(reflect.TypeFor[Selector]())}}
}

// Shape makes it a shape.Custom, with Set.
func (*Target) Shape(*shape.Range) *shape.Shape { return TargetShape() }

// Set takes a value that fits the shape.
func (t *Target) Set(n *document.Node) { t.Node = n }

// ReadSelector decodes a selector that is written in place.
func ReadSelector(n *document.Node, report *document.Report) *Selector {
	s := &Selector{}
	if checked := (shape.Checker{Report: report}).Check(n, shape.Of(reflect.TypeFor[Selector]()), "the selector"); checked != nil {
		shape.Decode(checked, s, report)
	}
	return s
}
