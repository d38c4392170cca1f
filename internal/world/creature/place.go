package creature

import (
	"reflect"

	"github.com/instinct/instinct/internal/lang/document"
	"github.com/instinct/instinct/internal/lang/shape"
)

// Place is somewhere, as a file writes it. Node is nil if it is left out.
type Place struct{ Node *document.Node }

// placeKeys are the keys of a place that is a map.
type placeKeys struct {
	Any       []*document.Node `json:"any" matches:"place" doc:"One of these places, by chance."`
	Of        Target           `json:"of" doc:"The place is beside this target."`
	DistanceM Amount           `json:"distance" unit:"m" min:"0" max:"10000" doc:"How far from it: a number, [low, high] or an expression."`
	TurnDeg   Amount           `json:"turn_deg" unit:"°" min:"-36000" max:"36000" doc:"In which direction, anticlockwise. 0 is straight on from the creature through the target or, for self, the way that it faces."`
}

// PlaceShape describes a place as far as a shape can. ReadPlace checks what is inside a list.
func PlaceShape() *shape.Shape {
	name := shape.Name(shape.Matches, "place")
	return &shape.Shape{Type: shape.OneOf, Options: []*shape.Shape{
		name, {Type: shape.List, Elem: &shape.Shape{Naming: name.Naming}}, shape.Of(reflect.TypeFor[placeKeys]()),
	}}
}

// Shape makes it a shape.Custom, with Set.
func (*Place) Shape(*shape.Range) *shape.Shape { return PlaceShape() }

// Set takes a value that fits the shape.
func (p *Place) Set(n *document.Node) { p.Node = n }

// Spot is a place that has been read. One of Name, Point, List and Of is set, unless it is at fault.
type Spot struct {
	Name  *document.Node // of one in places
	Point *[2]float64    // in metres from the creature's spawn
	List  []*Spot
	Any   bool // it is one of List, by chance

	Of                 *document.Node // a target
	DistanceM, TurnDeg Amount
}

// MaxPoints is the most points that one place stands for.
const MaxPoints = 1000

var pointShape = &shape.Shape{Type: shape.List, Length: 2, Elem: &shape.Shape{Type: shape.Number, Range: &shape.Range{Min: -1e9, Max: 1e9}}}

// ReadPlace decodes a place, and reports what is wrong with its form.
func ReadPlace(n *document.Node, report *document.Report) *Spot {
	checker := shape.Checker{Report: report}
	switch checked := checker.Check(n, PlaceShape(), "a place"); {
	case checked == nil:
	case n.Is(document.String):
		return &Spot{Name: n}
	case n.Is(document.Object):
		return readPlaceKeys(checked, len(checked.Members) == len(n.Members), report)
	case n.Index(0).Is(document.Number):
		if checker.Check(n, pointShape, "a point [x, y]") != nil {
			return &Spot{Point: &[2]float64{n.Items[0].Number, n.Items[1].Number}}
		}
	default:
		return readPlaceList(n, report)
	}
	return &Spot{}
}

func readPlaceKeys(n *document.Node, whole bool, report *document.Report) *Spot {
	var keys placeKeys
	shape.Decode(n, &keys, report)
	switch list := n.Get("any"); {
	case list != nil && len(n.Members) == 1:
		s := readPlaceList(list, report)
		s.Any = true
		return s
	case list == nil && keys.Of.Node != nil:
		return &Spot{Of: keys.Of.Node, DistanceM: keys.DistanceM, TurnDeg: keys.TurnDeg}
	case whole && len(n.Members) > 0:
		report.Error(n.Pos, "MissingField", "a place that is a map has either any alone, or of").Hint("write {any: [...]} or {of: current, distance: 5}")
	case whole:
		report.Error(n.Pos, "MissingField", "the place is empty").Hint("write [x, y], {any: [...]} or {of: current, distance: 5}")
	}
	return &Spot{}
}

func readPlaceList(n *document.Node, report *document.Report) *Spot {
	s := &Spot{}
	switch {
	case len(n.Items) == 0:
		report.Error(n.Pos, "WrongType", "a list of places cannot be empty").Hint("write [x, y] or [[x, y], ...]")
	case len(n.Items) > MaxPoints:
		report.Error(n.Pos, "LimitExceeded", "the list has %d places; the limit is %d", len(n.Items), MaxPoints)
	default:
		for _, item := range n.Items {
			s.List = append(s.List, ReadPlace(item, report))
		}
	}
	return s
}
