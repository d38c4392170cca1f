// Package bench holds the engine's benchmarks. They use only the public API,
// as a host would.
package bench
