package sim

// Run is a world on its stage, played one tick at a time.
type Run struct {
	*Stage
	World World
}

// NewRun returns a run before its first tick. Observers added to its Log now see every event.
func NewRun(stage *Stage, world World) *Run { return &Run{Stage: stage, World: world} }

// Done reports whether the scenario's duration has been played.
func (r *Run) Done() bool { return r.Now() >= r.Duration }

// Tick plays one tick: the script, then the world, then the players' moves up to the next tick.
// It may be called after Done, to play on.
func (r *Run) Tick() {
	r.Log.event.Time = r.Now()
	if r.ticks == 0 {
		r.World.Start()
		for _, a := range r.Players {
			r.Log.Spawn(a.ID, PlayerKind, a.At)
		}
	}
	r.playScript()
	r.World.Tick()
	r.Workers.Run(len(r.agents), r.watch)
	r.movePlayers()
	r.ticks++
}
