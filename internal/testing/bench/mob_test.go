package bench

import (
	"math/rand/v2"

	"github.com/instinct/instinct"
)

const (
	die = iota
	flee
	reset
	useConditional
	useWeighted
	chase
	alert
	noop
	acquire
	patrol
	idle
	actionCount
)

// tally is what the leaves did, for comparing one way of deciding with another.
type tally struct {
	ticked, halted [actionCount]int
	stopDistancesM float64
}

// tunables are a kind of mob's params, for the hand-written code.
type tunables struct {
	aggroOnSight, callForHelp bool
	fleeAtHPPercent           float64
}

// mob has the cheapest leaves that there can be: each reads or counts.
type mob struct {
	hp, spawnM, targetM, enemyM float64
	hasTarget, conditionalReady bool
	running                     int8 // for the hand-written code; -1 for none
	leashM, attackM, aggroM     float64
	patrolType                  string
	tally                       *tally
	tunables                    *tunables
}

func (m *mob) HP() float64                  { return m.hp }
func (m *mob) HPPercent() float64           { return m.hp }
func (m *mob) DistanceToSpawn() float64     { return m.spawnM }
func (m *mob) DistanceToTarget() float64    { return m.targetM }
func (m *mob) LeashRange() float64          { return m.leashM }
func (m *mob) AttackRange() float64         { return m.attackM }
func (m *mob) AggroRange() float64          { return m.aggroM }
func (m *mob) PatrolType() string           { return m.patrolType }
func (m *mob) HasTarget() bool              { return m.hasTarget }
func (m *mob) ConditionalReady() bool       { return m.conditionalReady }
func (m *mob) EnemyInRange(rM float64) bool { return m.enemyM <= rM }

func (m *mob) do(action int, result instinct.Status) instinct.Status {
	m.tally.ticked[action]++
	return result
}

func (m *mob) chase(stopM float64) instinct.Status {
	m.tally.stopDistancesM += stopM
	return m.do(chase, instinct.Running)
}

func (m *mob) halt(action int) { m.tally.halted[action]++ }

// become puts the mob in a situation: 70 % idle (a fifth of them on patrol, and
// a few about to see an enemy), 20 % chasing, 8 % attacking, 2 % leashed or dead.
func (m *mob) become(roll float64) {
	m.hp, m.spawnM, m.targetM, m.enemyM = 100, 5, 1e9, 1e9
	m.hasTarget, m.conditionalReady, m.patrolType = false, false, "stationary"
	switch {
	case roll < 0.01:
		m.enemyM = 10
	case roll < 0.15:
		m.patrolType = "wander"
	case roll < 0.70:
	case roll < 0.90:
		m.hasTarget, m.targetM = true, 12
	case roll < 0.98:
		m.hasTarget, m.targetM, m.conditionalReady = true, 2, roll < 0.91
	case roll < 0.99:
		m.spawnM = 50
	default:
		m.hp = 0
	}
}

// herd is the workload: 10,000 mobs, shuffled, 5 % of which change each tick.
type herd struct {
	mobs   []mob
	brains []instinct.Brain[*mob] // one for each mob; the hand-written code never touches them
	agents []*mob                 // each of the mobs
	tally  tally
	random *rand.Rand
}

const herdSize = 10_000

func newHerd() *herd {
	h := &herd{mobs: make([]mob, herdSize), random: rand.New(rand.NewPCG(1, 2))}
	shared := &tunables{aggroOnSight: true}
	for i := range h.mobs {
		h.mobs[i] = mob{running: -1, leashM: 40, attackM: 3, aggroM: 15, tally: &h.tally, tunables: shared}
		h.mobs[i].become(h.random.Float64())
		h.agents = append(h.agents, &h.mobs[i])
	}
	return h
}

func (h *herd) churn() {
	for range herdSize / 20 {
		h.mobs[h.random.IntN(herdSize)].become(h.random.Float64())
	}
}
