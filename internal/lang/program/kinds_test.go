package program

import (
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"slices"
	"strconv"
	"strings"
	"testing"
)

func TestTheTableHasEachKindOnce(t *testing.T) {
	file, err := parser.ParseFile(token.NewFileSet(), "kinds.go", nil, 0)
	if err != nil {
		t.Fatal(err)
	}
	var declared []string
	for node := range ast.Preorder(file) {
		if spec, ok := node.(*ast.ValueSpec); ok && spec.Type != nil && types.ExprString(spec.Type) == "Kind" {
			name, _ := strconv.Unquote(types.ExprString(spec.Values[0]))
			declared = append(declared, name)
		}
	}
	listed := names(kinds, func(traits Traits) string { return string(traits.Kind) })
	slices.Sort(declared)
	slices.Sort(listed)
	if !slices.Equal(listed, declared) {
		t.Errorf("the table has %v, but the kinds are %v", listed, declared)
	}
}

func TestTraitsFitTogether(t *testing.T) {
	for _, k := range kinds {
		switch {
		case k.Family == "":
			t.Errorf("%s has no family", k.Kind)
		case k.Stateless && (k.Writes || k.TracksRun || k.MarksChildren || len(k.Cells) > 0):
			t.Errorf("%s is stateless, but keeps or changes something", k.Kind)
		case (k.Family == Choice) != (k.ChosenBecause != ""):
			t.Errorf("%s must say why a child is chosen if, and only if, it is a choice", k.Kind)
		case slices.Contains(k.Cells, CountCell) && slices.Contains(k.Cells, TimeCell):
			t.Errorf("%s has a count and a time, which a save keeps in the same field", k.Kind)
		case slices.ContainsFunc(k.Cells, func(cell Cell) bool { return int(cell) >= CellTypes }):
			t.Errorf("%s has a type of cell that CellTypes does not count", k.Kind)
		}
	}
}

func TestAnUnknownKindIsNotTakenForAnother(t *testing.T) {
	defer func() {
		if message, _ := recover().(string); !strings.Contains(message, "the kind teleport") {
			t.Errorf("the panic should name the kind, but is %q", message)
		}
	}()
	(&Node{Kind: "teleport"}).OnlyConditions()
}
