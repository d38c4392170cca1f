package instinct_test

import (
	"fmt"
	"go/types"
	"strings"
	"testing"

	"golang.org/x/tools/go/packages"

	"github.com/instinct/instinct/internal/testing/promise"
)

func TestTheGoAPIIsKept(t *testing.T) {
	loaded, err := packages.Load(&packages.Config{Mode: packages.NeedTypes}, ".", "./combat", "./wildlife", "./inspect", "./gensupport")
	if err != nil || packages.PrintErrors(loaded) > 0 {
		t.Fatal("cannot load the packages:", err)
	}
	var lines []string
	for _, p := range loaded {
		for _, name := range p.Types.Scope().Names() {
			if o := p.Types.Scope().Lookup(name); o.Exported() {
				lines = append(lines, describe(p.Types.Name()+"."+name, o)...)
			}
		}
	}
	promise.Keep(t, "api/go.txt", lines)
}

// describe gives a line for an exported name, and one for each of its fields and methods.
func describe(name string, o types.Object) []string {
	text := func(t types.Type) string { return types.TypeString(t, (*types.Package).Name) }
	switch o := o.(type) {
	case *types.Const:
		return []string{fmt.Sprintf("%s %s = %s", name, text(o.Type()), o.Val())}
	case *types.TypeName:
		lines, named := []string{name}, o.Type().(*types.Named)
		for m := range named.Methods() {
			if m.Exported() {
				lines = append(lines, name+"."+m.Name()+strings.TrimPrefix(text(m.Type()), "func"))
			}
		}
		if s, ok := named.Underlying().(*types.Struct); ok {
			for f := range s.Fields() {
				if f.Exported() {
					lines = append(lines, name+"."+f.Name()+" "+text(f.Type()))
				}
			}
		}
		return lines
	}
	return []string{name + strings.TrimPrefix(text(o.Type()), "func")}
}
