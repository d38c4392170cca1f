package bots

import (
	"embed"

	"github.com/instinct/instinct"
	"github.com/instinct/instinct/combat"
	"github.com/instinct/instinct/internal/bridge"
	"github.com/instinct/instinct/internal/lang/shape"
)

//go:embed behaviors/*.yaml
var behaviors embed.FS

// NewVocabulary returns the bots' sensors, actions and programs.
func NewVocabulary() *instinct.Vocabulary[*Bot] {
	v := instinct.NewVocabulary[*Bot]("bot")
	addPartySensors(v)
	addFightSensors(v)
	addActions(v)
	addEscort(v)
	v.OnState(func(b *Bot, state string) {
		b.party.emit(combat.Event{Kind: combat.StateEvent, Unit: b.unit, Name: state})
	})
	v.Builtins(behaviors)
	return v
}

func addPartySensors(v *instinct.Vocabulary[*Bot]) {
	share := func(name, doc string, read func(*Bot) float64) { v.Number(name, read).Unit("%").Range(0, 100).Doc(doc) }
	share("self.hp_percent", "Its share of its hit points.", func(b *Bot) float64 { return hpPercent(b.unit) })
	share("lowest_ally_hp_percent", "The lowest share among the living players, itself included, and the friendly creatures near them.", func(b *Bot) float64 { return hpPercent(b.party.weakest()) })
	share("party_hp_percent", "The lowest share among the living bots.", func(b *Bot) float64 { return b.party.lowestBotPercent() })
	v.Number("party_spread", (*Bot).spreadM).Unit("m").Distance().Doc("The distance to the farthest living bot.")
	v.Number("tanks", func(b *Bot) float64 { return float64(b.party.tanks) }).Doc("How many tanks are alive.")
	v.Bool("is_leader", func(b *Bot) bool { return b.party.leader == b }).Doc("Whether it is the first living tank or, with none, the first bot that is no healer.")
	v.Bool("has_quarry", func(b *Bot) bool { return b.party.Quarry != nil }).Doc("Whether there is a creature left to pull.")
	v.Number("time_since_combat", func(b *Bot) float64 { return (b.now() - b.party.LastFight).Seconds() }).
		Unit("s").Doc("The time since the last fight, or since the start.")
}

func addFightSensors(v *instinct.Vocabulary[*Bot]) {
	v.Bool("in_combat", func(b *Bot) bool { return len(b.party.foes) > 0 }).Doc("Whether any creature is fighting a player, or a friendly creature near one.")
	v.Bool("holds_boss", func(b *Bot) bool { return b.party.holdsBoss(b.unit) }).Doc("Whether it is the target of a boss.")
	v.Bool("on_marked_ground", func(b *Bot) bool { return b.view.hasRefuge }).Doc("Whether it stands in a danger that it has noticed, or outside a blow that it should share, and has somewhere to go.")
	v.Bool("can_interrupt", func(b *Bot) bool { return b.view.caster != nil }).Doc("Whether it has noticed an interruptible cast that it can end in time.")
	v.Bool("can_dispel", func(b *Bot) bool { return b.view.tainted != nil || b.casting(isDispel) }).
		Doc("Whether it has noticed an effect that a ready dispel would remove: an enemy's on a player, or one that helps an enemy.")
	v.Bool("can_bless", func(b *Bot) bool { return b.kit.blesses }).Doc("Whether it has an ability that only applies a helpful effect.")
	v.Bool("sees_add", func(b *Bot) bool { return b.view.add != nil }).Doc("Whether it has noticed an add that can be hurt.")
	v.Bool("sees_loose_enemy", func(b *Bot) bool { return b.view.loose != nil }).Doc("For a tank: whether it has noticed an enemy that goes for a player who is no tank.")
	v.Number("stack_lead", func(b *Bot) float64 { return float64(b.view.stackLead) }).
		Doc("For a tank: how many more stacks of an effect it has noticed on a tank under attack than it has itself.")
	v.NumberOf("stacks", func(b *Bot, effect string) float64 { return float64(b.unit.Stacks(effect)) }).Doc("How many stacks of an effect it has.")
	bridge.Catalog(v).Sensor("stacks").ArgNaming = shape.Naming{Role: shape.Matches, Kind: "effect"}
}

func addActions(v *instinct.Vocabulary[*Bot]) {
	durative := func(name, doc string, tick func(*Bot, instinct.Call) instinct.Status, args ...instinct.Arg) {
		v.Action(name, instinct.Action[*Bot]{Kind: instinct.Durative, Tick: tick, Args: args, Doc: doc, NeverFails: name == "idle"})
	}
	whom := instinct.Arg{
		Name: "whom", Default: "focus", Choices: []string{"focus", "add", "loose", "stacking", "own"},
		Doc: "The party's choice, the weakest add, a loose enemy, the one that piles stacks on another tank, or one that goes for this bot.",
	}
	durative("attack", "Walks into reach and sight of an enemy, and uses its best ready attack.", (*Bot).attack, whom)
	durative("pull", "Walks to the nearest creature that the party has not killed, and attacks it.", (*Bot).pull)
	durative("heal", "Walks into reach and sight of the lowest player, and uses its best ready heal.", (*Bot).heal)
	durative("interrupt", "Walks into reach of a caster that it has noticed, and interrupts or stuns it.", (*Bot).interrupt)
	durative("dodge", "Takes the shortest way out of the dangers that it has noticed, and into a blow that it shares.", (*Bot).dodge)
	durative("dispel", "Walks into reach of the bearer of an effect that it has noticed, and dispels it.", (*Bot).dispel)
	durative("bless", "Applies a helpful effect: to the lowest player if it protects, and else to itself. It fails if none is ready and missing.", (*Bot).bless)
	durative("follow", "Walks after the leader. It fails when it is near enough.", (*Bot).follow,
		instinct.Arg{Name: "within", Default: 6, Unit: "m", Doc: "How near is near enough."})
	durative("rest", "Regains hit points. It fails in a fight, and at full health.", (*Bot).rest,
		instinct.Arg{Name: "percent_per_s", Default: 10, Unit: "%", Doc: "The share of its hit points that it regains each second."})
	durative("idle", "Does nothing.", func(*Bot, instinct.Call) instinct.Status { return instinct.Running })
	var switches []instinct.Arg
	for _, c := range concernArgs {
		switches = append(switches, instinct.Arg{Name: c.name, Default: true, Doc: c.doc})
	}
	v.Action("heed", instinct.Action[*Bot]{Tick: (*Bot).heed, Args: switches, NeverFails: true, Doc: "Sets what it looks out for from its next turn on. At first that is everything."})
	v.Action("taunt", instinct.Action[*Bot]{Tick: (*Bot).taunt, Args: []instinct.Arg{whom}, Doc: "Taunts an enemy. It fails if no taunt is ready and in reach."})
}
