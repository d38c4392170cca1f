package tune

import (
	"math"
	"path/filepath"
	"strings"
	"testing"

	"github.com/instinct/instinct/internal/tool/sweep"
)

// remarksOn tunes the health of the duel's cur, which is too low for any run to be lost.
func remarksOn(t *testing.T, parties []Party, goals ...Goal) string {
	t.Helper()
	p, _, err := Prepare(Request{
		Setup:  sweep.Setup{Scenario: filepath.Join(duelPack, "scenarios", "duel.yaml")},
		Ranges: []Range{{"creatures.cur.stats.max_hp", 50, 400}}, Goals: goals, Parties: parties, Budget: 90,
	})
	must(t, err)
	return strings.Join(finish(t, p, t.TempDir(), &counter{}).remarks(), "\n")
}

func TestAWiderRangeIsAdvisedOnlyWhereItMayHelp(t *testing.T) {
	const atEnd = "max_hp is at an end of its range"
	for goal, want := range map[Goal]string{
		{Figure: "fight_s", Low: 25, High: 28}:        atEnd,
		{Figure: "fight_s", Low: 100, High: 200}:      "no values can meet this goal, since a run lasts only 30 s",
		{Figure: "deaths", Low: 5, High: math.Inf(1)}: "no values can meet this goal, since the figure can be at most 1",
		{Figure: "kills", Low: 3, High: 3}:            "kills was the same in every run",
	} {
		got := remarksOn(t, nil, goal)
		if !strings.Contains(got, want) || want != atEnd && strings.Contains(got, atEnd) {
			t.Errorf("%s: want %q, got\n%s", goal, want, got)
		}
	}
}

func TestAPartyWhoseSettingsChangeNothingIsNamed(t *testing.T) {
	for setting, twin := range map[string]bool{"players.ann.miss_chance=0.5": true, "players.ann.at=[-40, 0]": false} {
		got := remarksOn(t, []Party{{"other", []string{setting}}},
			Goal{Figure: "win_rate", Low: 0.9, High: 1}, Goal{Party: "other", Figure: "win_rate", Low: 0.1, High: 0.3})
		if strings.Contains(got, "the party other played exactly like the scenario as it is") != twin {
			t.Errorf("%s gives\n%s", setting, got)
		}
	}
}
