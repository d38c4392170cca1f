package main

import (
	"io/fs"
	"os"
	"time"

	"github.com/instinct/instinct"
	"github.com/instinct/instinct/combat"
)

// loadSpells reads the effects that players can put on creatures, by id.
func loadSpells(files fs.FS) (map[string]*combat.Effect, error) {
	pack, err := instinct.Load(files)
	if err != nil {
		return nil, err
	}
	spells := map[string]*combat.Effect{}
	for _, id := range []string{"frost", "sleep", "venom"} {
		spells[id], err = combat.LoadEffect(pack, id)
		if err != nil {
			return nil, err
		}
	}
	return spells, nil
}

// playSpells has a player slow a golem, put it to sleep and poison it. The world does the rest:
// the poison's ticks go through the zone's damage formula, and the first one breaks the sleep.
func playSpells(bestiary Bestiary) {
	spells, err := loadSpells(files)
	must(err)
	yard := newZone("yard", bestiary, os.Stdout)
	golem := yard.spawn("forge_golem", ground(0, 0))
	bo := yard.login(&Entity{ID: "bo", At: ground(0, 30), HP: 500, MaxHP: 500})
	for _, id := range []string{"frost", "sleep", "venom"} {
		yard.world.Apply(bo, golem, spells[id])
		from := entity(golem).At
		yard.play(2 * time.Second)
		yard.say("the golem has walked %.0f m", from.Distance(entity(golem).At))
	}
	yard.play(tick)
}
