package creature

import (
	"slices"

	"github.com/instinct/instinct/internal/lang/document"
	"github.com/instinct/instinct/internal/lang/program"
)

// warnVoid warns of each of some keys that is written in n, if so.
func warnVoid(report *document.Report, n *document.Node, so bool, because string, keys ...string) {
	for _, key := range keys {
		if m := n.Member(key); so && m != nil && !m.Value.Is(document.Null) && (!m.Value.Is(document.Bool) || m.Value.Bool) {
			report.Warn(m.KeyPos, "NeverUsed", "%s has no effect %s", key, because)
		}
	}
}

// WarnOfVoidKeys names the keys of an ability, written at n, that others make void.
func (a *AbilityKeys) WarnOfVoidKeys(n *document.Node, report *document.Report) {
	void := func(so bool, because string, keys ...string) { warnVoid(report, n, so, because, keys...) }
	hasArea, lasts := a.RadiusM > 0, a.LastsS > 0
	void(!hasArea, "without a radius", "at", "inner_radius", "cone_deg", "width", "toward", "turn_deg", "reaches", "drift")
	void(!hasArea && a.Aim == "target", "without a radius", "aim")
	void(!hasArea && a.Chain == nil, "without a radius or a chain", "needs_sight")
	void(!hasArea && !a.Channel, "without a radius or channel", "lasts_s")
	void(!lasts, "without lasts_s", "pulse_s", "channel")
	void(!lasts && hasArea, "without lasts_s", "drift")
	void(hasArea, "with a radius", "chain")
	void(hasArea && a.WidthM > 0, "beside width", "cone_deg")
	void(hasArea && a.At.Node != nil, "beside at", "aim")
	points := a.ConeDeg > 0 || a.WidthM > 0 || a.DriftMS > 0 && a.Aim != "target"
	void(hasArea && !points, "on a circle; add cone_deg, width or drift", "toward", "turn_deg")
	void(a.Channel && lasts, "on a channel, which takes the body", "alongside")
}

func (e *Effect) warnOfVoidKeys(n *document.Node, report *document.Report) {
	warnVoid(report, n, e.TickDamage == 0 && e.TickHeal == 0 && e.OnTick == "", "without tick_damage, tick_heal or on_tick", "tick_s")
	warnVoid(report, n, e.DurationS.Node == nil, "without duration_s", "on_expire")
	warnVoid(report, n, e.Invulnerable || e.Untargetable, "on one who takes no damage", "absorb", "breaks_at")
}

func (r *Reaction) warnOfVoidKeys(n *document.Node, report *document.Report) {
	warnVoid(report, n, r.Event != "timer", "unless the event is timer", "first_s", "every_s", "idle")
	warnVoid(report, n, r.Event == "timer" || r.Event == "condition" || r.Event == "reset", "on the event "+r.Event+"; to name the reaction, write id", "name")
	warnVoid(report, n, r.Event == "timer" && r.Once, "beside once", "every_s")
}

// checkVoidKeys leaves alone an item that has lost a key through a fault, which may be the missing one.
func (c *checker) checkVoidKeys() {
	whole := func(path ...any) *document.Node {
		if n := c.given(path...); len(n.Entries()) == len(c.Root.At(path...).Entries()) {
			return n
		}
		return nil
	}
	for ability, path := range c.EachAbility() {
		ability.WarnOfVoidKeys(whole(path...), c.report)
	}
	for i := range c.Effects {
		c.Effects[i].warnOfVoidKeys(whole("effects", i), c.report)
	}
	for i := range c.Reactions {
		c.Reactions[i].warnOfVoidKeys(whole("reactions", i), c.report)
	}
}

// checkStarvedCasts finds an ability that a mechanic always cuts short, since one that is due takes the body.
func (c *checker) checkStarvedCasts(tree *program.Program) {
	ordered := c.NamedElsewhere(tree) // no mechanic cuts those short
	for i, m := range c.Mechanics {
		gapS := m.EveryS.High - m.bodyS()
		if gapS <= 0 || m.Alongside || m.When != nil || m.RangeM != nil || m.Target.Node != nil && !slices.Contains(TargetWords, m.Target.Node.Text) {
			continue // it may leave room
		}
		for _, a := range c.Abilities {
			inAllItsPhases := len(m.Phases) == 0 || len(a.Phases) > 0 && !slices.ContainsFunc(a.Phases, func(id string) bool { return !slices.Contains(m.Phases, id) })
			if a.CastS > gapS && !a.Alongside && !ordered[a.ID] && inAllItsPhases {
				c.report.Warn(c.pos("mechanics", i, "every_s"), "CastNeverLands", "the mechanic %.60q leaves at most %.4g s free, so the cast of %.60q, which takes %v s, never lands once that has begun", m.ID, gapS, a.ID, a.CastS).
					Hint("give the mechanic alongside: true, or a longer every_s")
				break
			}
		}
	}
}

// bodyS is how long it keeps its caster busy.
func (a *AbilityKeys) bodyS() float64 {
	if a.Channel {
		return a.CastS + a.LastsS
	}
	return a.CastS
}

// checkFinally finds steps that take time, for which a finally has none, and walks of the dead.
func (c *checker) checkFinally(tree *program.Program) {
	for _, n := range tree.Nodes {
		part := n.Within(program.Part)
		if part != nil && n.Action != nil && n.Action.Hideable && n.Action.Name == "go_to" && c.Reactions[slices.Index(tree.Routines, n.Routine())].Event == "death" {
			c.report.Warn(n.Pos, "NeverUsed", "the dead cannot walk, so the steps end at this go_to").Hint("remove it")
			continue
		}
		if part == nil || part.Name != FinallyPart {
			continue
		}
		if call := n.Action; n.Kind == program.Wait || n.Kind == program.Act && call != nil && call.Kind != program.Instant && call.Name != "cast" {
			c.report.Warn(n.Pos, "NeverUsed", "a finally has no time for %s, so it ends there", n.Label()).Hint("move it into steps")
		}
	}
}
