// Package combat runs the fights of a game server: threat, abilities, leashes,
// patrols, packs and bosses, decided by behaviour programs and set up by
// creature files.
//
// Load creatures with [LoadCreature], make a [World], put creatures and players
// in it, report each blow, and call [World.Step] once a tick. Without a [Host]
// the world keeps places and hit points itself and walks in straight lines. A
// host takes over as much as it likes: movement, sight, hit points, formulas.
// The repository's examples/zone is a whole server.
//
// # Goroutines
//
// A [Creature] never changes and may be shared. A world and its units belong to
// one goroutine at a time. A step has two parts. First the creatures decide,
// on several goroutines if [Config.Workers] allows; a sensor or an action may
// then read its own unit, and the place, health and effects of others. Then
// what they did is carried out, in the order of spawning. An action that wants
// to change the world puts that off with [Unit.After].
package combat
