package wildlife

import (
	"reflect"
	"strings"
	"testing"

	"github.com/instinct/instinct"
)

const switches = "\nparams: {on: false, odds: 0, mode: calm}"

// switchedOff gives trees in which a condition and its action can never come into
// play, each for another reason, and that otherwise follow a tree.
func switchedOff(condition, action, otherwise string) (roots []string) {
	test, act := "{cond: "+condition+"}", "{act: {do: "+action+"}}"
	branches := []string{`{random_selector: [{weight: "${odds}", child: {sequence: [` + test + ", " + act + "]}}]}"}
	for _, off := range []string{
		"self.on", "'self.on == true'", "'false != self.on'", "'self.odds > 0'", `"self.mode == 'wild'"`, `{chance: "${odds}"}`,
		"'need.fear < self.odds'", "{not: {any: [is_day, '!self.on']}}",
	} {
		branches = append(branches,
			"{sequence: [{cond: "+off+"}, "+test+", "+act+"]}",
			"{sequence: ["+test+", {cond: "+off+"}, "+act+"]}",
			"{sequence: [{cond: {all: ["+condition+", "+off+"]}}, "+act+"]}")
	}
	for _, branch := range branches {
		roots = append(roots, "{selector: ["+branch+", "+otherwise+"]}"+switches)
	}
	return roots
}

func TestABranchThatIsOffChangesNoHabit(t *testing.T) {
	f := newFixture(t)
	f.vocabulary.Action("own", action{Kind: instinct.Durative, Tick: (*Animal).idle})
	rest := when("'need.energy > 0.9'", "sing", idles)
	want := f.species("", rest).inOrder[0].habits
	for condition, action := range map[string]string{
		"'threat_m > 100'": "wander", "'threat_m < player_m'": "flee", "'need.thirst > 0.5'": "drink_nearest",
		"{food_within_m: 3, tag: graze}": "eat_nearest, tag: graze", "is_day": "rest", "'nest_site_m < 9'": "build_nest",
		"'conspecifics_within(5) < 1'": "follow_flock", "'need.warmth > 0.5'": "own",
	} {
		if got := f.species("", when(condition, action, rest)).inOrder[0].habits; reflect.DeepEqual(got, want) {
			t.Errorf("%s changes no habit even when it is on", action)
		}
		for _, root := range switchedOff(condition, action, rest) {
			if got := f.species("", root).inOrder[0].habits; !reflect.DeepEqual(got, want) {
				t.Errorf("%s\nhas the habits %+v\nwant %+v", root, got, want)
			}
		}
	}
}

func TestAFarPlayerFrightensNobodyThroughABranchThatIsOff(t *testing.T) {
	f := newFixture(t)
	for _, root := range switchedOff("'threat_m > 100'", "wander", when("'need.fear > 0.5'", "flee", when("'threat_m < 5'", "flee", idles))) {
		f.animal("", root)
	}
	f.AddPlayer(Position{X: 40})
	f.run(120)
	f.wantWithin("flights", float64(f.count(ActionEvent, "flee")), 0, 0)
	f.wantWithin("idlers", float64(f.count(ActionEvent, "idle")), float64(len(f.animals)), float64(len(f.animals)))
}

func TestThirstRisesOnlyWhileTheProgramCanDrink(t *testing.T) {
	f := newFixture(t)
	root := when("'self.on == true && need.thirst > 0.9'", "drink_nearest", idles) + switches
	dry := f.animal("", root)
	summerDrinker := f.animal("seasonal: {phases: [{name: summer, start: 06-01, end: 08-31, behavior_params: {on: true}}]}", root)
	f.run(3600)
	f.wantWithin("thirst with drinking off", dry.Need(Thirst), 0, 0)
	f.wantWithin("thirst with drinking on", summerDrinker.Need(Thirst), 0.3, 0.5)
}

func TestAStatedWaryDistanceSetsFearButNotSight(t *testing.T) {
	f := newFixture(t)
	root := when("{threat_within_m: 50}", "rest", idles)
	bold := f.Spawn(f.load("behavior: {program: own, wary_m: 5}", root), Spawn{})
	shy := f.Spawn(f.load("behavior: {program: own, wary_m: 80}", root), Spawn{At: Position{X: -30}})
	f.AddPlayer(Position{X: 40})
	f.run(60)
	f.wantDoing(bold, "rest")
	f.wantWithin("fear 40 m away, when wary at 5 m", bold.Need(Fear), 0, 0)
	f.wantDoing(shy, "idle")
	f.wantWithin("fear 70 m away, when wary at 80 m", shy.Need(Fear), 1, 1)
}

func TestAnUnusableWaryDistanceIsPassedOverWithAWarning(t *testing.T) {
	f := newFixture(t)
	root := when("{threat_within_m: 50}", "rest", idles)
	for _, value := range []string{"0", "-3", "1e9", "far", "[5]"} {
		record := "behavior: {program: own, wary_m: " + value + "}"
		f.wantWithin("the wary distance", f.load(record, root).inOrder[0].waryM, 50, 50)
		if found := Lint(f.vocabulary, f.pack("vole", record, root)); len(found) != 1 || !strings.Contains(found.Error(), "warning: wary_m") {
			t.Errorf("%s gives %v", value, found)
		}
	}
}
