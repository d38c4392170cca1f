// Package builtin holds the example pack that ships inside the command: species, scenarios, and
// scripted tests of the shared programs. The species' figures are plausible values, not field
// measurements.
package builtin

import (
	"embed"
	"io/fs"
	"sync"

	"github.com/instinct/instinct/internal/pack"
)

//go:embed species scenarios tests
var files embed.FS

// FS is the example pack, rooted at the folder that holds species, scenarios and tests.
var FS fs.FS = files

// Pack returns FS, read once.
var Pack = sync.OnceValue(func() *pack.Pack { return pack.Load(FS, "built-in") })
