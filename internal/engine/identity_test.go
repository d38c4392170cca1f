package engine_test

import (
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"math"
	"os"
	"reflect"
	"slices"
	"testing"
	"time"

	"github.com/instinct/instinct"
	"github.com/instinct/instinct/internal/bridge"
	"github.com/instinct/instinct/internal/engine"
	"github.com/instinct/instinct/internal/lang/document"
	typed "github.com/instinct/instinct/internal/lang/program"
	"github.com/instinct/instinct/internal/lang/shape"
	"github.com/instinct/instinct/internal/store/saved"
)

// everyNode returns a brain that has run testdata/every-node.yaml for two seconds.
func everyNode(t *testing.T) *instinct.Brain[int] {
	v := instinct.NewVocabulary[int]("plain")
	v.Number("hp", func(int) float64 { return 5 })
	v.Bool("hurt", func(int) bool { return false })
	v.Text("mood", func(int) string { return "calm" })
	v.BoolAt("near", func(int, float64) bool { return true })
	v.Action("blink", instinct.Action[int]{Tick: func(int, instinct.Call) instinct.Status { return instinct.Success }})
	v.Action("stare", instinct.Action[int]{
		Kind: instinct.Durative, Tick: func(int, instinct.Call) instinct.Status { return instinct.Running },
		Args: []instinct.Arg{{Name: "at", Default: 0}, {Name: "mood", Default: ""}, {Name: "hard", Default: false}},
	})
	bridge.Catalog(v).AddPredicate(typed.Predicate{
		Fields: []shape.Field{{Name: "month_in", Shape: &shape.Shape{Type: shape.List, Elem: typed.Number.Shape()}}},
		Lower: func(b typed.Builder, n *document.Node) *typed.Expr {
			months := n.Get("month_in").Items
			return b.Test(typed.OpIn, b.Read("hp"), b.Const(months[0]), b.Const(months[1]))
		},
	})
	pack, _ := instinct.Load(os.DirFS("testdata"))
	compiled, err := v.Compile(pack, "every-node")
	if err != nil {
		t.Fatal(err)
	}
	brain := compiled.NewBrain(1)
	for second := range 3 {
		brain.Tick(0, time.Duration(second)*time.Second)
	}
	return brain
}

// The file was written by the first release, from the brain that everyNode gives.
func TestAVersion1SaveKnowsEveryNodeByTheSameIdentity(t *testing.T) {
	data, err := os.ReadFile("testdata/every-node-v1.save")
	if err != nil {
		t.Fatal(err)
	}
	live := everyNode(t)
	if now := live.Save(2 * time.Second); !reflect.DeepEqual(identitiesIn(t, now), identitiesIn(t, data)) {
		t.Error("the identity of a node has changed, so it may lose its state when an old save is restored")
	}
	restored := live.Program().NewBrain(0)
	if err := restored.Restore(0, data, 2*time.Second); err != nil {
		t.Fatal(err)
	}
	got, want := bridge.Brain(restored).Save(&engine.Archive{}), bridge.Brain(live).Save(&engine.Archive{})
	if !reflect.DeepEqual(got, want) || len(want.Nodes) < 10 {
		t.Errorf("its running nodes, timers and marks are\n%+v, want\n%+v", got, want)
	}
}

func identitiesIn(t *testing.T, data []byte) any {
	var body struct {
		Archive engine.Archive `cbor:"2,keyasint"`
	}
	if err := (saved.Format{Name: "instinct/brain", Version: math.MaxInt}).Open(data, &body); err != nil {
		t.Fatal(err)
	}
	return body.Archive.Programs[0].Nodes
}

// The test above fails only once a label that identities use has been reworded.
// This one fails as soon as they use it.
func TestIdentitiesUseNoTextThatIsWrittenForPeople(t *testing.T) {
	wording := []string{"Label", "String", "Format", "FormatNumber", "Route", "Trigger", "Describe", "Traits"}
	for _, name := range []string{"identity.go", "fingerprint.go"} {
		files := token.NewFileSet()
		file, err := parser.ParseFile(files, name, nil, 0)
		if err != nil {
			t.Fatal(err)
		}
		for node := range ast.Preorder(file) {
			call, isCall := node.(*ast.CallExpr)
			if !isCall {
				continue
			}
			callee, isSelector := call.Fun.(*ast.SelectorExpr)
			if isSelector && (slices.Contains(wording, callee.Sel.Name) || types.ExprString(callee.X) == "fmt") {
				t.Errorf("%s calls %s, whose wording may change", files.Position(call.Pos()), types.ExprString(callee))
			}
		}
	}
}
