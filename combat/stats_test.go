package combat

import (
	"fmt"
	"maps"
	"testing"
	"time"
)

func TestCooldownsListWhatThePhaseHas(t *testing.T) {
	f, kinds := newFixture(Host{}), loadBestiary(t)
	ogre := f.Spawn(kinds["ogre"], Spawn{})
	want := func(text string) {
		t.Helper()
		if got := fmt.Sprint(maps.Collect(ogre.Cooldowns())); got != text {
			t.Errorf("got %s, want %s", got, text)
		}
	}
	want("map[club:0s quake:3s]")
	f.AddPlayer(Player{At: Position{X: 2}})
	f.play(4 * time.Second)
	want("map[club:0s quake:6s]")
}
