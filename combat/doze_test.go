package combat

import (
	"math"
	"slices"
	"testing"
	"time"
)

func TestTheFarThinkLessOftenAndInTurn(t *testing.T) {
	moves := 0
	w := NewWorld(Config{Doze: Doze{BeyondM: 50, Every: time.Second}, Host: Host{Move: func(u *Unit, m Move) (Position, MoveStatus) {
		moves++
		return m.Straight(u.Position())
	}}})
	imp := loadBestiary(t)["imp"]
	var far []*Unit
	for range 1000 {
		far = append(far, w.Spawn(imp, Spawn{Patrol: &Patrol{Points: []Position{{X: 1000}}}}))
	}
	ann := w.AddPlayer(Player{At: Position{Y: 60}})
	w.Step(tick)
	var perStep []int
	for range 40 {
		moves = 0
		w.Step(tick)
		perStep = append(perStep, moves)
	}
	if slices.Min(perStep) < 80 || slices.Max(perStep) > 120 {
		t.Errorf("the turns in each step are %v, want about 100", perStep)
	}
	for _, u := range far {
		if walkedM := 5 * u.sleep.PlayedTo.Seconds(); math.Abs(u.at.X-walkedM) > 1e-6 {
			t.Fatalf("one is at %v, want %v", u.at.X, walkedM)
		}
	}
	struck := far[slices.IndexFunc(far, w.dozes)]
	w.Hit(Blow{By: ann, Target: struck, Amount: 1})
	w.Step(tick)
	if struck.Activity() != "move_to_target" {
		t.Errorf("one that was struck does %s", struck.Activity())
	}
	ann.Teleport(Position{X: 20, Y: 30})
	for range 11 {
		moves = 0
		w.Step(tick)
	}
	if moves != len(far) {
		t.Errorf("%d think with a player near", moves)
	}
}
