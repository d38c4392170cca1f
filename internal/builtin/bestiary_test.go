package builtin_test

import (
	"bytes"
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/instinct/instinct/internal/sim"
	"github.com/instinct/instinct/internal/sim/arena"
	"github.com/instinct/instinct/internal/sim/worlds"
)

// fights are the scenarios of the bestiary and the escort, each with the setting by which its party ignores the main mechanic.
var fights = map[string]string{
	"hulk":     "players.tank-2.max_hp=1000",
	"abbot":    "players.*.params.dispel=false",
	"slag":     "players.*.params.leave_zones=false",
	"bailiff":  "players.*.params.spread=false",
	"tyrant":   "players.*.params.spread=false",
	"wyrm":     "players.*.params.leave_fronts=false",
	"piper":    "players.*.params.leave_marked_ground=false",
	"orrerist": "players.*.params.leave_marked_ground=false",
	"warden":   "players.*.params.share=false",
	"winds":    "players.*.params.share=false",
	"escort":   "players.*.reaction_s=20",
	"twins":    "players.*.params.leave_marked_ground=false",
}

func openFight(t *testing.T, name string, workers int, settings ...string) *sim.Run {
	t.Helper()
	target, err := worlds.Find(name, "")
	if err != nil {
		t.Fatal(err)
	}
	overrides := make([]worlds.Override, len(settings))
	for i, setting := range settings {
		overrides[i], err = worlds.ParseOverride(setting)
		if err != nil {
			t.Fatal(err)
		}
	}
	run, findings := target.Open(overrides, workers)
	if len(findings) > 0 {
		t.Fatal(findings)
	}
	return run
}

func TestEachFightTakesItsMainMechanic(t *testing.T) {
	const seeds = 3
	for name, careless := range fights {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			wins := func(settings ...string) (count int) {
				for seed := range seeds {
					run := openFight(t, name, 1, append(settings, fmt.Sprint("seed=", seed+2))...)
					for !run.Done() {
						run.Tick()
					}
					if run.World.Summary().(arena.Summary).Outcome == sim.Win {
						count++
					}
				}
				return count
			}
			if sharp, ignoring := wins(), wins(careless); 2*sharp < seeds || 2*ignoring > seeds {
				t.Errorf("of %d runs a sharp party won %d, and a careless one %d", seeds, sharp, ignoring)
			}
		})
	}
}

func TestEachFightPlaysAlikeWithAnyWorkersAndCuts(t *testing.T) {
	for _, name := range append(slices.Collect(maps.Keys(fights)), "hunter", "battle", "yard") {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			whole, cut := eventsOf(t, name, 1, 0), eventsOf(t, name, 3, 83)
			for i, line := range whole {
				if i >= len(cut) || cut[i] != line {
					t.Fatalf("event %d is %s, but with cuts the run goes on with %v", i, line, cut[i:min(i+1, len(cut))])
				}
			}
		})
	}
}

// eventsOf plays a fight. Unless cutEvery is 0, it moves to a new run by a snapshot after each so many ticks.
func eventsOf(t *testing.T, name string, workers, cutEvery int) []string {
	t.Helper()
	const duration = "duration_s=110"
	var events bytes.Buffer
	log, run := sim.NewEventWriter(&events), openFight(t, name, workers, duration)
	run.Log.Observe(log.Write)
	for tick := 1; !run.Done(); tick++ {
		run.Tick()
		if cutEvery > 0 && tick%cutEvery == 0 {
			snapshot := run.Snapshot()
			run = openFight(t, name, workers, duration)
			if err := run.Restore(snapshot); err != nil {
				t.Fatal(err)
			}
			run.Log.Observe(log.Write)
		}
	}
	if err := log.Flush(); err != nil {
		t.Fatal(err)
	}
	return strings.Split(events.String(), "\n")
}

// The scenarios' own claims cover what a sharp party sees. These cover what it prevents, and the exact numbers.
func TestTheMechanicsOfTheBestiary(t *testing.T) {
	const (
		never = "count: {max: 0}"
		once  = "count: {min: 1, max: 1}"
		ann   = "{id: ann, at: [3, 0], max_hp: 1e6}"
	)
	// pull has ann, who is no bot, strike the first blow.
	pull := func(boss string, more ...string) string {
		return "script=[" + strings.Join(append([]string{"{at_s: 0, do: damage, by: ann, target: " + boss + ", amount: 500}"}, more...), ", ") + "]"
	}
	players := func(more ...string) string {
		return "players=[" + strings.Join(append([]string{ann}, more...), ", ") + "]"
	}
	for name, c := range map[string]struct {
		durationS int
		settings  []string
		claims    string
	}{
		"hulk/the backhand takes the healthier runner-up, and adds threat": {7, []string{
			players("{id: bo, at: [0, 3], max_hp: 5000}", "{id: cy, at: [0, -3], max_hp: 9000}", "{id: di, at: [-3, 0], max_hp: 1e6}"),
			pull("hulk", "{at_s: 1, do: damage, by: bo, target: hulk, amount: 30}", "{at_s: 1, do: damage, by: cy, target: hulk, amount: 20}", "{at_s: 1, do: damage, by: di, target: hulk, amount: 10}"),
		}, "{event: damage, ability: backhand, target: cy}, {value: agents.hulk.threat, eq: {ann: 700, bo: 230, cy: 220, di: 10}}"},
		"hulk/alone, the tank takes it, and bolts follow the berserk": {120, []string{players(), pull("hulk")},
			"{event: damage, ability: backhand, target: ann}, {event: mechanic, name: hot_fat, between_s: [0, 114.9], " + never + "}, {event: damage, ability: hot_fat, amount: 400}"},
		"hulk/it speaks of a kill": {12, []string{"players=[{id: ann, at: [3, 0]}]", pull("hulk")}, "{event: dialogue, target: ann}"},
		"abbot/the curse bursts after 10 s": {20, []string{players(), pull("abbot"), "creatures.hex_abbot.mechanics.levy.first_s=6"},
			"{event: effect, name: tithe, stacks: 1, t: 6}, {event: damage, ability: reckoning, t: 16}"},
		"slag/no pool comes under one who burns": {30, []string{players(), pull("hound")}, "{event: zone, " + once + "}, {event: damage, ability: pool, count: {min: 20}}"},
		"bailiff/the pulses grow while it stands": {30, []string{players(), pull("bailiff", "{at_s: 21, do: teleport, by: ann, to: [9, 0]}", "{at_s: 25, do: teleport, by: ann, to: [1, 0]}")},
			"{event: damage, ability: blaze, amount: 40}, {event: damage, ability: blaze, amount: 240}, {value: agents.bailiff.at, eq: [0, 0]}"},
		"bailiff/the writ bursts on the others": {15, []string{players("{id: bo, at: [6, 0], max_hp: 1e6}"), pull("bailiff", "{at_s: 1, do: damage, by: bo, target: bailiff, amount: 1}")},
			"{event: damage, ability: writ_burst, target: ann}, {event: damage, ability: writ_burst, target: bo, " + never + "}"},
		"bailiff/it ends in a blast": {10, []string{players(), pull("bailiff", "{at_s: 1, do: damage, by: ann, target: bailiff, amount: 1e6}")},
			"{event: damage, ability: last_blast}, {event: death, agent: bailiff, between_s: [6, 7]}"},
		"tyrant/the shatter is half at 6 m, and grows with the tyrant": {30, []string{
			players("{id: bo, at: [9, 0], max_hp: 1e6}"), pull("tyrant", "{at_s: 1, do: damage, by: bo, target: tyrant, amount: 1}"),
		}, "{event: moved, agent: ann, at: [9, 0]}, {event: damage, ability: shatter, amount: 583, count: {min: 2, max: 2}}"},
		"tyrant/rocks fall ever sooner": {150, []string{players(), pull("tyrant")},
			"{event: zone, between_s: [0, 50], count: {max: 4}}, {event: zone, between_s: [100, 150], count: {min: 6}}"},
		"wyrm/the tail throws one who stands behind": {30, []string{players("{id: bo, at: [-4, 0], max_hp: 1e6}"), pull("wyrm")},
			"{event: moved, agent: bo, at: [-14, 0]}, {event: damage, ability: gout, target: bo, " + never + "}, {event: damage, ability: tail, target: ann, " + never + "}"},
		"piper/the safe lane goes back and forth, and faster in the jig": {58, []string{"players=[{id: ann, at: [0, 4], max_hp: 1e6}]", pull("piper")},
			"{event: damage, ability: spare_2, " + never + "}, {event: damage, ability: spare_3, between_s: [12, 13]}, {event: damage, ability: spare_4, between_s: [19, 20]}, " +
				"{event: damage, ability: spare_3, between_s: [25, 26]}, {event: damage, ability: spare_1, between_s: [38, 39]}, {event: damage, ability: spare_1, between_s: [57, 58]}"},
		"orrerist/a ring bursts on a move":      {120, []string{players(), pull("orrerist", "{at_s: 1, do: move, by: ann, to: [3, 40], speed: 0.2}")}, "{event: damage, ability: ring_burst}"},
		"orrerist/a ring spares one who stands": {120, []string{players(), pull("orrerist")}, "{event: effect, name: ring}, {event: damage, ability: ring_burst, " + never + "}"},
		"orrerist/the moons stay for 15 s": {20, []string{players(), pull("orrerist", "{at_s: 1, do: damage, by: ann, target: orrerist, amount: 16000}")},
			"{event: despawn, between_s: [16, 16.5], count: {min: 4, max: 4}}"},
		"warden/the cleave is whole for one alone": {10, []string{players(), pull("warden")}, "{event: damage, ability: cleave, amount: 3600}"},
		"warden/a pike pins until it is killed, and flames travel": {30, []string{
			players("{id: bo, at: [-20, 0], max_hp: 1e6}"),
			pull("warden", "{at_s: 1, do: damage, by: bo, target: warden, amount: 1}", "{at_s: 25, do: damage, by: ann, target: bone_pike-1, amount: 600}"),
		}, "{event: effect, agent: bo, name: pinned, stacks: 0, between_s: [25, 25.3]}, {event: damage, ability: grave_fire, target: bo, between_s: [15, 17]}"},
		"winds/one who is left alone punishes everyone": {15, []string{players(), pull("north", "{at_s: 5, do: teleport, by: ann, to: [25, 25]}")},
			"{event: damage, ability: tantrum, agent: south}, {event: damage, ability: tantrum, agent: north, " + never + "}"},
		"winds/all come back after a wipe": {30, []string{players(), pull("north", "{at_s: 3, do: damage, by: ann, target: north, amount: 6000}", "{at_s: 5, do: leave, by: ann}")},
			"{event: death, agent: north}, {value: agents.north.hp, eq: 6000}, {value: agents.north.at, eq: [1, 1]}, {value: agents.south.at, eq: [-1, -1]}"},
		"twins/the charge is for 5 to 30 m": {30, []string{
			players("{id: bo, at: [-40, 0], max_hp: 1e6}"), pull("anvil", "{at_s: 1, do: damage, by: bo, target: anvil, amount: 1}", "{at_s: 15, do: teleport, by: bo, to: [-20, 0]}"),
		}, "{event: ability, name: ram, between_s: [0, 15], " + never + "}, {event: damage, ability: ram, target: bo}"},
		"twins/Anvil haunts until Quill dies": {12, []string{players(), pull("anvil", "{at_s: 2, do: damage, by: ann, target: anvil, amount: 12000}", "{at_s: 9, do: damage, by: ann, target: quill, amount: 12000}")},
			"{event: dialogue, agent: quill}, {event: damage, agent: anvils_ghost-1}, {event: despawn, agent: anvils_ghost-1, between_s: [9, 9.3]}"},
		"twins/Quill haunts until Anvil dies": {12, []string{players(), pull("quill", "{at_s: 2, do: damage, by: ann, target: quill, amount: 12000}", "{at_s: 9, do: damage, by: ann, target: anvil, amount: 12000}")},
			"{event: dialogue, agent: anvil}, {event: damage, agent: quills_ghost-1}, {event: despawn, agent: quills_ghost-1, between_s: [9, 9.3]}"},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			fight, _, _ := strings.Cut(name, "/")
			for _, failure := range openFight(t, fight, 1, append(c.settings, fmt.Sprint("duration_s=", c.durationS), "expect=["+c.claims+"]")...).Test() {
				t.Error(failure)
			}
		})
	}
}

// playLogged plays a run to its end, and gives its events as JSON Lines.
func playLogged(t *testing.T, run *sim.Run) string {
	t.Helper()
	var events bytes.Buffer
	log := sim.NewEventWriter(&events)
	run.Log.Observe(log.Write)
	for !run.Done() {
		run.Tick()
	}
	if err := log.Flush(); err != nil {
		t.Error(err)
	}
	return events.String()
}

func TestTheOrreristNeverRepeatsASpell(t *testing.T) {
	run := openFight(t, "orrerist", 1, "players=[{id: ann, at: [3, 0], max_hp: 1e6}]", "script=[{at_s: 0, do: damage, by: ann, target: orrerist, amount: 1}]", "duration_s=400")
	last, said := "", map[string]bool{}
	for line := range strings.Lines(playLogged(t, run)) {
		if _, text, isLine := strings.Cut(line, `"text":`); isLine {
			if text == last {
				t.Errorf("twice running: %s", line)
			}
			last, said[text] = text, true
		}
	}
	if len(said) != 3 {
		t.Errorf("it said %v", said)
	}
}
