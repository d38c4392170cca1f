package combat

import (
	"cmp"
	"iter"
	"math"
	"slices"
	"time"

	"github.com/instinct/instinct"
	"github.com/instinct/instinct/internal/world/schedule"
)

// cast is an ability between its start and its effect. ability is nil if there is none.
type cast struct {
	ability *ability
	target  *Unit    // the first
	at      Position // the centre of its first area
	ends    time.Duration
	detail  *castDetail // nil for one target and a plain circle at most, so that most casts allocate nothing

	conditional bool
	ordered     bool // by the host, so it goes on whatever the tree does
	channelling bool // it has begun to land, and ends is the end of the channel
}

// castDetail never changes once its cast has begun. Events share it.
type castDetail struct {
	targets []*Unit
	spots   []spot
	step    string // the key of the cast step that waits for it and lands it, or ""
}

// holdsStill reports whether the caster is bound to its place until the end.
func (c *cast) holdsStill() bool {
	return c.ability != nil && (c.ability.area != nil || c.ability.isChannel())
}

func (c *cast) step() string {
	if c.detail == nil {
		return ""
	}
	return c.detail.step
}

// appendSpots appends where the cast lands if it does so now.
func (c *cast) appendSpots(spots []spot) []spot {
	start := len(spots)
	if c.detail != nil {
		spots = append(spots, c.detail.spots...)
	} else {
		spots = append(spots, spot{Area{At: c.at, RadiusM: c.ability.RadiusM}, c.target})
	}
	for i := start; i < len(spots) && c.ability.followsTarget() && !c.channelling; i++ {
		if target := spots[i].target; !target.isGone() {
			spots[i].At = target.at
		}
	}
	return spots
}

// Cast is an ability or a mechanic that is under way.
type Cast struct {
	Name   string
	Target *Unit
	// Ends is when it lands or, once it is being channelled, when that ends. It is on the world's clock.
	Ends time.Duration
	// At and RadiusM are the circle round its first area, if it has a radius. See [Cast.Areas].
	At      Position
	RadiusM float64
	// Harmful is false for a heal or a blessing.
	Harmful       bool
	Interruptible bool
	Mechanic      bool
	// Channelling is set once a channel has begun to land. Its areas are then zones.
	Channelling bool

	detail *castDetail
}

// Targets lists all whom it is for. Target is the first.
func (c Cast) Targets() []*Unit { return c.detail.targetsOr(c.Target) }

// Areas lists the ground that it will hit. It is empty without a radius.
func (c Cast) Areas() []Area { return c.detail.areasOr(c.At, c.RadiusM) }

func (d *castDetail) targetsOr(only *Unit) []*Unit {
	switch {
	case d != nil:
		return slices.Clone(d.targets)
	case only != nil:
		return []*Unit{only}
	}
	return nil
}

func (d *castDetail) areasOr(at Position, radiusM float64) (areas []Area) {
	switch {
	case radiusM == 0:
	case d == nil:
		areas = append(areas, Area{At: at, RadiusM: radiusM})
	default:
		for _, s := range d.spots {
			areas = append(areas, s.Area)
		}
	}
	return areas
}

// Casting returns what has the unit's body, if anything. For a player it asks Host.Casting.
func (u *Unit) Casting() (Cast, bool) {
	if ask := u.world.host.Casting; u.isPlayer() && ask != nil && u.Alive() {
		return ask(u)
	}
	if !u.fight.isCasting() {
		return Cast{}, false
	}
	return u.fight.cast.public(), true
}

// Casts yields all that the unit is casting: what Casting returns, and then what goes alongside.
func (u *Unit) Casts() iter.Seq[Cast] {
	return func(yield func(Cast) bool) {
		if u.isPlayer() || u.fight.isCasting() { // a Cast is large, and bots ask in every tick
			if c, casting := u.Casting(); casting && !yield(c) {
				return
			}
		}
		for i := 0; u.steps != nil && i < len(u.steps.sideCasts); i++ {
			if !yield(u.steps.sideCasts[i].public()) {
				return
			}
		}
	}
}

func (c cast) public() Cast {
	a := c.ability
	if a.followsTarget() {
		c.detail = &castDetail{targets: c.detail.targetsOr(c.target), spots: c.appendSpots(nil)}
		c.at = c.detail.spots[0].At
	}
	return Cast{
		Name: a.ID, Target: c.target, Ends: c.ends, At: c.at, RadiusM: a.RadiusM, detail: c.detail,
		Harmful: a.harmful, Interruptible: a.Interruptible, Mechanic: a.mechanic, Channelling: c.channelling,
	}
}

// isCasting may be asked of nil.
func (f *fight) isCasting() bool { return f != nil && f.cast.ability != nil }

// aimAt says where and when an ability lands if it begins now, on one target. It reports
// false if that is nowhere: at a place beside nobody.
func (a *ability) aimAt(caster, target *Unit) (cast, bool) {
	if a.area != nil && !a.area.isPlainCircle() {
		return a.aim(caster, []*Unit{target}, false)
	}
	c := cast{ability: a, target: target, at: caster.at, ends: caster.now() + a.castTime}
	if a.Aim != "caster" {
		c.at = target.at
	}
	return c, true
}

// aim is aimAt for any number of targets. For onTargets, see layOut.
func (a *ability) aim(caster *Unit, targets []*Unit, onTargets bool) (cast, bool) {
	if len(targets) == 0 {
		return cast{}, false
	}
	spots := a.layOut(caster, targets, onTargets)
	if len(spots) == 0 {
		return cast{}, false
	}
	return cast{ability: a, target: targets[0], at: spots[0].At, ends: caster.now() + a.castTime, detail: &castDetail{targets: targets, spots: spots}}, true
}

// seekFor is how the creature picks an ability's targets by itself.
func (u *Unit) seekFor(a *ability) seeker {
	k := seeker{Unit: u, ability: a, reachM: math.Inf(1), needsSight: !a.mechanic || a.RangeM != nil && a.takesTime() && (a.area == nil || a.followsTarget())}
	if a.RangeM != nil {
		k.reachM = *a.RangeM
	} else if !a.mechanic {
		k.reachM = u.attackRangeM()
	}
	return k
}

// someTarget returns one whom the ability could be for, or nil. It rolls no dice.
func (a *ability) someTarget(u *Unit) *Unit {
	k := u.seekFor(a)
	k.peeking = true
	if a.takesTime() && u.status.holds.has(silenced) || a.area != nil && a.area.at != nil && len(u.peek().append(nil, a.area.at)) == 0 {
		return nil
	}
	if a.target.from.isWord() {
		return k.pickOne(a.target.from)
	}
	if picked := k.pick(a.target); len(picked) > 0 {
		return picked[0]
	}
	return nil
}

// aimOwn picks the ability's own targets, and aims it.
func (a *ability) aimOwn(u *Unit) (cast, bool) {
	if !a.target.from.isWord() {
		return a.aim(u, u.seekFor(a).pick(a.target), false)
	}
	if target := u.seekFor(a).pickOne(a.target.from); target != nil {
		return a.aimAt(u, target)
	}
	return cast{}, false
}

// beginCast starts an ability of the creature's own choice, in place of any other. It
// reports whether it has a target.
func (u *Unit) beginCast(a *ability) bool {
	c, ok := a.aimOwn(u)
	if !ok {
		return false
	}
	u.startCast(c)
	if f := u.fight; !a.mechanic && !a.alongside() {
		f.attackedAt = u.now()
		f.nextAttack = f.attackedAt + u.attackInterval()
	}
	return true
}

// startCast announces a cast, and starts its cooldown.
func (u *Unit) startCast(c cast) {
	f, a := u.ensureFight(), c.ability
	if a.alongside() {
		u.ensureSteps().sideCasts = append(u.steps.sideCasts, c)
	} else {
		u.cancelCast("replaced")
		f.cast = c
	}
	if !a.mechanic {
		u.choiceKnown = false
		u.readyAt()[a.index] = u.now() + a.cooldown.duration(u)
	}
	u.announceTarget()
	announceCast(u, c)
}

func announceCast(caster *Unit, c cast) {
	a := c.ability
	e := Event{Kind: AbilityEvent, Unit: caster, Other: c.target, Name: a.ID, detail: c.detail}
	if a.mechanic {
		e.Kind = MechanicEvent
	}
	if c.ends > caster.now() {
		e.Ends = c.ends
	}
	if a.area != nil {
		e.At, e.RadiusM = c.at, a.RadiusM
	}
	caster.world.emit(e)
}

// castAtOnce lands an ability with no cast time, no body and no cooldown.
func castAtOnce(caster *Unit, c cast, bearer *Unit) {
	c.ends = caster.now()
	announceCast(caster, c)
	resolveCast(caster, c, bearer)
}

// continueCast lands the cast that has the body, if its time has come. A channel then runs on.
func (u *Unit) continueCast() instinct.Status {
	f := u.fight
	if f.cast.channelling != (u.now() >= f.cast.ends) { // it is about to land, or is landing
		if why := u.hasLostItsTargets(&f.cast); why != "" {
			u.noteEnded(f.cast.ability) // or a phase that waits for it might never come
			u.cancelCast(why)
			return instinct.Failure
		}
	}
	c, a := f.cast, f.cast.ability
	switch {
	case c.channelling && a.area == nil && !slices.ContainsFunc(c.detail.targetsOr(c.target), (*Unit).inPlay):
		u.cancelCast("no_target")
		return instinct.Failure
	case u.now() < c.ends:
		return instinct.Running
	case c.channelling:
		u.endCast()
		return instinct.Success
	}
	status := instinct.Success
	if a.isChannel() {
		f.cast.channelling, f.cast.ends, status = true, u.world.in(a.LastsS), instinct.Running
	} else {
		u.endCast()
	}
	u.queue(command{kind: cmdResolveCast, castIn: f, cast: c})
	return status
}

// endCast ends the cast, whether it has landed or been broken off by an enemy.
func (m *mind) endCast() {
	m.noteEnded(m.fight.cast.ability)
	m.fight.cast = cast{}
}

func (m *mind) noteEnded(a *ability) {
	if a.mechanic && a == m.nextPhase().afterMechanic {
		m.fight.mechanicEnded = true
	}
}

// cancelCast drops the cast that has the body, if there is one. It does not count as ended.
func (u *Unit) cancelCast(why string) {
	if u.fight.isCasting() {
		c := u.fight.cast
		u.fight.cast = cast{}
		announceCancel(u, c, why)
	}
}

// cancelCasts also drops those that go alongside.
func (u *Unit) cancelCasts(why string) {
	u.cancelCast(why)
	u.dropSideCasts(func(*cast) bool { return true }, func(c cast) { announceCancel(u, c, why) })
}

// announceCancel takes down a client's cast bar. An instant ability never had one.
func announceCancel(caster *Unit, c cast, why string) {
	if !c.ability.takesTime() {
		return
	}
	if _, untold := caster.takeUntoldStart(c.ability.ID); !untold {
		caster.world.emit(Event{Kind: CancelledEvent, Unit: caster, Name: c.ability.ID, Text: why})
	}
}

// takeUntoldStart takes the announcement of a cast out of the queue, if it is still there. A creature
// earlier in the order of spawning can end a cast in the tick of its start, and the end must not be told first.
func (u *Unit) takeUntoldStart(ability string) (start Event, found bool) {
	w := u.world
	if w.clock.Deciding() || schedule.ChunkOf(int(u.index)) >= len(w.turns) {
		return Event{}, false
	}
	events := u.turn().events
	for i := range slices.Backward(events) {
		if e := &events[i]; e.Unit == u && e.Name == ability && (e.Kind == AbilityEvent || e.Kind == MechanicEvent) {
			start, e.Unit = *e, nil
			return start, true
		}
	}
	return Event{}, false
}

// updateCast runs after the tree. A cast that the tree has turned away from is lost,
// unless players have been shown where it will land, or it is a mechanic or the host's.
func (u *Unit) updateCast(t *turn) {
	switch c := &u.fight.cast; {
	case c.step() != "":
	case c.holdsStill() || c.ability.mechanic || c.ordered:
		u.continueCast()
	case !t.attacking:
		u.cancelCast("abandoned")
	}
}

// Cast has a creature cast one of its abilities or mechanics, whatever its cooldown,
// range and weight, and in place of any other cast. With a nil target it picks as the
// ability says. It reports false if there is no such ability or nobody to cast it at,
// or if the creature is dead, evading, in a transition or held by a control.
func (w *World) Cast(caster *Unit, ability string, target *Unit) bool {
	w.refresh(target, caster)
	a := caster.abilityNamed(ability)
	if a == nil || caster.isPlayer() || !caster.canCast(a) {
		return false
	}
	var targets []*Unit
	if target != nil {
		targets = append(targets, target)
	} else {
		targets = a.pickForOrder(caster, nil)
	}
	c, ok := a.aim(caster, targets, false)
	if !ok || !c.hasSomewhereToLand(caster, nil) {
		return false
	}
	c.ordered = true
	caster.startCast(c)
	if a.alongside() {
		landSideCasts(caster, "")
	} else {
		caster.continueCast()
	}
	w.flush()
	return true
}

// pickForOrder picks the targets of a cast that a step or the host has ordered: by a
// selector or, with nil, the ability's own.
func (a *ability) pickForOrder(caster *Unit, by *selector) []*Unit {
	k := caster.seek()
	k.ability = a
	targets := k.pick(cmp.Or(by, a.target))
	if len(targets) == 0 && by == nil && a.needsNoTarget() && k.allowed(caster) {
		return []*Unit{caster}
	}
	return targets
}

// canCast reports whether nothing that has been done to the creature keeps it from casting.
func (u *Unit) canCast(a *ability) bool {
	return u.inPlay() && !u.givingUp && !u.inTransition() && !u.isHelpless() && (!a.takesTime() || !u.status.holds.has(silenced))
}
