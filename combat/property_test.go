package combat

import (
	"fmt"
	"hash/fnv"
	"maps"
	"math/rand/v2"
	"slices"
	"testing"
	"time"
)

// brawl is a random fight on ground with a pit, which nobody can walk into, and
// a screen, which nobody sees through.
type brawl struct {
	*World
	config  Config
	epoch   time.Duration // how far saves have put its clock ahead
	random  *rand.Rand
	players []*Unit
	dead    map[*Unit]bool
	story   uint64 // a hash of all the events
	seen    map[EventKind]int
	faults  []string
}

func inPit(at Position) bool { return at.Distance(Position{X: 15, Y: 15}) < 8 }

func newBrawl(kinds map[string]*Creature, seed uint64, creatures, workers int) *brawl {
	b := &brawl{random: rand.New(rand.NewPCG(seed, 0)), dead: map[*Unit]bool{}, seen: map[EventKind]int{}}
	b.config = Config{Seed: seed, Workers: workers, Host: Host{
		Move: func(u *Unit, m Move) (Position, MoveStatus) {
			if inPit(m.Goal) {
				return u.Position(), NoPath
			}
			return m.Straight(u.Position())
		},
		Sees:  func(from, to Position) bool { return (from.X < -10) == (to.X < -10) || from.Y+to.Y > 0 },
		Place: func(_ *Unit, _ Purpose, want Position) (Position, bool) { return want, !inPit(want) },
		Event: b.witness,
	}}
	b.World = NewWorld(b.config)
	ids := slices.Sorted(maps.Keys(kinds))
	for range creatures {
		s := Spawn{At: b.place()}
		if b.random.IntN(2) == 0 {
			s.Group = fmt.Sprint(b.random.IntN(creatures/3 + 1))
		}
		if b.random.IntN(3) == 0 {
			s.Respawn = 4 * time.Second
		}
		b.Spawn(kinds[ids[b.random.IntN(len(ids))]], s)
	}
	for range 1 + b.random.IntN(4) {
		b.players = append(b.players, b.AddPlayer(Player{At: b.place(), MaxHP: 400}))
	}
	return b
}

func (b *brawl) place() Position {
	return Position{X: b.random.Float64()*60 - 30, Y: b.random.Float64()*60 - 30}
}

func (b *brawl) failf(format string, args ...any) {
	b.faults = append(b.faults, fmt.Sprintf("at %v: ", b.Now())+fmt.Sprintf(format, args...))
}

func (b *brawl) witness(e Event) {
	b.seen[e.Kind]++
	h := fnv.New64()
	fmt.Fprint(h, b.story, e.Kind, e.Unit.Position(), e.Name, e.Amount, max(e.Ends-b.epoch, 0))
	b.story = h.Sum64()
	switch e.Kind {
	case SpawnEvent:
		delete(b.dead, e.Unit)
	case AnimationEvent, AnnounceEvent, LootEvent: // a boss's death has these
	default:
		if b.dead[e.Unit] {
			b.failf("%s by one who is dead or gone", e.Kind)
		}
	}
	if e.Kind == DeathEvent || e.Kind == DespawnEvent {
		b.dead[e.Unit] = true
	}
	if e.Kind == DamageEvent && (e.Other.Evading() || e.Other.Invulnerable()) {
		b.failf("damage to one who evades or is invulnerable")
	}
}

// meddle has a player do something.
func (b *brawl) meddle() {
	units := slices.Collect(b.Units())
	by, target := b.players[b.random.IntN(len(b.players))], units[b.random.IntN(len(units))]
	if !by.Alive() {
		return
	}
	switch roll := b.random.IntN(40); {
	case roll < 12 && target.Creature() != nil:
		b.Hit(Blow{By: by, Target: target, Amount: []float64{1, 20, 60, 400}[b.random.IntN(4)]})
	case roll < 15:
		b.Heal(Blow{By: by, Target: b.players[0], Amount: 80})
	case roll == 15:
		b.Taunt(by, target)
	case roll < 19:
		b.Interrupt(by, target)
	case roll == 19:
		b.Stun(by, target, 2*time.Second)
	case roll == 20:
		by.Teleport(b.place())
	}
}

func (b *brawl) checkUnits() {
	for u := range b.Units() {
		if b.quiet[u.index] && !u.isQuiet() {
			b.failf("the survey would pass over a %s that has changed", u.kind.ID())
		}
		if hp, most := u.Health(); !(hp >= 0 && hp <= most) || u.isDead() && hp > 0 || !u.isPlayer() && u.kind.isDummy() && hp < 1 {
			b.failf("%v of %v hit points", hp, most)
		}
		for enemy, threat := range u.Threat() {
			if !(threat >= 0) || !enemy.Alive() || !slices.Contains(enemy.status.hatedBy, u) {
				b.failf("a %s has threat %v from one who is dead, or does not know", u.kind.ID(), threat)
			}
		}
		for _, hater := range u.status.hatedBy {
			if hater.table().find(u) == nil {
				b.failf("one is in combat with a %s that has forgotten it", hater.kind.ID())
			}
		}
		if u.Evading() && u.InCombat() || !u.Alive() && (u.InCombat() || len(u.status.effects)+len(u.status.adds) > 0) {
			b.failf("one who is dead or evades is still in a fight")
		}
	}
}

func (b *brawl) fight(d time.Duration) {
	for b.Now() < d {
		b.meddle()
		b.Step(tick)
		b.checkUnits()
	}
}

// checkCalm has the players and their friends leave, with the prey that wolves would go on hunting.
func (b *brawl) checkCalm() {
	for u := range b.Units() {
		if u.Friendly() || u.Creature().Faction() == "prey" {
			b.Remove(u)
		}
	}
	for end := b.Now() + 40*time.Second; b.Now() < end; {
		b.Step(tick)
	}
	for u := range b.Units() {
		hp, most := u.Health()
		switch {
		case !u.Alive():
		case u.InCombat() || u.Evading() || u.fight != nil && u.fight.on || u.Summoner() != nil:
			b.failf("a %s is still at it: %s", u.kind.ID(), u.Activity())
		case u.Activity() != "patrol" && u.Position().Distance(u.spawn) > homeM:
			b.failf("a %s is neither home nor on patrol", u.kind.ID())
		case u.kind.isBoss() && (hp < most || u.Phase() != "calm" || u.Enraged()):
			b.failf("the boss has not been reset")
		}
	}
}

func TestRandomFights(t *testing.T) {
	kinds, seen := loadBestiary(t), map[EventKind]int{}
	for seed := range uint64(120) {
		b := newBrawl(kinds, seed, 3+int(seed%10), 1)
		b.fight(time.Duration(5+seed%40) * time.Second)
		b.checkCalm()
		if len(b.faults) > 0 {
			t.Fatalf("seed %d: %s", seed, b.faults[0])
		}
		for kind, n := range b.seen {
			seen[kind] += n
		}
	}
	for _, kind := range []EventKind{
		AbilityEvent, MechanicEvent, InterruptedEvent, HealEvent, EffectEvent, StunEvent, HelpEvent, EvadeEvent,
		ResetEvent, EnrageEvent, PhaseEvent, DialogueEvent, DeathEvent, LootEvent, SpawnEvent, DespawnEvent,
	} {
		if seen[kind] == 0 {
			t.Errorf("no fight had the event %s, so its rule went untried", kind)
		}
	}
}

func TestWorkersChangeNothing(t *testing.T) {
	kinds := loadBestiary(t)
	one, four := newBrawl(kinds, 7, 700, 1), newBrawl(kinds, 7, 700, 4)
	for range 60 {
		for _, b := range []*brawl{one, four} {
			b.meddle()
			b.Step(tick)
		}
	}
	if one.story != four.story || one.seen[DamageEvent] == 0 || len(four.faults) > 0 {
		t.Errorf("the fights differ, or went wrong: %v and %v; %v", one.seen, four.seen, four.faults)
	}
}
