// Zone is a zone server on package combat, with its own entities, heights,
// movement and damage formula. It plays one boss fight, in the course of which a
// designer edits the boss and the fight moves to a second zone. A player then
// tries a slow, a sleep and a poison.
package main

import (
	"bytes"
	"embed"
	"flag"
	"log"
	"os"
	"path/filepath"
	"time"

	"github.com/instinct/instinct/combat"
)

//go:embed ai
var files embed.FS

var vocabularyPath = flag.String("vocabulary", "", "write the vocabulary to this file, and exit")

func main() {
	flag.Parse()
	if *vocabularyPath != "" {
		var text bytes.Buffer
		must(vocabulary().WriteJSON(&text))
		must(os.WriteFile(*vocabularyPath, text.Bytes(), 0o644))
		return
	}

	dir, err := os.MkdirTemp("", "zone") // a copy of the pack, to be edited
	must(err)
	defer os.RemoveAll(dir)
	must(os.CopyFS(dir, files))
	bestiary, err := loadBestiary(os.DirFS(dir))
	must(err)

	// The pull.
	forge := newZone("forge", bestiary, os.Stdout)
	golem := forge.spawn("forge_golem", ground(0, 0))
	ann := &Entity{ID: "ann", At: ground(8, 0), HP: 500, MaxHP: 500, Armour: 100}
	player := forge.login(ann)
	forge.hit(combat.Blow{By: player, Target: golem, Amount: 100, Ability: "arrow"})
	forge.play(4 * time.Second)

	// A broken edit changes nothing; the mended one takes effect in mid-fight.
	golemFile := filepath.Join(dir, "ai", "creatures", "forge_golem.yaml")
	edit(golemFile, "damage: 60", "damge: 80")
	forge.reload(os.DirFS(dir))
	forge.play(3 * time.Second)
	edit(golemFile, "damge", "damage")
	forge.reload(os.DirFS(dir))
	forge.play(3 * time.Second)

	// The second phase brings a mite, whose tree has the zone's own action.
	forge.hit(combat.Blow{By: player, Target: golem, Amount: 200, Ability: "axe"})
	forge.play(3 * time.Second)
	forge.say("ann has %d armour", ann.Armour)

	// The fight crosses to another zone, which could be in another process.
	data, err := forge.pack(golem)
	must(err)
	forge.remove(golem)
	forge.remove(player)
	quarry := newZone("quarry", forge.bestiary, os.Stdout)
	player = quarry.login(ann)
	must(quarry.receive(data))
	golem = quarry.units[entity(golem).ID]
	for enemy, threat := range golem.Threat() {
		quarry.say("the golem is %s, %.1f m up, with %g threat from %s", golem.Phase(), golem.Position().Z, threat, entity(enemy).ID)
	}
	quarry.play(4 * time.Second)
	quarry.hit(combat.Blow{By: player, Target: golem, Amount: 900, Ability: "axe"})
	quarry.play(time.Second)

	playSpells(bestiary)
}

func edit(path, from, to string) {
	text, err := os.ReadFile(path)
	must(err)
	must(os.WriteFile(path, bytes.Replace(text, []byte(from), []byte(to), 1), 0o644))
}

func must(err error) {
	if err != nil {
		log.Fatal(err)
	}
}
