package wildlife

import (
	"math"
	"time"

	"github.com/instinct/instinct"
	"github.com/instinct/instinct/internal/lang/program"
	"github.com/instinct/instinct/internal/world/schedule"
)

const (
	stalkTime = 5 * time.Minute // it gives up a stalk that takes longer
	mealTime  = 30 * time.Second
	windedFor = 20 * time.Second // after a hunt that failed
	alertFor  = time.Minute      // after an alarm
	stumble   = 2 * time.Second  // from a strike that missed to the next that it can make

	rushS   = 5   // how long a hunter of 1 kg can rush, on average
	pounceM = 1.5 // from this near, it rushes at prey that has not stirred
	strikeM = 0.5
	coverM  = 3 // prey this near to its shelter is half in cover

	// Prey notices a stalker at a share of its wary distance between these.
	leastNoticeShare, mostNoticeShare = 0.08, 0.5

	// The odds of a strike. Those at running prey shrink as its speed nears the hunter's.
	standingOdds, runningOdds = 0.3, 0.28
	// Each of these multiplies them: a warning, cover, and having missed once already.
	alertOdds, coverOdds, secondOdds = 0.5, 0.5, 0.5
)

type huntStage uint8

const (
	notHunting huntStage = iota
	stalking
	rushing
	eating
)

// chase is the state of an animal that has ever hunted.
type chase struct {
	stage   huntStage
	quarry  *Animal       // while it stalks or rushes
	until   time.Duration // the end of the stage
	readyAt time.Duration // it makes no move before this
	seed    uint32        // decides who notices this stalk, and how soon
	missed  bool          // it has struck in vain in this rush
	meal    float64       // the hunger that its catch will take away
}

// Quarry returns the animal that this one is stalking or rushing at, or nil, and whether it is rushing.
func (a *Animal) Quarry() (prey *Animal, rushes bool) {
	if a.chase == nil || a.chase.quarry == nil || a.chase.quarry.gone {
		return nil, false
	}
	return a.chase.quarry, a.chase.stage == rushing
}

func (a *Animal) hunt(call instinct.Call) instinct.Status {
	if a.chase == nil {
		a.ensureExtras().chase = &chase{}
	}
	c, now := a.chase, a.world.clock.Now()
	a.turn.hunting = true
	if c.stage == notHunting {
		prey, _ := a.nearestPrey(a.tuning.preySightM, a.canStrike)
		switch {
		case prey == nil:
			return instinct.Failure
		case now < c.readyAt || a.isOutrunBy(prey.glimpse(), gaitOf(call)): // it waits for breath, or for the prey to settle
			a.stay()
			return instinct.Running
		}
		*c = chase{stage: stalking, quarry: prey, until: now + stalkTime, seed: uint32(a.brain.Random() * (1 << 32))}
		a.queue(huntCommand, len(a.turn.quarries))
		a.turn.quarries = append(a.turn.quarries, prey)
	}
	if c.stage == eating {
		a.stay()
		a.turn.lyingLow, a.airborne = true, false
		if now < c.until {
			return instinct.Running
		}
		a.endHunt()
		return instinct.Success
	}
	if now >= c.until || !a.pursue(gaitOf(call)) {
		a.endHunt()
		return instinct.Failure
	}
	return instinct.Running
}

func (a *Animal) canStrike(g glimpse) bool { return !g.airborne || a.population.body.canFly }

// staminaS is how long the body can rush, on average.
func (b *body) staminaS() float64 { return rushS * math.Pow(min(max(b.massKg, 0.01), 100), 0.1) }

// rushReachM is the longest start that the animal gives prey on the move.
func (a *Animal) rushReachM(gait string) float64 {
	b := &a.population.body
	return max(b.urgentMS(gait)*b.staminaS()/2, pounceM+reachM)
}

// isOutrunBy reports whether prey has taken fright too far off for a rush.
func (a *Animal) isOutrunBy(g glimpse, gait string) bool {
	return g.running && a.at.flat().Distance(g.at) > a.rushReachM(gait)
}

// pursue gives the order for a tick of stalking or rushing. It returns false if the quarry is lost.
func (a *Animal) pursue(gait string) bool {
	c, b, now := a.chase, &a.population.body, a.world.clock.Now()
	if c.quarry == nil || c.quarry.gone {
		return false
	}
	if h := c.quarry.population.herd; !h.indexed || !a.population.species.takes(h.slug, h.massKg) { // after a reload
		return false
	}
	g := c.quarry.glimpse()
	if !a.canStrike(g) || !a.canChase(g) || c.stage == stalking && a.isOutrunBy(g, gait) {
		return false
	}
	o := order{given: true, moves: true, goal: a.level(g.at), gait: gait}
	distanceM := a.at.distance(o.goal)
	if c.stage == stalking && (distanceM <= pounceM+reachM || (g.running || g.airborne) && distanceM <= a.rushReachM(gait)) {
		c.stage, c.until = rushing, now+program.Seconds(b.staminaS()*(0.6+0.8*a.brain.Random()))
	}
	switch {
	case c.stage == stalking:
		o.goal = o.goal.toward(a.at, pounceM)
		// It creeps, but must gain on prey that is ambling away.
		o.mostMS = max(b.easyMS(gaitForStalk(b, gait)), 2*c.quarry.population.body.walkMS)
		o.mostMS, o.urgent = min(o.mostMS, b.urgentMS(gait)/2), true
	case now < c.readyAt:
		o.moves = false
	default:
		o.urgent, o.rush = true, true
	}
	a.turn.order = o
	return true
}

func gaitForStalk(b *body, rushGait string) string {
	if b.fliesAt(rushGait) {
		return flyGait
	}
	return ""
}

// rush moves a hunter once its quarry has moved, so that neither has the better of the tick.
func (a *Animal) rush(stepM float64) {
	if a.gone || a.chase.quarry == nil || a.chase.quarry.gone {
		return
	}
	c, w, prey := a.chase, a.world, a.chase.quarry
	g := glimpse{at: prey.at.flat(), exposed: prey.isExposed(), airborne: prey.airborne}
	if !a.canStrike(g) || !a.canChase(g) {
		return
	}
	if to, ok := w.host.Move(a, prey.at, stepM); ok && to.finite() && !a.strands(to) {
		a.at = to
	}
	if a.at.distance(prey.at) > strikeM {
		return
	}
	if a.brain.Random() >= a.strikeOdds(prey, stepM/w.dtS) {
		c.readyAt, c.missed = w.clock.Now()+stumble+w.clock.Dt(), true
		return
	}
	const feastShare = 0.1 // prey of this share of its own mass takes all its hunger away
	meal := prey.population.body.massKg / (feastShare * a.population.body.massKg)
	*c = chase{stage: eating, until: w.clock.Now() + mealTime, meal: min(max(meal, bouts[Hunger].relief), 1)}
	w.Remove(prey)
	w.host.Event(Event{Animal: prey, Kind: CaughtEvent, Other: a})
}

func (a *Animal) strikeOdds(prey *Animal, rushMS float64) float64 {
	odds := standingOdds
	if prey.running {
		odds = runningOdds * (1 - prey.escapeMS()/rushMS)
	}
	if prey.isAlert() {
		odds *= alertOdds
	}
	if prey.coverM() <= coverM {
		odds *= coverOdds
	}
	if a.chase.missed {
		odds *= secondOdds
	}
	return odds
}

func (a *Animal) escapeMS() float64 {
	b := &a.population.body
	if a.airborne {
		return b.flyMS
	}
	return b.sprintMS
}

// endHunt also follows a hunt that is cut short. A hunter that is put off its catch carries that away.
func (a *Animal) endHunt() {
	c := a.chase
	if c == nil || c.stage == notHunting {
		return
	}
	a.SetNeed(Hunger, a.needs[Hunger]-c.meal)
	readyAt := a.world.clock.Now() + windedFor
	if c.stage == eating {
		readyAt = 0
	}
	*c = chase{readyAt: readyAt}
}

// isAlert reports whether the animal has lately given or heard an alarm.
func (a *Animal) isAlert() bool { return a.world.clock.Now()-a.alarmTime < alertFor }

// overlooks reports whether a stalker is still unnoticed. One that is on its guard is not taken in.
func (a *Animal) overlooks(h *hunter) bool {
	if !h.stalks || a.isAlert() || a.world.clock.Now()-a.threatTime <= sightingGap {
		return false
	}
	luck := float64(schedule.Scramble(uint64(h.seed)<<32|uint64(a.ordinal))>>11) / (1 << 53)
	return a.at.distance(h.at) > a.tuning.waryM*(leastNoticeShare+luck*(mostNoticeShare-leastNoticeShare))
}
