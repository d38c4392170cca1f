// Package builtin holds the example pack that ships inside the command: creatures, species,
// scenarios, and scripted tests. The species' figures are plausible values, not field measurements.
package builtin

import (
	"embed"
	"io/fs"
	"sync"

	"github.com/instinct/instinct/internal/lang/pack"
)

//go:embed behaviors creatures species scenarios tests
var files embed.FS

// FS is the example pack, rooted at the folder that holds creatures, species and the rest.
var FS fs.FS = files

// Pack returns FS, read once.
var Pack = sync.OnceValue(func() *pack.Pack { return pack.Load(FS, "built-in") })
