package creature

// Effect is something that stays on a unit for a while.
type Effect struct {
	ID        string   `json:"id" declares:"effect" required:"true" doc:"Its name in events, in apply and in stacks."`
	DurationS Amount   `json:"duration_s" unit:"s" above:"0" max:"86400" doc:"How long it lasts from when it was last applied: a number, [low, high] or an expression. Without it, until it is removed or the fight ends."`
	MaxStacks int      `json:"max_stacks" default:"1" min:"1" max:"1000" doc:"How many times it piles up."`
	Tags      []string `json:"tags" doc:"Words for dispel, remove and immune, such as magic."`
	Outlasts  bool     `json:"outlasts" doc:"Whether it goes on after its applier's death."`

	TickS      float64 `json:"tick_s" unit:"s" default:"1" above:"0" max:"86400" doc:"The time between its ticks."`
	TickDamage float64 `json:"tick_damage" min:"0" max:"1e15" doc:"The damage for each stack and tick."`
	TickHeal   float64 `json:"tick_heal" min:"0" max:"1e15" doc:"The healing for each stack and tick."`

	Modifiers    Modifiers `json:"modifiers" doc:"Factors on the stats of whoever has it, multiplied in once for each stack."`
	Control      string    `json:"control" enum:"stun,root,silence,fear" doc:"What it stops its bearer from doing: anything; walking; whatever has a cast time; all but running from the applier."`
	BreaksAt     *float64  `json:"breaks_at" min:"0" max:"1e15" doc:"It ends once its bearer has taken this much damage."`
	Absorb       float64   `json:"absorb" min:"0" max:"1e15" doc:"It takes this much damage in its bearer's place, and then ends."`
	Invulnerable bool      `json:"invulnerable" doc:"Whether its bearer takes no damage."`
	Untargetable bool      `json:"untargetable" doc:"Whether its bearer takes no damage, and is also kept out of selectors and areas."`
	Immune       []string  `json:"immune" doc:"What its bearer is immune to, as in a creature's immune."`

	OnTick   string `json:"on_tick" matches:"ability" doc:"An ability of the applier that lands on and round the bearer at each tick."`
	OnExpire string `json:"on_expire" matches:"ability" doc:"Likewise, when its time runs out."`
	OnEnd    string `json:"on_end" matches:"ability" doc:"Likewise, when it runs out, breaks or is dispelled, or its bearer dies."`
	OnMove   string `json:"on_move" matches:"ability" doc:"Likewise, when its bearer moves, which ends the effect. A push is no move."`
}

// HookKeys are the keys of an effect that name an ability, in the order of Hooks.
var HookKeys = [...]string{"on_tick", "on_expire", "on_end", "on_move"}

// Hooks are the abilities that it names; "" for none.
func (e *Effect) Hooks() [len(HookKeys)]string {
	return [...]string{e.OnTick, e.OnExpire, e.OnEnd, e.OnMove}
}
