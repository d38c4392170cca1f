package arena

import (
	"github.com/instinct/instinct/internal/lang/document"
	"github.com/instinct/instinct/internal/sim"
	"github.com/instinct/instinct/internal/sim/bots"
)

// tuner changes the params of spawns and bots. kits are beside the scenario's players.
func (a *arena) tuner(kits []*bots.Kit, outfitter *bots.Outfitter) sim.Tuner {
	root := a.stage.Source.Root
	return sim.Tuner{
		Spawn: func(item, first, end int, params *document.Node) func() {
			tuned := a.loader.load(root.At("spawns", item, "creature"), params)
			return func() {
				for _, g := range a.agents[first:end] {
					g.unit.Switch(tuned)
				}
			}
		},
		Player: func(item int, params *document.Node) func() {
			if kits[item] == nil {
				return nil
			}
			tuned := outfitter.Tuned(kits[item], params, root.At("players", item))
			return func() { a.party.Retune(kits[item], tuned) }
		},
	}
}
