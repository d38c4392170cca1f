package main

import (
	"encoding/json"

	"github.com/instinct/instinct/combat"
)

// parcel is what crosses to another server: the world's state, and the game's own.
type parcel struct {
	Units    []byte
	Entities map[string]*Entity
}

// pack makes a parcel of a creature and its adds. Remove the creature once that is sent.
func (z *Zone) pack(u *combat.Unit) ([]byte, error) {
	p := parcel{Entities: map[string]*Entity{}}
	p.Units = z.world.Save(func(each *combat.Unit) string {
		p.Entities[entity(each).ID] = entity(each)
		return entity(each).ID
	}, u)
	return json.Marshal(p)
}

// receive takes in what another zone sent. The fight goes on with those players
// who are here already.
func (z *Zone) receive(data []byte) error {
	var p parcel
	if err := json.Unmarshal(data, &p); err != nil {
		return err
	}
	units, err := z.world.Restore(p.Units, combat.Restore{
		Creature: func(_, creatureID string) *combat.Creature { return z.bestiary[creatureID] },
		Other:    func(id string) *combat.Unit { return z.units[id] },
		Data:     func(id string) any { return p.Entities[id] },
	})
	for _, u := range units {
		z.units[entity(u).ID] = u
	}
	return err
}
