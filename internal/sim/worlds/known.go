package worlds

import (
	"cmp"
	"slices"
	"sync"

	"github.com/instinct/instinct/internal/lang/pack"
	"github.com/instinct/instinct/internal/sim"
	"github.com/instinct/instinct/internal/sim/arena"
	"github.com/instinct/instinct/internal/sim/meadow"
)

// This is the one place outside a world that names it.
func init() {
	Register(meadow.Definition())
	Register(arena.Definition())
}

var known []*sim.Definition

// Register adds a world. Call it as the program starts, before any pack is loaded.
func Register(world *sim.Definition) {
	known = append(known, world)
	for _, format := range world.Formats() {
		pack.AddFormat(format.Format)
	}
	if world.Records != nil {
		pack.AddFolder(world.Records.Plural)
	}
}

// Known lists the worlds in the order in which they were registered, which is that of the tools' output.
func Known() []*sim.Definition { return slices.Clone(known) }

// ByName lists the worlds in alphabetical order.
func ByName() []*sim.Definition {
	return slices.SortedFunc(slices.Values(known), func(a, b *sim.Definition) int { return cmp.Compare(a.Name, b.Name) })
}

// Named returns the world of that name, or nil.
func Named(name string) *sim.Definition {
	for _, world := range known {
		if world.Name == name {
			return world
		}
	}
	return nil
}

// Formats lists the kinds of file that the worlds add to packs.
func Formats() []sim.FileFormat {
	var formats []sim.FileFormat
	for _, world := range known {
		formats = append(formats, world.Formats()...)
	}
	return formats
}

// RecordKinds lists the worlds' kinds of record.
func RecordKinds() []*sim.RecordKind {
	var kinds []*sim.RecordKind
	for _, world := range known {
		if world.Records != nil {
			kinds = append(kinds, world.Records)
		}
	}
	return kinds
}

// RecordKindOf returns the kind of record that has a format, or nil.
func RecordKindOf(format pack.Format) *sim.RecordKind {
	for _, kind := range RecordKinds() {
		if kind.Format == format {
			return kind
		}
	}
	return nil
}

// Builtin returns the examples of all worlds as one pack, which lies behind the user's own.
var Builtin = sync.OnceValue(func() *pack.Pack {
	var packs []*pack.Pack
	var files []*pack.File
	for _, world := range known {
		if world.Examples == nil {
			continue
		}
		if p := world.Examples(); !slices.Contains(packs, p) {
			packs, files = append(packs, p), append(files, p.All()...)
		}
	}
	return pack.New(files...)
})
