package schedule

// Seeds gives each new agent a random stream and a beat. They come from the world's
// seed together with the agent's own or, if that is 0, with its place in the order
// of spawning. Count the agent in Spawned first.
//
// There are two ways to mix them because a world's runs must repeat from one release
// to the next: combat uses Spread and wildlife Scrambled. A new world takes Scrambled.
type Seeds struct {
	World   uint64
	Spawned uint64 // how many have entered the world
}

// golden is 2^64 over the golden ratio. Multiplying by it sets near numbers far apart.
const golden = 0x9e3779b97f4a7c15

// Scrambled returns a seed that is unrelated to those of near worlds and agents.
func (s Seeds) Scrambled(own uint64) (uint64, Beat) {
	seed := Scramble(Scramble(s.World) + s.Spawned)
	if own != 0 {
		seed = Scramble(Scramble(^s.World) + own)
	}
	return seed, Beat(seed >> 56)
}

// Spread returns a seed that sets near worlds far apart, and a beat that is the same in every world.
func (s Seeds) Spread(own uint64) (uint64, Beat) {
	if own == 0 {
		own = ^s.Spawned
	}
	return s.World*golden + own, Beat(own * golden >> 56)
}

// Scramble is one round of SplitMix64: it makes near numbers unrelated.
func Scramble(x uint64) uint64 {
	x += golden
	x = (x ^ x>>30) * 0xbf58476d1ce4e5b9
	x = (x ^ x>>27) * 0x94d049bb133111eb
	return x ^ x>>31
}
