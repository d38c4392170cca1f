package wildlife

import (
	"slices"
	"time"
)

// mostBarred bounds what a sensor must look through. Past it, the oldest place is tried again.
const mostBarred = 32

// barred is what an animal has given up for now, because a wall or a threat was in the way.
type barred struct {
	places []placeID
	home   bool          // also its way home, and to its kind
	until  time.Duration // when it tries them all again, since gates open and threats leave
}

// giveUp bars a place or, with noPlace, the way home.
func (a *Animal) giveUp(id placeID) {
	if a.barred == nil {
		a.ensureExtras().barred = &barred{}
	}
	b := a.barred
	b.until = a.world.clock.Now() + threatMemory
	switch {
	case id == noPlace:
		b.home = true
	case !slices.Contains(b.places, id):
		b.places = append(b.places[max(0, len(b.places)+1-mostBarred):], id)
	}
}

func (a *Animal) gaveUp(id placeID) bool {
	return a.barred != nil && slices.Contains(a.barred.places, id)
}

func (a *Animal) hemmedIn() bool { return a.barred != nil && a.barred.home }

func (a *Animal) forgetBarred() {
	if a.barred != nil && a.world.clock.Now() >= a.barred.until {
		a.barred = nil
	}
}
