package wildlife

import (
	"fmt"
	"math"

	"github.com/instinct/instinct/internal/lang/document"
	"github.com/instinct/instinct/internal/lang/program"
	"github.com/instinct/instinct/internal/lang/shape"
)

// addPredicates adds the object forms of condition. Each is a way of writing a
// test of the sensors, with limits of its own on the values.
func addPredicates(catalog *program.Catalog) {
	for _, p := range []program.Predicate{
		needPredicate(),
		withinPredicate("threat", "threat"),
		withinPredicate("water", "water"),
		withinPredicate("shelter", "shelter"),
		withinPredicate("perch", "perch"),
		withinPredicate("nest_site", "nest site"),
		withinPredicate("player", "player"),
		withinPredicate("prey", "prey in sight"),
		foodPredicate(),
		conspecificsPredicate(),
		equalsPredicate("is_day", program.Bool, "true holds while the sun is above -6°, false while it is not."),
		equalsPredicate("player_touch", program.Bool, "true holds while a player touches the animal, false while none does."),
		equalsPredicate("player_offer", program.Text, "Holds while a player offers the animal this item."),
		betweenPredicate("sun_elevation_between_deg", "sun_elevation_deg", "the sun's elevation", "°", 90, "SunElevation"),
		betweenPredicate("temperature_between_c", "temperature_c", "the temperature", "°C", 60, "Temperature"),
		monthPredicate(),
	} {
		catalog.AddPredicate(p)
	}
}

func boundedShape(of shape.Type, lo, hi float64, code string) *shape.Shape {
	return &shape.Shape{Type: of, Range: &shape.Range{Min: lo, Max: hi, Code: code}}
}

func distanceField(name, doc string) shape.Field {
	limits := &shape.Range{AboveMin: true, Max: 1000, Code: "WithinMOutOfRange"}
	return shape.Field{Name: name, Doc: doc, Unit: "m", Required: true, Shape: &shape.Shape{Type: shape.Number, Range: limits}}
}

func needPredicate() program.Predicate {
	bound := boundedShape(shape.Number, 0, 1, "NeedBoundOutOfRange")
	needs := &shape.Shape{Type: shape.Text, Enum: needNames[:]}
	return program.Predicate{
		Fields: []shape.Field{
			{Name: "need", Doc: "Holds when this need, from 0 to a most urgent 1, lies strictly within the given bounds.", Required: true, Shape: needs},
			{Name: "gt", Doc: "The need is above this.", Shape: bound},
			{Name: "lt", Doc: "The need is below this.", Shape: bound},
		},
		Lower: func(b program.Builder, n *document.Node) *program.Expr {
			return b.Test(program.OpAll, b.Bounds(n, func(program.Type) *program.Expr { return b.Read("need." + n.GetText("need")) })...)
		},
	}
}

func withinPredicate(name, what string) program.Predicate {
	key := name + "_within_m"
	return program.Predicate{
		Fields: []shape.Field{distanceField(key, "Holds when the nearest "+what+" is at most this far away.")},
		Lower: func(b program.Builder, n *document.Node) *program.Expr {
			return b.Test(program.OpLe, b.Read(name+"_m"), b.Const(n.Get(key)))
		},
	}
}

func foodPredicate() program.Predicate {
	return program.Predicate{
		Fields: []shape.Field{
			distanceField("food_within_m", "Holds when the nearest food with the tag is at most this far away."),
			{Name: "tag", Doc: "The food's tag, as in the species' habitat.resources.", Required: true, Shape: program.Text.Shape()},
		},
		Lower: func(b program.Builder, n *document.Node) *program.Expr {
			return b.Test(program.OpLe, b.Read("food_m", b.Const(n.Get("tag"))), b.Const(n.Get("food_within_m")))
		},
	}
}

func conspecificsPredicate() program.Predicate {
	return program.Predicate{
		Fields: []shape.Field{
			distanceField("conspecifics_within_m", "Holds when at least gte others of the species are at most this far away."),
			{Name: "gte", Doc: "How many others it takes.", Required: true, Shape: boundedShape(shape.Integer, 1, math.Inf(1), "ConspecificsGteInvalid")},
		},
		Lower: func(b program.Builder, n *document.Node) *program.Expr {
			return b.Test(program.OpGe, b.Read("conspecifics_within", b.Const(n.Get("conspecifics_within_m"))), b.Const(n.Get("gte")))
		},
	}
}

func equalsPredicate(sensor string, of program.Type, doc string) program.Predicate {
	return program.Predicate{
		Fields: []shape.Field{{Name: sensor, Doc: doc, Required: true, Shape: of.Shape()}},
		Lower: func(b program.Builder, n *document.Node) *program.Expr {
			return b.Test(program.OpEq, b.Read(sensor), b.Const(n.Get(sensor)))
		},
	}
}

// betweenPredicate has ends from -limit to limit, and findings whose codes
// start with code.
func betweenPredicate(key, sensor, what, unit string, limit float64, code string) program.Predicate {
	ends := &shape.Shape{Type: shape.List, Length: 2, Elem: boundedShape(shape.Number, -limit, limit, code+"OutOfRange")}
	return program.Predicate{
		Fields: []shape.Field{{Name: key, Doc: "Holds when " + what + " lies in [low, high], ends included.", Unit: unit, Required: true, Shape: ends}},
		Lower: func(b program.Builder, n *document.Node) *program.Expr {
			lo, hi := n.Get(key).Index(0), n.Get(key).Index(1)
			if lo.Number > hi.Number {
				return b.Fail(b.Blame(lo, hi), code+"Order", fmt.Sprintf("%s goes from %s down to %s", key, lo, hi), "put the lower end first")
			}
			return b.Test(program.OpAll, b.Test(program.OpGe, b.Read(sensor), b.Const(lo)), b.Test(program.OpLe, b.Read(sensor), b.Const(hi)))
		},
	}
}

func monthPredicate() program.Predicate {
	months := &shape.Shape{Type: shape.List, Elem: boundedShape(shape.Integer, 1, 12, "MonthInOutOfRange")}
	return program.Predicate{
		Fields: []shape.Field{{Name: "month_in", Doc: "Holds in these months; January is 1.", Required: true, Shape: months}},
		Lower: func(b program.Builder, n *document.Node) *program.Expr {
			args := []*program.Expr{b.Read("month")}
			for _, month := range n.Get("month_in").Items {
				args = append(args, b.Const(month))
			}
			return b.Test(program.OpIn, args...)
		},
	}
}
