package combat

import (
	"flag"
	"fmt"
	"maps"
	"math"
	"math/rand/v2"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"
)

// caller is a host that makes random public calls, between steps and from its callbacks.
// It knows units only by their names, so that it can go on in a restored world.
type caller struct {
	*World
	config Config
	kinds  map[string]*Creature
	ids    []string
	random *rand.Rand
	named  int
	budget int // for calls from callbacks in this tick
	story  []string
}

func newCaller(kinds map[string]*Creature, seed uint64) *caller {
	c := &caller{kinds: kinds, ids: slices.Sorted(maps.Keys(kinds)), random: rand.New(rand.NewPCG(seed, 2))}
	c.config = Config{Seed: seed, Host: Host{Event: c.witness}}
	if seed%3 == 0 {
		c.config.Doze = Doze{BeyondM: 15, Every: time.Second}
	}
	if seed%2 == 0 { // a wall with no way round
		c.config.Host.Sees = func(from, to Position) bool { return (from.X < 5) == (to.X < 5) }
		c.config.Host.Move = func(u *Unit, m Move) (Position, MoveStatus) {
			if !c.config.Host.Sees(u.at, m.Goal) {
				return u.at, NoPath
			}
			return m.Straight(u.at)
		}
	}
	c.World = NewWorld(c.config)
	c.addPlayer()
	for range 8 {
		c.spawn()
	}
	return c
}

func (c *caller) name() string {
	c.named++
	return strconv.Itoa(c.named)
}

func nameOrNone(u *Unit) any {
	if u == nil {
		return nil
	}
	return u.Data
}

func (c *caller) witness(e Event) {
	if e.Kind == SpawnEvent && e.Unit.Data == nil {
		e.Unit.Data = c.name()
	}
	c.story = append(c.story, fmt.Sprint(c.Now(), e.Kind, nameOrNone(e.Unit), " ", nameOrNone(e.Other), e.Name, e.Amount, e.Ends, e.At))
	if c.budget > 0 && c.random.IntN(6) == 0 {
		c.budget--
		c.call()
	}
}

func (c *caller) place() Position {
	return Position{X: c.random.Float64()*30 - 15, Y: c.random.Float64()*30 - 15}
}

func (c *caller) kind() *Creature { return c.kinds[c.ids[c.random.IntN(len(c.ids))]] }

func (c *caller) addPlayer() { c.AddPlayer(Player{At: c.place(), MaxHP: 300, Data: c.name()}) }

func (c *caller) spawn() {
	c.Spawn(c.kind(), Spawn{
		At: c.place(), Data: c.name(), Group: []string{"", "a", "b", "c"}[c.random.IntN(4)], Respawn: time.Duration(c.random.IntN(3)) * time.Second,
	})
}

func (c *caller) call() {
	// An add has no name until its event is told.
	units := slices.DeleteFunc(slices.Collect(c.Units()), func(u *Unit) bool { return u.Data == nil })
	if len(units) < 3 {
		c.addPlayer()
		c.spawn()
		return
	}
	by, target := units[c.random.IntN(len(units))], units[c.random.IntN(len(units))]
	amount := []float64{0, 5, 40, 400, math.NaN(), math.Inf(1)}[c.random.IntN(6)]
	calls := []func(){
		c.addPlayer, c.spawn,
		func() { c.Hit(Blow{By: by, Target: target, Amount: amount}) },
		func() { c.Hit(Blow{By: by, Target: target, Amount: 10, Threat: amount}) },
		func() { c.Heal(Blow{By: by, Target: target, Amount: amount}) },
		func() { c.Taunt(by, target) },
		func() { c.Interrupt(by, target) },
		func() { c.Stun(by, target, time.Second) },
		func() { c.SetThreat(by, target, amount) },
		func() { c.AddThreat(by, target, -amount) },
		func() { c.DropThreat(by) },
		func() { c.Evade(target) },
		func() { c.Respawn(target) },
		func() { c.Remove(target) },
		func() { target.Teleport(c.place()) },
		func() { target.SetHealth(amount) },
		func() { target.SetThreatMultiplier(amount) },
		func() { target.Switch(c.kind()) },
		func() { _ = target.SetOwner(by) },
		func() { _ = target.SetOwner(nil) },
		func() { target.SetFriendly(amount > 5) },
		func() { target.SetGroup([]string{"", "a", "d"}[c.random.IntN(3)]) },
		func() { target.SetHome(c.place()) },
		func() { target.SetPatrol(&Patrol{Points: []Position{c.place(), c.place()}}) },
		func() { target.SetFacing(amount) },
		func() { c.Noise(by, c.place(), amount) },
	}
	calls[c.random.IntN(len(calls))]()
}

func (c *caller) cut(t *testing.T) {
	data := c.Save(nameOf, slices.Collect(c.Units())...)
	c.config.Now = c.Now()
	c.World = NewWorld(c.config)
	if _, err := c.Restore(data, Restore{Creature: byKind(c.kinds), Data: func(id string) any { return id }}); err != nil {
		t.Fatal(err)
	}
}

func (c *caller) checkNumbers(t *testing.T) {
	for u := range c.Units() {
		if hp, most := u.Health(); !(hp >= 0 && hp <= most && most <= maxAmount) || hp > 0 && !u.Alive() && u.Creature() != nil {
			t.Fatalf("%v has %v of %v hit points; alive: %v", u.Data, hp, most, u.Alive())
		}
		for _, threat := range u.Threat() {
			if !(threat >= 0 && threat <= maxAmount) {
				t.Fatalf("%v has a threat of %v", u.Data, threat)
			}
		}
	}
}

// playCut plays one seed whole and cut, and fails where the two part.
func playCut(t *testing.T, kinds map[string]*Creature, seed uint64, ticks int) {
	whole, cut, cuts := newCaller(kinds, seed), newCaller(kinds, seed), rand.New(rand.NewPCG(seed, 3))
	for range ticks {
		for _, c := range []*caller{whole, cut} {
			c.story, c.budget = c.story[:0], 2
			for _, play := range []func(){func() {
				if c.random.IntN(3) == 0 {
					c.call()
				}
			}, func() { c.Step(tick) }} {
				if c == cut && cuts.IntN(12) == 0 {
					c.cut(t)
				}
				play()
			}
		}
		cut.checkNumbers(t)
		if !slices.Equal(whole.story, cut.story) {
			t.Fatalf("seed %d: the worlds part:\n%s\nand, cut:\n%s", seed, strings.Join(whole.story, "\n"), strings.Join(cut.story, "\n"))
		}
	}
}

var seeds = flag.Uint64("seeds", 150, "how many seeds the tests of random calls play")

func TestRandomCallsPlayTheSameWhereverTheyAreCut(t *testing.T) {
	kinds := loadBestiary(t)
	for seed := range *seeds {
		playCut(t, kinds, seed, 120)
	}
	if !reflect.DeepEqual(noStatus, status{threatFactor: 1, modifiers: unmodified, links: &links{}}) {
		t.Errorf("the shared status has been written: %+v", noStatus)
	}
}
