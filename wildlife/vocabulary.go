package wildlife

import (
	"embed"
	"math"

	"github.com/instinct/instinct"
	"github.com/instinct/instinct/internal/bridge"
	"github.com/instinct/instinct/internal/lang/shape"
)

//go:embed behaviors/*.json
var behaviors embed.FS

// NewVocabulary returns the wildlife sensors, actions and shared programs. A
// host may add its own before it loads species.
func NewVocabulary() *instinct.Vocabulary[*Animal] {
	v := instinct.NewVocabulary[*Animal]("wildlife")
	addSelfSensors(v)
	addPlaceSensors(v)
	addSkySensors(v)
	addActions(v)
	catalog := bridge.Catalog(v)
	sensors, actions := len(catalog.Sensors), len(catalog.Actions)
	addEcologySensors(v)
	addHunt(v)
	catalog.MarkHideable(sensors, actions)
	addPredicates(catalog)
	checkGaits(catalog)
	v.OnState(func(a *Animal, state string) { a.emit(stateCommand, state) })
	v.Builtins(behaviors)
	return v
}

func addSelfSensors(v *instinct.Vocabulary[*Animal]) {
	docs := [needCount]string{
		Hunger: "How much it needs to eat.",
		Thirst: "How much it needs to drink.",
		Energy: "How tired it is.",
		Fear:   "How frightened it is.",
		Social: "How much it needs company.",
		Warmth: "How cold it is.",
		Nest:   "How much it needs to build or sit on a nest.",
	}
	for n, name := range needNames {
		v.Field("need."+name, func(a *Animal) any { return &a.needs[n] }).Range(0, 1).Doc(docs[n])
	}
	v.Field("player_touch", func(a *Animal) any { return &a.touched }).Doc("Whether a player is touching it.")
	v.Text("player_offer", (*Animal).offered).Doc("What a player is holding out to it, if anything.")
}

func addPlaceSensors(v *instinct.Vocabulary[*Animal]) {
	distance := func(name, to string, read func(*Animal) float64) {
		v.Number(name, read).Unit("m").Distance().Doc("The distance to the nearest " + to + ".")
	}
	distance("threat_m", "threat in sight", (*Animal).threatM)
	distance("player_m", "player", (*Animal).playerM)
	distance("water_m", "water", func(a *Animal) float64 { return a.distanceTo(a.readyToSense().population.waters) })
	distance("shelter_m", "shelter", (*Animal).shelterM)
	distance("perch_m", "perch", func(a *Animal) float64 { return a.distanceTo(a.readyToSense().population.perches) })
	distance("nest_site_m", "nest site", func(a *Animal) float64 { return a.distanceTo(a.readyToSense().population.nestSites) })
	v.NumberOf("food_m", func(a *Animal, tag string) float64 { return a.distanceTo(a.readyToSense().tagged(tag)) }).
		Unit("m").Distance().Doc("The distance to the nearest food with a tag.")
	v.NumberAt("conspecifics_within", (*Animal).countKin).Doc("How many others of its species are within a distance, in metres.")
}

func addSkySensors(v *instinct.Vocabulary[*Animal]) {
	v.Bool("is_day", func(a *Animal) bool { return a.readyToSense().world.isDay() }).Doc("Whether the sun is above -6°.")
	v.Number("sun_elevation_deg", func(a *Animal) float64 { return a.readyToSense().world.sunDeg }).
		Unit("°").Range(-90, 90).Doc("The height of the sun above the horizon.")
	v.Number("temperature_c", func(a *Animal) float64 { return a.readyToSense().world.temperatureC }).Unit("°C").Doc("The air temperature.")
	v.Number("month", func(a *Animal) float64 { return float64(a.readyToSense().world.month) }).Range(1, 12).Doc("The local month; January is 1.")
}

// addEcologySensors adds those that a host's own of the same name hide.
func addEcologySensors(v *instinct.Vocabulary[*Animal]) {
	v.Number("rain", func(a *Animal) float64 { return a.readyToSense().world.rain }).Range(0, 1).Doc("How hard it rains; 0 is dry.")
	v.Number("hour", func(a *Animal) float64 { return a.readyToSense().world.hour }).Unit("h").Range(0, 24).Doc("The local time of day; 6.5 is 06:30.")
	v.Number("day_length_h", func(a *Animal) float64 { return a.readyToSense().world.dayLengthH }).
		Unit("h").Range(0, 24).Doc("The time from sunrise to sunset.")
	v.Bool("sun_rising", func(a *Animal) bool { return a.readyToSense().world.sunRising }).Doc("Whether the sun is climbing, as it does from midnight to noon.")
	v.BoolOf("in_season", (*Animal).inSeason).Doc("Whether it is in a seasonal phase of that name.")
	bridge.Catalog(v).Sensor("in_season").ArgNaming = shape.Naming{Role: shape.Matches, Kind: "season"}
	v.Number("prey_m", (*Animal).preyM).Unit("m").Distance().Doc("The distance to the nearest prey in sight that is not hidden, dormant or absent.")
}

func (a *Animal) distanceTo(among []*layer) float64 {
	if land := &a.world.land; land.holds(among, a.place) && land.edgeM(a.place, a.stoppedAt()) == 0 && a.suits(a.place, anyPlace) {
		return 0 // which spares a search while it feeds or roosts
	}
	_, d := a.nearest(among, anyPlace)
	return d
}

// threatM is what the animal saw at the start of its turn. Outside its turn it looks
// afresh, and as far as it can, since a host's condition may ask about any distance.
func (a *Animal) threatM() float64 {
	if a.turn != nil && math.IsInf(a.turn.threatM, 1) && a.tuning.sightM < farSightM && bridge.Brain(a.brain).Traced() {
		// It looks no farther than its program compares with. A trace gets the true distance, which decides the same.
		_, d := a.threatNear(a.at, farSightM)
		return d
	}
	if a.turn != nil {
		return a.turn.threatM
	}
	_, d := a.readyToSense().threatNear(a.at, math.Inf(1))
	return d
}

func (a *Animal) playerM() float64 {
	if _, d, ok := a.readyToSense().world.threats.players.Nearest(a.at.flat(), math.Inf(1), nil); ok {
		return d
	}
	return math.Inf(1)
}
