package bots

import (
	"math/rand/v2"
	"slices"
	"time"

	"github.com/instinct/instinct"
	"github.com/instinct/instinct/combat"
	"github.com/instinct/instinct/internal/bridge"
	"github.com/instinct/instinct/internal/sim"
	"github.com/instinct/instinct/internal/world/spatial"
)

// Party is a run's players, and what its bots agree on.
type Party struct {
	stage   *sim.Stage
	world   *combat.World
	emit    func(combat.Event)
	bots    []*Bot
	members map[*combat.Unit]*Bot // nil for a player who is no bot
	players []player

	Held bool // by the script: the bots take no turns

	Quarry    *combat.Unit // what the leader means to pull
	Struck    bool         // the quarry has been hurt
	NextLook  time.Duration
	LastFight time.Duration
	Pulls     map[*combat.Unit]int  // how often each has been pulled; mostPulls once it has died
	Healers   map[*combat.Unit]bool // creatures that have been seen to heal others

	// These are worked out again on each tick.
	Ward    Ward           // by the stage, before Tick
	living  []*combat.Unit // players
	friends []*combat.Unit // those, and the friendly creatures near them
	foes    []*combat.Unit // creatures in a fight with a friend
	targets []*combat.Unit // the foes that are not untargetable
	borne   []borne        // the effects on players and foes
	dangers []danger
	focus   *combat.Unit
	leader  *Bot
	tanks   int

	reached []*combat.Unit // scratch space
	effects []bridge.Borne
	fronts  []bridge.Front[combat.Area]
	hurt    []*combat.Unit // by the cast that is landing
	landing bool
}

type player struct {
	member
	bot *Bot // nil unless it has a role
}

type member struct {
	unit   *combat.Unit
	avatar *sim.Avatar
}

// NewParty returns a party with nobody in it. The bots' own events go to emit.
func NewParty(stage *sim.Stage, world *combat.World, emit func(combat.Event)) *Party {
	return &Party{
		stage: stage, world: world, emit: emit, members: map[*combat.Unit]*Bot{},
		Pulls: map[*combat.Unit]int{}, Healers: map[*combat.Unit]bool{},
	}
}

// Join adds a player, and returns its bot. With no kit it has none, but the bots still help it.
func (p *Party) Join(u *combat.Unit, avatar *sim.Avatar, kit *Kit) *Bot {
	if kit == nil {
		p.players = append(p.players, player{member: member{u, avatar}})
		return nil
	}
	b := &Bot{
		party: p, kit: kit, member: member{u, avatar}, brain: kit.program.NewBrain(p.stage.Seed("bot " + avatar.ID)),
		Luck: *rand.NewPCG(p.stage.Seed("attention "+avatar.ID), 0), Ready: make([]time.Duration, len(kit.Abilities)), Notices: map[occasion]notice{},
	}
	kit.caster.Equip(u, b.brain.Random)
	p.bots, p.players, p.members[u] = append(p.bots, b), append(p.players, player{b.member, b}), b
	return b
}

// Retune gives a kit another program, and switches its bot to that if it has joined.
func (p *Party) Retune(kit *Kit, program *instinct.Program[*Bot]) {
	kit.program = program
	for _, b := range p.bots {
		if b.kit == kit {
			b.brain.Switch(b, program)
		}
	}
}

// Observe takes each of the world's events.
func (p *Party) Observe(e combat.Event) {
	if p.landing && e.Kind == combat.DamageEvent {
		p.hurt = append(p.hurt, e.Other)
	}
	switch b := p.members[e.Unit]; {
	case b == nil:
	case e.Kind == combat.InterruptedEvent:
		b.Cast = nil
	case e.Kind == combat.DeathEvent:
		b.cancel("death")
	}
	if len(p.bots) == 0 || e.Unit.Creature() == nil {
		return
	}
	switch {
	case e.Kind == combat.HealEvent && e.Other != e.Unit:
		p.Healers[e.Unit] = true
	case e.Kind == combat.DeathEvent && e.Unit.Summoner() == nil:
		p.Pulls[e.Unit] = mostPulls // the party moves on, though it may respawn
	}
}

// Forget drops what the party knows of a unit that is gone for good.
func (p *Party) Forget(u *combat.Unit) {
	delete(p.Pulls, u)
	delete(p.Healers, u)
}

// Tick lets each bot act, in order.
func (p *Party) Tick() {
	if len(p.bots) == 0 {
		return
	}
	for _, b := range p.bots {
		if !b.avatar.Present {
			b.cancel("despawn")
		}
	}
	p.muster()
	if len(p.living) == 0 {
		return
	}
	p.survey()
	p.listDangers()
	p.plan()
	for _, b := range p.bots {
		if b.alive() {
			b.tick()
		}
	}
}

func (m member) alive() bool { return m.avatar.Present && m.unit.Alive() }

// muster finds who is alive, and who leads: the first tank, or else the first who is no healer.
func (p *Party) muster() {
	p.living, p.leader, p.tanks = p.living[:0], nil, 0
	for _, m := range p.players {
		if !m.alive() {
			continue
		}
		p.living = append(p.living, m.unit)
		switch b := m.bot; {
		case b == nil || b.kit.Role == healer:
		case b.kit.Role == tank:
			p.tanks++
			if p.tanks == 1 {
				p.leader = b
			}
		case p.leader == nil:
			p.leader = b
		}
	}
}

// survey finds the foes, and the one to kill first.
func (p *Party) survey() {
	p.foes, p.friends = p.foes[:0], append(p.friends[:0], p.living...)
	for u := range p.world.Units() {
		switch {
		case u.Creature() == nil || !u.Alive():
		case u.Friendly():
			if p.isInCare(u) {
				p.friends = append(p.friends, u)
			}
		case u.InCombat() && p.fightsAFriend(u):
			p.foes = append(p.foes, u)
		}
	}
	if len(p.foes) == 0 && p.Struck && p.Quarry.Alive() && p.Quarry.Creature().Role() == combat.RoleDummy {
		p.foes = append(p.foes, p.Quarry) // it never fights back
	}
	p.targets = slices.DeleteFunc(append(p.targets[:0], p.foes...), (*combat.Unit).Untargetable)
	p.focus = best(p.targets, func(u *combat.Unit) (float64, bool) { return p.killOrder(u), true })
}

// isInCare reports whether a friendly creature is near enough for the party to heal and defend it.
func (p *Party) isInCare(u *combat.Unit) bool {
	const careM = 40
	return u.Creature().Role() != combat.RoleDummy && !u.Evading() &&
		slices.ContainsFunc(p.living, func(player *combat.Unit) bool { return at(player).Distance(at(u)) <= careM })
}

func (p *Party) fightsAFriend(u *combat.Unit) bool {
	for enemy := range u.Threat() {
		if enemy.Creature() == nil || enemy.Friendly() && p.isInCare(enemy) {
			return true
		}
	}
	return false
}

// killOrder is lowest for healers, then for other common creatures, bosses, adds (which each bot has
// to notice by itself), and those that cannot be hurt. Among equals, the weakest is first.
func (p *Party) killOrder(u *combat.Unit) float64 {
	hp, _ := u.Health()
	weakness := hp / (hp + 1000)
	switch {
	case u.Invulnerable():
		return 4 + weakness
	case u.Summoner() != nil:
		return 3 + weakness
	case u.Creature().Role() == combat.RoleBoss:
		return 2 + weakness
	case !p.Healers[u]:
		return 1 + weakness
	}
	return weakness
}

// isTank reports whether a unit is a bot with that role.
func (p *Party) isTank(u *combat.Unit) bool {
	b := p.members[u]
	return b != nil && b.kit.Role == tank
}

// weakest returns the friend with the lowest share of hit points.
func (p *Party) weakest() *combat.Unit {
	return best(p.friends, func(u *combat.Unit) (float64, bool) { return hpPercent(u), true })
}

// best returns the first of the living that qualify with the lowest cost, or nil.
func best(units []*combat.Unit, cost func(*combat.Unit) (float64, bool)) *combat.Unit {
	var chosen *combat.Unit
	var lowest float64
	for _, u := range units {
		if !u.Alive() {
			continue
		}
		if c, ok := cost(u); ok && (chosen == nil || c < lowest) {
			chosen, lowest = u, c
		}
	}
	return chosen
}

func targetable(u *combat.Unit) bool { return u.Alive() && !u.Untargetable() }

func hpPercent(u *combat.Unit) float64 {
	hp, maxHP := u.Health()
	return 100 * hp / maxHP
}

func at(u *combat.Unit) spatial.Point { return point(u.Position()) }

func point(p combat.Position) spatial.Point { return spatial.Point{X: p.X, Y: p.Y} }

func position(p spatial.Point) combat.Position { return combat.Position{X: p.X, Y: p.Y} }
