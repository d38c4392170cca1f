package main

import (
	"io/fs"

	"github.com/instinct/instinct"
	"github.com/instinct/instinct/combat"
)

// Bestiary is the creatures that the server has loaded, by id. Zones may share one.
type Bestiary map[string]*combat.Creature

// loadBestiary loads all of the creatures or none. It touches no world, so a
// server can call it on another goroutine when a file changes.
func loadBestiary(files fs.FS) (Bestiary, error) {
	pack, err := instinct.Load(files)
	if err != nil {
		return nil, err
	}
	v, bestiary := vocabulary(), Bestiary{}
	for _, id := range []string{"forge_golem", "rust_mite"} {
		bestiary[id], err = combat.LoadCreature(v, pack, id)
		if err != nil {
			return nil, err
		}
	}
	return bestiary, nil
}

// reload puts edited files under the live creatures, between two steps.
func (z *Zone) reload(files fs.FS) {
	fresh, err := loadBestiary(files)
	if err != nil {
		z.say("not reloaded: %v", err)
		return
	}
	z.bestiary = fresh
	for u := range z.world.Units() {
		if c := u.Creature(); c != nil {
			u.Switch(fresh[c.ID()])
		}
	}
	z.say("reloaded")
}
