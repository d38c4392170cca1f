package main

import (
	"net"
	"slices"

	"github.com/instinct/instinct/internal/lang/pack"
	"github.com/instinct/instinct/internal/sim/worlds"
	"github.com/instinct/instinct/internal/ui/studio"
)

// mayEdit reports whether a studio that listens on an address may write files.
func (f *studioFlags) mayEdit(address net.IP) bool {
	return !f.readOnly && (address.IsLoopback() || f.allowEdit)
}

// editedFolder is the pack of what a studio plays, or "" if all of that is built in or saved.
func editedFolder(config studio.Config) string {
	if worlds.IsSave(config.Name) {
		return ""
	}
	if dir, _, err := pack.Locate(config.Name, config.Pack); err == nil {
		return dir
	}
	return config.Pack
}

// onEmptyStage puts a pack that has nothing to play on an empty stage, from where it can be built up.
func onEmptyStage(config studio.Config) studio.Config {
	if !isFolder(config.Name) {
		return config
	}
	selections, err := pack.Select([]string{config.Name}, config.Pack)
	mayPlay := func(f *pack.File) bool {
		return f.Root == nil || f.Format == pack.Scenario || worlds.PlaysBare(f.Format)
	}
	if err == nil && !slices.ContainsFunc(selections[0].Pack.All(), mayPlay) {
		config.Name, config.Pack = worlds.EmptyStage, editedFolder(config)
	}
	return config
}
