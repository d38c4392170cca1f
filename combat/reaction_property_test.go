package combat

import (
	"flag"
	"fmt"
	"hash/fnv"
	"math/rand/v2"
	"slices"
	"testing"
	"time"
)

var (
	reactionSeeds = flag.Uint64("reaction-seeds", 60, "how many packs of random reactions to play")
	showReactions = flag.Bool("show-reactions", false, "log the files of each random pack")
)

// castBars follows casts as a client would, from the events alone.
type castBars struct {
	*brawl
	open []Event // the starts of those that have yet to land, the latest first
}

func newReactionBrawl(kinds map[string]*Creature, seed uint64, creatures, workers int) *castBars {
	b := &castBars{brawl: newBrawl(kinds, seed, creatures, workers)}
	b.config.Host.Event, b.host.Event = b.watch, b.watch
	return b
}

func (b *castBars) watch(e Event) {
	b.seen[e.Kind]++
	h := fnv.New64()
	fmt.Fprint(h, b.story, e.Kind, e.Unit.Position(), e.Name, e.Text, e.Amount, e.ID, e.Areas(), max(e.Ends-b.epoch, 0))
	b.story = h.Sum64()
	if e.Kind == AbilityEvent || e.Kind == MechanicEvent {
		b.open = slices.Insert(b.open, 0, e)
	}
	ended := slices.IndexFunc(b.open, func(start Event) bool { return start.Unit == e.Unit && start.Name == e.Name && start.Ends >= b.Now() })
	if ended >= 0 && (e.Kind == CancelledEvent || e.Kind == InterruptedEvent) {
		b.open = slices.Delete(b.open, ended, ended+1)
	}
}

// checkBars finds a cast that has stopped early without a word.
func (b *castBars) checkBars() {
	b.open = slices.DeleteFunc(b.open, func(start Event) bool { return start.Ends < b.Now() })
	for _, start := range b.open {
		if !slices.ContainsFunc(slices.Collect(start.Unit.Casts()), func(c Cast) bool { return c.Name == start.Name }) {
			b.failf("the bar of a %s's %s is stale", start.Unit.kindName(), start.Name)
		}
	}
}

// meddleMore adds what only a host can do.
func (b *castBars) meddleMore(kinds map[string]*Creature) {
	b.meddle()
	units := slices.Collect(b.Units())
	by, target := b.players[0], units[b.random.IntN(len(units))]
	switch b.random.IntN(30) {
	case 0:
		b.Apply(by, target, kinds["lord"].Effect("e"))
	case 1:
		b.Dispel(target, "magic")
	case 2:
		b.Cast(target, "b", nil)
	case 3:
		b.Signal(by, target, "up")
	case 4:
		b.EndStun(target)
	case 5:
		by.SetHealth(400)
	}
}

func (b *castBars) checkBounds(spawned int) {
	const addsOfOne = 2*fewAdds + 1 // living and dead
	if most := spawned*(1+addsOfOne+addsOfOne*addsOfOne) + len(b.players); len(b.units) > most {
		b.failf("there are %d units", len(b.units))
	}
	if len(b.followUps)+len(b.events)+len(b.reached)+b.busy > 0 {
		b.failf("the step has left work undone")
	}
	for u := range b.Units() {
		if s := u.steps; s != nil && (len(s.body) > len(s.runs) || len(s.sideCasts) > 20 || len(s.outerSubjects)+s.depth > 0 || s.current != nil) {
			b.failf("the steps of a %s have left something behind", u.kindName())
		}
		for c := range u.Casts() {
			if c.Ends < b.Now()-time.Second {
				b.failf("a %s's cast of %s is overdue", u.kindName(), c.Name)
			}
		}
	}
}

func TestRandomReactions(t *testing.T) {
	for seed := range *reactionSeeds {
		t.Run(fmt.Sprint(seed), func(t *testing.T) {
			t.Parallel()
			const spawned = 5
			kinds, cuts := randomKinds(t, seed), rand.New(rand.NewPCG(seed, 1))
			whole, cut := newReactionBrawl(kinds, seed, spawned, 1), newReactionBrawl(kinds, seed, spawned, 1)
			for range 200 {
				whole.meddleMore(kinds)
				cut.meddleMore(kinds)
				if cuts.IntN(10) == 0 {
					cut.move(t, kinds, time.Duration(cuts.IntN(3))*time.Hour)
				}
				whole.Step(tick)
				cut.Step(tick)
				whole.checkBars()
				whole.checkBounds(spawned)
				if len(whole.faults) > 0 {
					t.Fatal(whole.faults[0])
				}
				if whole.story != cut.story {
					t.Fatalf("a save has changed the fight by %v", whole.Now())
				}
			}
		})
	}
}

func TestWorkersChangeNoReaction(t *testing.T) {
	for seed := range *reactionSeeds / 30 {
		kinds := randomKinds(t, seed)
		one, four := newReactionBrawl(kinds, seed, 300, 1), newReactionBrawl(kinds, seed, 300, 4)
		for range 15 {
			for _, b := range []*castBars{one, four} {
				b.meddleMore(kinds)
				b.Step(tick)
			}
		}
		if one.story != four.story || one.seen[AbilityEvent] == 0 {
			t.Errorf("seed %d: the fights differ: %v and %v", seed, one.seen, four.seen)
		}
	}
}
