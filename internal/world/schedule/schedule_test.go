package schedule

import (
	"fmt"
	"math"
	"testing"
	"time"
)

func nothing() {}

func panicOf(do func()) (message string) {
	defer func() { message = fmt.Sprint(recover()) }()
	do()
	return ""
}

func TestHugeStepsLeaveAClockThatStillRuns(t *testing.T) {
	for _, start := range []time.Duration{math.MinInt64, 0, time.Hour, math.MaxInt64} {
		s := New(Config{Now: start})
		for _, dt := range []time.Duration{math.MaxInt64, -time.Hour, math.MaxInt64, End} {
			before := s.Now()
			s.Step(dt, nothing)
			if before < 0 || s.Now() < before || s.Now()-Never < 0 {
				t.Fatalf("a step of %v took the clock from %v to %v", dt, before, s.Now())
			}
		}
		before := s.Now()
		s.Step(time.Second, nothing)
		if got := s.Now() - before; got != time.Second {
			t.Errorf("a step of 1s after huge ones took %v", got)
		}
	}
}

func TestMistakesPanicAndLeaveTheSchedulerUsable(t *testing.T) {
	s := New(Config{Names: Names{"zoo", "beasts", "Beast.After"}})
	for want, play := range map[string]func(){
		"zoo: Step was called during a step": func() { s.Step(0, nothing) },
		"zoo: the world cannot be changed while beasts decide; use Beast.After": func() {
			s.Decide(1, func(_, _, _ int) { s.MustNotBeDeciding() })
		},
	} {
		if got := panicOf(func() { s.Step(time.Second, play) }); got != want {
			t.Errorf("the panic is %q, want %q", got, want)
		}
		if s.Stepping() || s.Deciding() || s.Now() != 0 {
			t.Errorf("after %q the scheduler is %+v", want, s)
		}
	}
}

func TestAStepDoesNotAllocate(t *testing.T) {
	s, steps := New(Config{}), 0
	if n := testing.AllocsPerRun(100, func() { s.Step(time.Second, func() { steps++ }) }); n != 0 {
		t.Errorf("%v allocations in each of %d steps", n, steps)
	}
}

func TestDozersLoseNoTimeAndTakeTurnsEvenly(t *testing.T) {
	const stepsInPeriod = 8
	s := New(Config{DozeEvery: stepsInPeriod * time.Second})
	var sleeps [256]Sleep
	var played [256]time.Duration
	for step := range 5 * stepsInPeriod {
		turns := 0
		s.Step(time.Second, func() {
			for i := range sleeps {
				if !s.Asleep(sleeps[i]) {
					turns++
					played[i] += s.Slept(sleeps[i]) + s.Dt()
					s.EndTurn(&sleeps[i])
					s.Doze(&sleeps[i], Beat(i))
				}
			}
		})
		if step > 0 && turns != len(sleeps)/stepsInPeriod {
			t.Errorf("step %d had %d turns", step, turns)
		}
	}
	for i, z := range sleeps {
		if played[i] != z.PlayedTo {
			t.Errorf("agent %d played %v of %v", i, played[i], z.PlayedTo)
		}
	}
}

func TestEachBeatComesOnceInAPeriod(t *testing.T) {
	for _, dt := range []time.Duration{50 * time.Millisecond, 250 * time.Millisecond, time.Second} {
		s := New(Config{Now: time.Minute})
		var counts [256]int
		for range 3 * time.Second / dt {
			s.Step(dt, func() {
				for i := range counts {
					if s.IsOnBeat(Beat(i), time.Second) {
						counts[i]++
					}
				}
			})
		}
		for i, count := range counts {
			if count != 3 {
				t.Errorf("with steps of %v, beat %d came %d times in three periods", dt, i, count)
			}
		}
	}
}

func TestARestoredDozerSleepsNoLongerThanItsNewWorldAllows(t *testing.T) {
	old := New(Config{Now: time.Minute, DozeEvery: 10 * time.Second})
	z := old.NewSleep()
	old.Doze(&z, 0)
	for every, want := range map[time.Duration]time.Duration{
		0: 0, 2 * time.Second: 2 * time.Second, 10 * time.Second: 10 * time.Second, math.MaxInt64: 10 * time.Second,
	} {
		s := New(Config{Now: time.Hour, DozeEvery: every})
		got, _ := s.RestoreSleep(z.Save(0), s.ShiftFrom(SavedTime(old.Now())))
		if left := max(got.WakeAt-s.Now(), 0); left != want || got.PlayedTo != time.Hour {
			t.Errorf("with a period of %v it sleeps for %v, want %v: %+v", every, left, want, got)
		}
	}
}

func TestShiftedTimes(t *testing.T) {
	for _, c := range []struct{ saved, shift, want time.Duration }{
		{time.Second, time.Hour, time.Hour + time.Second},
		{time.Second, -time.Minute, -59 * time.Second},
		{Never, time.Hour, Never},
		{math.MaxInt64, time.Hour, math.MaxInt64},
		{-End, -End, Never + 1},
	} {
		if got := SavedTime(c.saved).Shifted(c.shift); got != c.want {
			t.Errorf("%v shifted by %v is %v, want %v", c.saved, c.shift, got, c.want)
		}
	}
}

func TestAnAgentsOwnSeedOverrulesTheOrderOfSpawning(t *testing.T) {
	for name, mix := range map[string]func(Seeds, uint64) (uint64, Beat){"Scrambled": Seeds.Scrambled, "Spread": Seeds.Spread} {
		seed := func(world, spawned, own uint64) uint64 {
			x, _ := mix(Seeds{world, spawned}, own)
			return x
		}
		if seed(1, 1, 7) != seed(1, 2, 7) || seed(1, 1, 7) == seed(2, 1, 7) || seed(1, 1, 0) == seed(1, 2, 0) || seed(1, 1, 0) == seed(1, 1, 1) {
			t.Errorf("%s mixes seeds wrongly", name)
		}
	}
}
