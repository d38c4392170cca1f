package main

import (
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"
	"time"

	"github.com/instinct/instinct"
	"github.com/instinct/instinct/combat"
)

// savesVariable holds a folder of saves when the test binary runs as the second server.
const savesVariable = "ZONE_TEST_SAVES"

func TestAnotherProcessGoesOnFromTheSaves(t *testing.T) {
	bestiary, err := loadBestiary(files)
	check(t, err)
	if dir := os.Getenv(savesVariable); dir != "" {
		takeOver(t, bestiary, dir)
		return
	}

	bell := newBell(t, 7)
	bell.Set("tolls", true)
	ring(bell, io.Discard, 0)
	z := newZone("zone", bestiary, io.Discard)
	golem, ann := z.spawn("forge_golem", ground(0, 0)), &Entity{ID: "ann", At: ground(8, 0), HP: 900, MaxHP: 900, Armour: 200}
	z.hit(combat.Blow{By: z.login(ann), Target: golem, Amount: 300})
	z.play(500 * time.Millisecond) // the add is out, and the transition half done

	dir := t.TempDir()
	boss, err := z.pack(golem)
	check(t, err)
	player, err := json.Marshal(ann)
	check(t, err)
	for name, data := range map[string][]byte{"bell": bell.Save(ringTime), "boss": boss, "player": player} {
		check(t, os.WriteFile(filepath.Join(dir, name), data, 0o644))
	}
	child := exec.CommandContext(t.Context(), os.Args[0], "-test.run=^"+t.Name()+"$")
	child.Env = append(os.Environ(), savesVariable+"="+dir)
	if out, err := child.CombinedOutput(); err != nil {
		t.Fatalf("the second process: %v\n%s", err, out)
	}
	got, err := os.ReadFile(filepath.Join(dir, "story"))
	check(t, err)

	want := goOn(z, bell, ringTime)
	if string(got) != want {
		t.Errorf("the second process told\n%s\nand the first\n%s", got, want)
	}
	for _, part := range []string{"rings", "turns molten", "from hammer", "from nip"} {
		if !strings.Contains(want, part) {
			t.Errorf("the story has no %q:\n%s", part, want)
		}
	}
}

// takeOver is the second server, whose clocks start at 0.
func takeOver(t *testing.T, bestiary Bestiary, dir string) {
	read := func(name string) []byte {
		data, err := os.ReadFile(filepath.Join(dir, name))
		check(t, err)
		return data
	}
	z, bell, ann := newZone("zone", bestiary, io.Discard), newBell(t, 99), &Entity{}
	check(t, bell.Restore(io.Discard, read("bell"), 0))
	check(t, json.Unmarshal(read("player"), ann))
	z.login(ann)
	check(t, z.receive(read("boss")))
	check(t, os.WriteFile(filepath.Join(dir, "story"), []byte(goOn(z, bell, 0)), 0o644))
}

// goOn plays the bell and the zone, and tells what happens with times that count from now.
func goOn(z *Zone, bell *instinct.Brain[io.Writer], now time.Duration) string {
	var story, said bytes.Buffer
	ring(bell, &story, now)
	z.log = &said
	for step := range 150 {
		z.play(tick)
		for line := range strings.Lines(said.String()) {
			_, text, _ := strings.Cut(line, ": ")
			fmt.Fprint(&story, "step ", step, ": ", text)
		}
		said.Reset()
	}
	return story.String()
}

// newBell returns a brain of no world, whose story hangs on its blackboard, a cooldown and chance.
func newBell(t *testing.T, seed uint64) *instinct.Brain[io.Writer] {
	v := instinct.NewVocabulary[io.Writer]("bell")
	v.Action("ring", instinct.Action[io.Writer]{Tick: func(w io.Writer, c instinct.Call) instinct.Status {
		fmt.Fprintln(w, "rings at", c.Now()%ringTime, c.Random())
		return instinct.Success
	}})
	pack, err := instinct.Load(fstest.MapFS{"bell.yaml": {Data: []byte(`{id: bell, kind: bt, vocabulary: bell,
  root: {sequence: [{cond: bb.tolls == true}, {cooldown_s: 3, child: {act: {do: ring}}}]}}`)}})
	check(t, err)
	program, err := v.Compile(pack, "bell")
	check(t, err)
	return program.NewBrain(seed)
}

const ringTime = 10 * time.Second

func ring(bell *instinct.Brain[io.Writer], w io.Writer, from time.Duration) {
	for now := from; now < from+ringTime; now += time.Second {
		bell.Tick(w, now)
	}
}
