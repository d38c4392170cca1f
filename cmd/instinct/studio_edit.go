package main

import (
	"errors"
	"net"
	"slices"

	"github.com/instinct/instinct/internal/lang/pack"
	"github.com/instinct/instinct/internal/sim/worlds"
	"github.com/instinct/instinct/internal/ui/studio"
)

// whyNoEditing is nil if a studio that listens on an address may write the files of a folder.
func (f *studioFlags) whyNoEditing(dir string, address net.IP) error {
	switch {
	case f.readOnly:
		return errors.New("--read-only turns editing off")
	case dir == "":
		return errors.New("a built-in scenario or a saved run has no folder to edit; give a pack, or add --pack to a built-in scenario")
	case !address.IsLoopback() && !f.allowEdit:
		return errors.New("editing is off when --listen is not a loopback address; add --allow-edit")
	}
	return nil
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
