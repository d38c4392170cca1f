package instinct_test

import (
	"strings"
	"testing"
)

func TestANilIsRefusedWhereItIsGiven(t *testing.T) {
	v, r := robotVocabulary(), newRobot(compile(t, tree("root: {wait_s: 1}")))
	for want, mistake := range map[string]func(){
		`"a" needs a function`:     func() { v.Number("a", nil) },
		`"b" needs a function`:     func() { v.BoolOf("b", nil) },
		`"c" needs a function`:     func() { v.Field("c", nil) },
		"OnState needs a function": func() { v.OnState(nil) },
		"Switch needs a program":   func() { r.brain.Switch(r, nil) },
	} {
		t.Run(want, func(t *testing.T) {
			defer func() {
				if got, _ := recover().(string); !strings.Contains(got, want) {
					t.Errorf("the panic is %q", got)
				}
			}()
			mistake()
		})
	}
}
