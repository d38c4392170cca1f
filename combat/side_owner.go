package combat

import (
	"cmp"
	"errors"

	"github.com/instinct/instinct"
)

// Owner is the unit whose pet this is or else, for an add, its summoner. It may be nil, dead or gone.
func (u *Unit) Owner() *Unit { return cmp.Or(u.status.owner, u.Summoner()) }

// SetOwner makes a creature the pet of a player or of another creature, whose side it then
// shares; nil frees it. With a tree that has follow_owner, its home is the owner, and it joins the
// owner's fights. It keeps an owner who dies or is removed, and waits where that one last was.
//
// It is an error if the unit is a player, or if it would come to own itself through others.
func (u *Unit) SetOwner(owner *Unit) error {
	u.world.refresh(owner, u)
	switch {
	case u.isPlayer():
		return errors.New("combat: a player cannot have an owner")
	case u.owns(owner):
		return errors.New("combat: that would make a circle of owners")
	case u.isGone():
		return nil
	}
	if owner == nil && u.followedOwner() != nil {
		u.setHome(u.at)
	}
	linkOwner(u, owner)
	updateSide(u)
	for i := 0; u.steps != nil && i < len(u.steps.unheard); i++ {
		if h := &u.steps.unheard[i]; h.event == onSpawn && h.subject == nil {
			h.subject = owner
		}
	}
	u.world.flush()
	return nil
}

// owns reports whether another, which may be nil, is the unit or belongs to it through any number of owners.
func (u *Unit) owns(other *Unit) bool {
	for other != nil && other != u && len(u.status.pets) > 0 {
		other = other.status.owner
	}
	return other == u
}

func linkOwner(pet, owner *Unit) {
	if old := pet.status.owner; old != nil {
		old.status.pets = withoutUnit(old.status.pets, pet)
	}
	pet.mutableLinks().owner = owner
	if owner != nil {
		owner.mutableLinks().pets = withUnit(owner.status.pets, pet)
		pet.world.crowd.huntAll(pet.world.units) // its faction is now its owner's
	}
}

// topOwner is the unit whose faction counts for this one: itself, unless it is a pet.
func (u *Unit) topOwner() *Unit {
	for u.status.owner != nil {
		u = u.status.owner
	}
	return u
}

// followedOwner is the owner that is the creature's home, or nil.
func (u *Unit) followedOwner() *Unit {
	if owner := u.status.owner; owner != nil && u.kind.can.Follows {
		return owner
	}
	return nil
}

// rallyPets brings an owner's pets into a blow that it has struck or taken.
func rallyPets(b Blow) {
	if b.By == nil || b.periodic || b.isFriendlyFire() {
		return
	}
	defendOwner(b.Target, b.By)
	assistOwner(b.By, b.Target, b.source == nil || b.source.area == nil)
}

// assistOwner has pets attack what their owner attacks. With aimed, they turn from any other target.
func assistOwner(owner, enemy *Unit, aimed bool) {
	for _, pet := range owner.status.pets {
		if !pet.kind.assistsOwner || !pet.withinLeash(enemy.at) {
			continue
		}
		if e := pet.addThreat(enemy, 0); e != nil && aimed {
			e.threat = pet.table().highest().threat
			pet.switchTarget(enemy)
		}
	}
}

func defendOwner(owner, enemy *Unit) {
	for _, pet := range owner.status.pets {
		if pet.kind.defendsOwner && pet.withinLeash(enemy.at) {
			pet.addThreat(enemy, 0)
		}
	}
}

// followOwner keeps the creature near its owner. It sets off only once the owner is a little
// farther than that, so that it does not start and stop with each of the owner's steps.
func followOwner(u *Unit, c instinct.Call) instinct.Status {
	const slackM = 1
	owner, nearM := u.Owner(), bounded(c.Number("distance"))
	if owner == nil {
		return instinct.Failure
	}
	gapM, s := u.distanceTo(owner), u.ensureSteps()
	if gapM <= nearM+roundingM || gapM <= nearM+slackM && !u.moving || !u.claimBody() {
		return instinct.Running
	}
	patience, isNew := u.markOf(c)
	walledOff := !isNew && s.walked == NoPath && u.canWalk()
	if walledOff && u.now() >= patience.until {
		u.After(jumpToOwner)
		walledOff = false
	}
	if !walledOff {
		patience.until = u.world.in(u.kind.rules.NoPathS)
	}
	s.walked = Moving
	u.orderMove(moveOrder{why: toLead, goal: owner.at, stopM: nearM, speedMS: u.speedMS()})
	return instinct.Running
}

// jumpToOwner puts a pet that has found no way as near to its owner as the host lets it stand.
func jumpToOwner(pet *Unit) {
	w, owner, from := pet.world, pet.Owner(), pet.at
	if owner == nil || !pet.inPlay() {
		return
	}
	if to, ok := w.host.Place(pet, Arrival, owner.at); ok && to.Distance(from) > homeM {
		pet.Teleport(to)
		w.noteMoved(pet, pet, from)
	}
}

// recallPets has the pets of a creature that gives up do so too.
func recallPets(owner *Unit) {
	for _, pet := range owner.status.pets {
		if pet.followedOwner() != nil && pet.engaged() {
			pet.giveUp(keepOnReset{})
		}
	}
}
