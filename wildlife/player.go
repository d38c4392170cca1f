package wildlife

import (
	"iter"
	"slices"
	"time"

	"github.com/instinct/instinct/internal/world/schedule"
)

// Player is a person in a World: a threat to every animal but those that it is
// touching or offering something to.
type Player struct {
	// ID is the game's own name for the player. It is saved with the world.
	ID string

	world    *World
	at       Position
	contacts []contact
}

// contact is a touch or, with an item, an offer.
type contact struct {
	animal *Animal
	item   *string
	until  time.Duration
}

// AddPlayer puts a player in the world.
func (w *World) AddPlayer(at Position) *Player {
	w.beginChange()
	p := &Player{world: w, at: at.orOrigin()}
	w.players = append(w.players, p)
	return p
}

// RemovePlayer takes a player out of the world, ending its touches and offers.
func (w *World) RemovePlayer(p *Player) {
	w.beginChange()
	for _, c := range p.contacts {
		c.end()
	}
	p.contacts = nil
	w.players = slices.DeleteFunc(w.players, func(other *Player) bool { return other == p })
}

// Players yields the players, in the order of adding.
func (w *World) Players() iter.Seq[*Player] { return slices.Values(slices.Clone(w.players)) }

// Position returns where the player is.
func (p *Player) Position() Position { return p.at }

// Teleport says where the player now is.
func (p *Player) Teleport(to Position) {
	p.world.beginChange()
	if to.finite() {
		p.at = to
	}
}

// Touch touches an animal for a time, from the next step. Whether the player is
// near enough is for the host to judge.
func (p *Player) Touch(a *Animal, duration time.Duration) {
	p.world.beginChange()
	p.world.mustOwn(a)
	p.contacts = append(p.contacts, contact{a, nil, schedule.Later(p.world.clock.Now(), duration)})
}

// Offer holds out an item, such as "food", to an animal for a time, from the
// next step. The animal can take it once.
func (p *Player) Offer(a *Animal, item string, duration time.Duration) {
	p.world.beginChange()
	p.world.mustOwn(a)
	if item == "" {
		item = plainFood
	}
	p.contacts = append(p.contacts, contact{a, &item, schedule.Later(p.world.clock.Now(), duration)})
	a.tookOffer = false
}

func (p *Player) isInContactWith(a *Animal) bool {
	return slices.ContainsFunc(p.contacts, func(c contact) bool { return c.animal == a })
}

// updateContacts lets animals feel the touches and offers that stand. All that
// are over end first, since several players may be at one animal.
func (w *World) updateContacts() {
	for _, p := range w.players {
		p.contacts = slices.DeleteFunc(p.contacts, func(c contact) bool {
			c.end()
			return c.until <= w.clock.Now()
		})
	}
	for _, p := range w.players {
		for _, c := range p.contacts {
			if c.item == nil {
				c.animal.touched = true
			} else {
				c.animal.ensureExtras().offer = c.item
			}
		}
	}
}

func (c contact) end() {
	c.animal.touched = false
	if c.animal.offer != nil { // or it would write to noExtras
		c.animal.offer = nil
	}
}

// offered is what a player holds out to the animal, or "".
func (a *Animal) offered() string {
	if a.offer == nil {
		return ""
	}
	return *a.offer
}
