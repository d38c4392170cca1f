package creature

import "math"

// AbilityKeys are what a creature's abilities, its mechanics and a bot's abilities have in common.
type AbilityKeys struct {
	ID        string     `json:"id" required:"true" doc:"Its name in events and elsewhere in this file."`
	Damage    [2]float64 `json:"damage" shape:"span" min:"0" max:"1e15" doc:"The damage to each one hit: a number, or [low, high]."`
	Heal      [2]float64 `json:"heal" shape:"span" min:"0" max:"1e15" doc:"The hit points restored, to the caster unless it says otherwise: a number, or [low, high]."`
	RadiusM   float64    `json:"radius" unit:"m" min:"0" max:"10000" doc:"It reaches everyone this near to the caster, who stands still while casting."`
	CastS     float64    `json:"cast_s" unit:"s" min:"0" max:"86400" doc:"The time from its start to its effect."`
	Threat    float64    `json:"threat" min:"0" max:"1e15" doc:"Threat that it adds on a creature that it hits, beyond that of its damage."`
	Taunt     bool       `json:"taunt" doc:"Whether it taunts a creature that it hits."`
	Interrupt bool       `json:"interrupt" doc:"Whether it ends an interruptible cast."`
	StunS     float64    `json:"stun_s" unit:"s" min:"0" max:"86400" doc:"How long it stuns, which ends any cast."`
	Data      any        `json:"data" doc:"Anything, for the host."`

	Target        string   `json:"target" enum:"current,self,lowest_hp_ally,random_enemy" doc:"Whom it is for. By default the caster if it only heals or summons, and else the current target."`
	RangeM        *float64 `json:"range" unit:"m" min:"0" max:"10000" doc:"How far away its target may be. By default attack_range for an ability, and any distance for a mechanic."`
	Aim           string   `json:"aim" default:"caster" enum:"caster,ground" doc:"With ground, the radius lies round the place where the target stood at the start."`
	Interruptible bool     `json:"interruptible" doc:"Whether an interrupt ends its cast. A stun ends any."`
	Apply         string   `json:"apply" doc:"The id of an effect that it leaves on those that it reaches."`
	Adds          []Add    `json:"adds" doc:"The creatures that it summons."`
}

// Ability is an attack or a heal that a creature chooses.
type Ability struct {
	AbilityKeys
	CooldownS float64 `json:"cooldown_s" unit:"s" min:"0" max:"86400" doc:"The least time from one start of it to the next."`
}

// Mechanic is something that a boss does on a timer.
type Mechanic struct {
	AbilityKeys
	Phases []string `json:"phases" doc:"The phases in which it is active; all, if left out."`
	FirstS float64  `json:"first_s" unit:"s" min:"0" max:"86400" doc:"When it first starts: counted from entering a listed phase, or else from the pull."`
	EveryS float64  `json:"every_s" unit:"s" min:"0" max:"86400" doc:"The time from one start to the next. Without it, it happens once."`
}

// Hurts reports whether it deals damage.
func (a *AbilityKeys) Hurts() bool { return a.Damage[1] > 0 }

// Heals reports whether it restores hit points.
func (a *AbilityKeys) Heals() bool { return a.Heal[1] > 0 }

// EndsCasts reports whether it interrupts or stuns.
func (a *AbilityKeys) EndsCasts() bool { return a.Interrupt || a.StunS > 0 }

// Attacks reports whether it does something that is only done to enemies.
func (a *AbilityKeys) Attacks() bool { return a.Hurts() || a.Taunt || a.Threat > 0 || a.EndsCasts() }

// OnlyHeals reports whether it heals, and brings neither damage nor threat.
func (a *AbilityKeys) OnlyHeals() bool { return a.Heals() && !a.Hurts() && a.Threat == 0 }

// Roll turns a draw from [0, 1) into an amount from [low, high]: a whole number, if both ends are.
func Roll(span [2]float64, draw float64) float64 {
	low, high := span[0], span[1]
	if low == math.Trunc(low) && high == math.Trunc(high) {
		return low + math.Floor(draw*(high-low+1))
	}
	return low + draw*(high-low)
}
