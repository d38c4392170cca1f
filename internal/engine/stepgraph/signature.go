package stepgraph

import (
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"io"

	"github.com/instinct/instinct/internal/lang/program"
)

// signatureVersion must rise whenever code that an earlier release generated would no longer do
// what the interpreter does. Such code then matches no program, and is not run.
const signatureVersion = 1

// Signature is a hash of all that generated code takes for granted: the main tree, its actions'
// kinds and defaults, and where its state lies. It leaves out names, places, and the values of params.
func Signature(l *Layout, params *Params) string {
	hash := sha256.New()
	index := func(n *program.Node) int {
		if n == nil {
			return None
		}
		return n.Index
	}
	_, _ = fmt.Fprintf(hash, "%d %d %d %q\n", signatureVersion, l.FirstMarkCell, index(l.Program.Initial), l.BoardKeys)
	for _, n := range l.Program.MainNodes() {
		slot := l.Slots[n.Index]
		_, _ = fmt.Fprintln(hash, n.Kind, index(n.Parent), slot.Bit, slot.Cells, slot.Mark, n.Memory, n.Forever, n.NoRepeat)
		_, _ = fmt.Fprintf(hash, "%q %d %d %v %q\n", n.BoardKey, index(n.From), index(n.To), n.Priority, n.After)
		exprs := []*program.Expr{n.Cond, n.Amount, n.UpTo, n.Score, n.Value}
		if n.Action != nil {
			_, _ = fmt.Fprintf(hash, "%q %d %q\n", n.Action.Name, n.Action.Kind, n.Action.Channel)
			for _, arg := range n.Action.Args {
				_, _ = fmt.Fprintf(hash, "%q %d %q\n", arg.Name, arg.Default.Type, arg.Default)
			}
			exprs = append(exprs, n.Action.Given...)
		}
		for _, e := range exprs {
			if e != nil {
				signExpr(hash, params.Fold(n, e))
			}
			_, _ = fmt.Fprintln(hash)
		}
	}
	return hex.EncodeToString(hash.Sum(nil)[:16])
}

func signExpr(w io.Writer, whole *program.Expr) {
	for e := range whole.All() {
		_, _ = fmt.Fprintf(w, "%d %d %d %d %v %v %q %q ", e.Op, e.Type, len(e.Args), e.Value.Type, e.Value.Bool, e.Value.Number, e.Value.Text, e.Key)
		if e.Sensor != nil {
			_, _ = fmt.Fprintf(w, "%q ", e.Sensor.Name)
		}
	}
}
