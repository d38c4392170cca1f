package savedfields

import (
	"fmt"
	"maps"
	"strings"
	"testing"
)

type body struct{ HP, Shield float64 }

type unit struct {
	body
	Name    string
	Cast    *struct{ Target, Ends int }
	Scratch []int
	_       [8]byte
}

type savedUnit struct {
	Hp     float64
	NAME   string
	Cast   struct{ Ends int }
	Fights []*struct{ Target int }
	Extras map[string]struct{ Shield float64 }
}

type recorder []string

func (*recorder) Helper() {}

func (r *recorder) Errorf(format string, args ...any) { *r = append(*r, fmt.Sprintf(format, args...)) }

func TestCheck(t *testing.T) {
	sound := Fields{"Shield": Saved("Extras.Shield"), "Cast.Target": Saved("Fights.Target"), "Scratch": Transient("it is empty between steps")}
	for name, c := range map[string]struct {
		without string
		with    Fields
		want    string
	}{
		"all accounted for":           {},
		"a forgotten field":           {without: "Scratch", want: "unit.Scratch is neither saved"},
		"a forgotten embedded field":  {without: "Shield", want: "unit.Shield is neither saved"},
		"a forgotten part":            {without: "Cast.Target", with: Fields{"Cast.Ends": Saved("Cast.Ends")}, want: "unit.Cast.Target is neither saved"},
		"a field that is gone":        {with: Fields{"Mana": Transient("unused")}, want: "Mana is declared, but"},
		"a path that the form lacks":  {with: Fields{"Shield": Saved("Hp", "Extras.Ward")}, want: "saved as Extras.Ward, but"},
		"a path through a number":     {with: Fields{"Shield": Saved("Hp.Shield")}, want: "saved as Hp.Shield, but"},
		"transient without a reason":  {with: Fields{"Scratch": Transient(" ")}, want: "without a reason"},
		"an embedded struct as whole": {without: "Shield", with: Fields{"body": Saved("Extras")}},
	} {
		fields := maps.Clone(sound)
		delete(fields, c.without)
		maps.Copy(fields, c.with)
		var got recorder
		Check[unit, savedUnit](&got, fields)
		if c.want == "" && len(got) > 0 || c.want != "" && (len(got) != 1 || !strings.Contains(got[0], c.want)) {
			t.Errorf("%s: got %q, want %q", name, got, c.want)
		}
	}
}
