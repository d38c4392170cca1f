package combat

import (
	"slices"
	"testing"
)

func TestLintLooksAtProgramsCreaturesAndRules(t *testing.T) {
	v := NewVocabulary()
	if findings := Lint(v, packOf(t, map[string]string{"imp": bestiary["imp"]})); len(findings) > 0 {
		t.Errorf("a sound pack has findings:\n%v", findings)
	}
	faulty := packOf(t, map[string]string{"imp": `{ai: {behavior_tree: melee_aggressive, ability_weights: {nip: 2}}}`},
		`{format: instinct/behavior, id: odd, kind: bt, vocabulary: combat, root: {act: {do: juggle}}}`,
		`{format: instinct/rules, taunt_hold_s: -1}`)
	var codes []string
	for _, f := range Lint(v, faulty) {
		codes = append(codes, f.Code)
	}
	if want := []string{"UnknownAction", "ValueOutOfRange", "UnknownAbility"}; !slices.Equal(codes, want) {
		t.Errorf("got %v, want %v", codes, want)
	}
}
