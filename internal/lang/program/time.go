package program

import (
	"math"
	"time"

	"github.com/instinct/instinct/internal/lang/document"
	"github.com/instinct/instinct/internal/lang/shape"
)

// MaxSeconds is the longest that a wait, a cooldown, a timeout or a dwell lasts.
const MaxSeconds = 86400

var (
	durationShape = &shape.Shape{Type: shape.Number, Range: &shape.Range{AboveMin: true, Max: MaxSeconds, Code: "DurationOutOfRange"}}
	// timeShape is a duration, [low, high] or an expression.
	timeShape = &shape.Shape{Type: shape.OneOf, Options: []*shape.Shape{
		durationShape,
		{Type: shape.List, Length: 2, Elem: &shape.Shape{Type: shape.Number, Range: &shape.Range{Max: MaxSeconds, Code: "DurationOutOfRange"}}},
		ExpressionShape,
	}}
)

// time reads the checked seconds of a wait, a cooldown or a timeout.
func (r *resolver) time(n *Node, value *document.Node) {
	if value.Kind == document.List {
		low, high := value.Items[0], value.Items[1]
		n.Amount, n.UpTo = r.constant(low), r.constant(high)
		if low.Number > high.Number || high.Number == 0 {
			r.report.Error(Builder{r: r}.Blame(value, low, high), "DurationOutOfRange", "%s is %s", n.Kind, value).
				Hint("write [low, high], with the lower first and the higher above 0")
		}
		return
	}
	n.Amount, _ = r.argument(value, Number)
	if fixed := n.Amount.Folded(); fixed.Op == OpConst && !durationShape.Range.Contains(fixed.Value.Number) {
		r.report.Error(n.Amount.Pos, "DurationOutOfRange", "%s is %s", n.Kind, fixed).Hint("it must be %s", durationShape.Range)
	}
}

// TimeVaries reports whether the node's time is drawn or worked out for each run.
func (n *Node) TimeVaries() bool {
	return n.Amount != nil && (n.UpTo != nil || n.Amount.Op != OpConst)
}

// Duration is the node's Amount as a time, and 0 if it has none. Of a range, it is the low end.
func (n *Node) Duration() time.Duration {
	if n.Amount == nil {
		return 0
	}
	return Seconds(n.Amount.Value.Number)
}

// Seconds rounds to whole microseconds, so that sums of steps are exact.
func Seconds(s float64) time.Duration {
	return time.Duration(math.Round(s*1e6)) * time.Microsecond
}
