// Package wildlife makes animals live by their behaviour programs: they get
// hungry and tired, take fright, call, flock, hunt and nest, through day, night,
// the weather and the seasons.
//
// A host loads each [Species] from a pack, spawns animals in a [World], tells
// it where players and resources are, and calls [World.Step]. Through [Host]
// it may take over movement, sight, the sun and the weather, and it may
// add sensors and actions of its own to [NewVocabulary].
//
// A World, with its animals and players, belongs to one goroutine at a time.
// Within Step the animals decide, on several goroutines if [Config.Workers]
// allows. A sensor, an action or Host.Move may then change its own animal, and
// must not look at any other. To change the world, it uses [Animal.After].
package wildlife
