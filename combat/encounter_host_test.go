package combat

import (
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/instinct/instinct"
)

// duel is a boss with these further keys, and a player in its reach. Nobody has had a turn.
func duel(t *testing.T, host Host, keys string, moreFiles ...string) (f *fixture, boss, player *Unit) {
	t.Helper()
	f = newFixture(host)
	return f, f.Spawn(bossWith(t, NewVocabulary(), keys, moreFiles...), Spawn{}), f.AddPlayer(Player{At: Position{X: 2}, Data: "ann"})
}

func bossWith(t *testing.T, v *instinct.Vocabulary[*Unit], keys string, moreFiles ...string) *Creature {
	t.Helper()
	files := map[string]string{"boss": "{ai: {behavior_tree: boss_phased}, " + keys + "}", "imp": bestiary["imp"]}
	return load(t, v, packOf(t, files, moreFiles...), "boss")
}

// wantTold compares the names and texts of all the events of one kind.
func (f *fixture) wantTold(t *testing.T, kind EventKind, want ...string) {
	t.Helper()
	var got []string
	for _, e := range f.events {
		if e.Kind == kind {
			got = append(got, strings.TrimSpace(e.Name+" "+e.Text))
		}
	}
	if !slices.Equal(got, want) {
		t.Errorf("the %s events are %q, want %q", kind, got, want)
	}
}

func TestAHostAppliesAndDispels(t *testing.T) {
	const rules = `{format: instinct/rules, effects: [{id: dread, control: fear, tags: [magic], modifiers: {move_speed: 0.5, healing_taken: 0}},
		{id: nap, control: stun}, {id: gag, control: silence, tags: [magic]}]}`
	f, boss, ann := duel(t, Host{}, "immune: [fear]", rules)
	dread, err := LoadEffect(packOf(t, nil, rules), "dread")
	if err != nil || !f.Apply(boss, ann, dread) || !f.Apply(nil, ann, boss.Creature().Effect("gag")) || f.Apply(ann, boss, dread) {
		t.Fatalf("the wrong effects took; %v", err)
	}
	if c := ann.Controls(); c != (Controls{Feared: true, Silenced: true, FleeFrom: boss.Position()}) || ann.Modifiers().MoveSpeed != 0.5 || ann.HealingTaken() != 0 {
		t.Errorf("the player has %+v and %+v", c, ann.Modifiers())
	}
	if n := f.Dispel(ann, "magic"); n != 2 || ann.Controls() != (Controls{}) {
		t.Errorf("%d were dispelled, which leaves %+v", n, ann.Controls())
	}
	f.Apply(ann, boss, boss.Creature().Effect("nap"))
	f.Stun(ann, boss, time.Hour)
	if !boss.InCombat() || !f.EndStun(boss) || boss.Stunned() || f.EndStun(boss) {
		t.Error("EndStun did not end both stuns, once")
	}
	if _, err := LoadEffect(packOf(t, nil, rules), "dred"); err == nil || !strings.Contains(err.Error(), `did you mean "dread"`) {
		t.Errorf("a misspelt effect gives %v", err)
	}
}

func TestAHostOrdersCastsSignalsAndPhases(t *testing.T) {
	f, boss, ann := duel(t, Host{}, `phases: {phase_list: [{id: calm}, {id: wild}]},
		abilities: [{id: fire, damage: 1, cast_s: 1, first_s: 99, radius: 4, width: 2, at: [[5, 0], [0, 5]], turn_deg: 90, lasts_s: 2}],
		reactions: [{event: signal, name: rage, steps: [{do: enter_phase, name: wild}]}]`)
	if f.Cast(boss, "ice", ann) || f.EnterPhase(boss, "tame") || !f.Cast(boss, "fire", nil) || !f.Cast(boss, "fire", ann) {
		t.Fatal("the wrong orders were taken")
	}
	want := []Area{{At: Position{X: 5}, RadiusM: 4, WidthM: 2, DirectionDeg: 90}, {At: Position{Y: 5}, RadiusM: 4, WidthM: 2, DirectionDeg: 90}}
	if c, _ := boss.Casting(); !slices.Equal(c.Areas(), want) {
		t.Errorf("the cast has the areas %+v", c.Areas())
	}
	f.play(2 * time.Second)
	if zones := slices.Collect(f.Zones()); len(zones) != 2 || zones[1] != (Zone{2, "fire", boss, want[1], 3 * time.Second, true}) {
		t.Errorf("the zones are %+v", zones)
	}
	f.Signal(nil, boss, "rage")
	f.play(time.Second)
	f.EnterPhase(boss, "calm")
	f.play(time.Second)
	f.wantTold(t, CancelledEvent, "fire replaced")
	f.wantTold(t, PhaseEvent, "wild", "calm")
	f.wantTold(t, ZoneEndEvent, "fire", "fire")
}

func TestAHostCarriesOutOrRefusesAPush(t *testing.T) {
	for _, allowed := range []bool{true, false} {
		halfway := func(_ *Unit, to Position) (Position, bool) { return Position{X: to.X / 2}, allowed }
		f, _, ann := duel(t, Host{Push: halfway}, "mechanics: [{id: shove, push_m: 8}]")
		f.Step(tick)
		if moved := f.count(MovedEvent, ann) == 1; moved != allowed || (ann.Position().X == 5) != allowed {
			t.Errorf("allowed is %v, and the player is at %v", allowed, ann.Position())
		}
	}
}

func TestAHostsOwnActionsHideTheSteps(t *testing.T) {
	v := NewVocabulary()
	var ran []string
	for _, name := range []string{"say", "cast", "summon"} {
		v.Action(name, action{Kind: instinct.Instant, Args: []instinct.Arg{{Name: "what", Default: ""}}, Tick: func(_ *Unit, c instinct.Call) instinct.Status {
			ran = append(ran, c.Text("what"))
			return instinct.Success
		}})
	}
	v.Number("amount", func(*Unit) float64 { return 7 })
	f := newFixture(Host{})
	f.Spawn(bossWith(t, v, `reactions: [{event: spawn, when: amount == 7, steps: [{do: say, what: a}, {do: cast, what: b}, {do: summon, what: c}]}]`), Spawn{})
	f.Step(tick)
	if !slices.Equal(ran, []string{"a", "b", "c"}) {
		t.Errorf("the host's actions got %q", ran)
	}
	f.wantTold(t, DialogueEvent)
}

const speech = `abilities: [{id: blast, damage: 1, cast_s: 1}], reactions: [
	{id: speech, event: pull, steps: [{do: say, text: one}, {do: cast, ability: blast}, {wait_s: 1}, {do: say, text: two}], finally: [{do: say, text: end}]}]`

func TestARunGoesOnAcrossAReload(t *testing.T) {
	for _, c := range []struct {
		from, to        string
		said, cancelled []string
	}{
		{"text: two", "text: three", []string{"one", "three", "end"}, nil},
		{"reactions: [", "reactions: [{event: pull, steps: [{do: say, text: new}]}, ", []string{"one", "two", "end"}, nil},
		{"id: speech, event: pull", "id: other, event: pull", []string{"one", "end"}, []string{"blast abandoned"}},
		{"event: pull", "event: kill", []string{"one", "end"}, []string{"blast abandoned"}},
	} {
		t.Run(c.to, func(t *testing.T) {
			f, boss, _ := duel(t, Host{}, speech)
			f.play(500 * time.Millisecond)
			boss.Switch(bossWith(t, NewVocabulary(), strings.Replace(speech, c.from, c.to, 1)))
			f.play(3 * time.Second)
			f.wantTold(t, DialogueEvent, c.said...)
			f.wantTold(t, CancelledEvent, c.cancelled...)
		})
	}
}

func TestARunGoesOnAcrossASave(t *testing.T) {
	f, boss, ann := duel(t, Host{}, speech)
	f.play(500 * time.Millisecond)
	later := newFixture(Host{})
	if _, err := later.Restore(f.Save(nil, boss, ann), Restore{Creature: func(_, _ string) *Creature { return boss.Creature() }}); err != nil {
		t.Fatal(err)
	}
	later.play(1600 * time.Millisecond)
	later.wantTold(t, DamageEvent, "blast")
	later.wantTold(t, DialogueEvent, "two", "end")
}

func TestAnEventWakesADozingCreature(t *testing.T) {
	f := newFixture(Host{})
	f.World = NewWorld(Config{Host: f.host, Doze: Doze{BeyondM: 10, Every: time.Minute}})
	boss := f.Spawn(bossWith(t, NewVocabulary(), "reactions: [{event: signal, steps: [{do: go_to, place: [5, 0]}, {do: say, text: here}]}]"), Spawn{})
	f.play(5 * time.Second)
	f.Signal(nil, boss, "come")
	f.play(1200 * time.Millisecond)
	f.wantTold(t, DialogueEvent, "here")
	if boss.Position() != (Position{X: 5}) {
		t.Errorf("it is at %v", boss.Position())
	}
}

func TestLimitsOfEncounters(t *testing.T) {
	t.Run("events", func(t *testing.T) {
		f, boss, _ := duel(t, Host{}, "reactions: [{event: signal, steps: [{do: say, text: what}]}]")
		for range 2 * maxHeard {
			f.Signal(nil, boss, "hey")
		}
		f.play(time.Second)
		if f.count(DialogueEvent, boss) != 256 {
			t.Errorf("it heard %d", f.count(DialogueEvent, boss))
		}
	})
	t.Run("zones", func(t *testing.T) {
		f, _, _ := duel(t, Host{}, `mechanics: [{id: fire, radius: 1, lasts_s: 999, every_s: 0.1, at: [`+strings.Repeat("[9, 9], ", 300)+`]}]`)
		f.play(time.Second)
		if len(slices.Collect(f.Zones())) != 1000 {
			t.Errorf("it has %d", len(slices.Collect(f.Zones())))
		}
	})
	t.Run("hooks, timers and pulses", func(t *testing.T) {
		f, boss, _ := duel(t, Host{}, `effects: [{id: loop, tags: [loop], duration_s: 0.001, on_end: again}],
			abilities: [{id: again, dispel: loop, apply: loop}], mechanics: [{id: fire, damage: 1, radius: 5, lasts_s: 9, pulse_s: 0.001}],
			reactions: [{event: pull, steps: [{do: cast, ability: again}, {do: cast, ability: again}]}, {event: timer, every_s: 0.001, steps: [{do: say, text: tick}]}]`)
		f.play(10 * tick)
		if hooks, timers, pulses := f.count(AbilityEvent, boss)-2, f.count(DialogueEvent, boss), f.count(DamageEvent, boss); hooks != 10 || timers != 10 || pulses != 10 {
			t.Errorf("10 ticks had %d hooks, %d timers and %d pulses", hooks, timers, pulses)
		}
	})
	t.Run("the dead", func(t *testing.T) {
		const wisp = `{format: instinct/creature, id: wisp, ai: {behavior_tree: melee_aggressive},
			reactions: [{event: spawn, steps: [{do: die}]}, {event: death, steps: [{wait_s: 9999}]}]}`
		f, _, _ := duel(t, Host{}, "reactions: [{event: timer, every_s: 0.2, steps: [{do: summon, creature: wisp}]}]", wisp, "{format: instinct/rules, max_adds: 3}")
		f.play(10 * time.Second)
		if len(slices.Collect(f.Units())) > 2+2*3+1 {
			t.Errorf("there are %d units", len(slices.Collect(f.Units())))
		}
	})
}

// Lint warns of this file, so no pack of scenarios can have it.
func TestATreeWithoutPhasesIgnoresThem(t *testing.T) {
	pack := packOf(t, map[string]string{"wolf": `{ai: {behavior_tree: melee_aggressive}, phases: {phase_list: [{id: a, invulnerable: true}, {id: b, trigger: {time_s: 1}}]}}`})
	f := newFixture(Host{})
	wolf := f.Spawn(load(t, NewVocabulary(), pack, "wolf"), Spawn{})
	if dealt := f.Hit(Blow{Target: wolf, Amount: 5}); dealt != 5 || wolf.Phase() != "" {
		t.Errorf("it took %v in the phase %q", dealt, wolf.Phase())
	}
}
