package creature

// Effect is something that stays on a unit for a while.
type Effect struct {
	ID         string    `json:"id" required:"true" doc:"Its name in events, in apply and in target_stacks."`
	DurationS  float64   `json:"duration_s" required:"true" unit:"s" above:"0" max:"86400" doc:"How long it lasts from when it was last applied."`
	MaxStacks  int       `json:"max_stacks" default:"1" min:"1" max:"1000" doc:"How many times it piles up."`
	TickDamage float64   `json:"tick_damage" min:"0" max:"1e15" doc:"The damage for each stack, once a second."`
	Modifiers  Modifiers `json:"modifiers" doc:"Factors on the stats of whoever has it, multiplied in once for each stack."`
}
