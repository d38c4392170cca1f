package studio

import (
	"context"
	"fmt"
	"hash/fnv"
	"os"
	"path/filepath"
	"time"

	"github.com/instinct/instinct/internal/lang/pack"
	"github.com/instinct/instinct/internal/sim/worlds"
)

// disk is where a studio's files lie. Either path is "" if that part is built in, or held by a save.
type disk struct {
	name    string
	packDir string
}

func locate(config Config) disk {
	dir, _, err := pack.Locate(config.Name, config.Pack)
	if err != nil || worlds.IsSave(config.Name) {
		return disk{packDir: config.Pack}
	}
	return disk{config.Name, dir}
}

// stamp changes whenever a file that a reload would read is saved, made, moved or removed. The
// system's notifications would not do: they miss what links lead to, and folders that come back.
func (d disk) stamp() uint64 {
	hash := fnv.New64a()
	add := func(path string) {
		switch info, err := os.Stat(path); {
		case err != nil:
			_, _ = fmt.Fprintln(hash, path, "is missing")
		case !info.IsDir():
			_, _ = fmt.Fprintln(hash, path, info.Size(), info.ModTime().UnixNano(), info.Mode())
		}
	}
	if d.name != "" {
		add(d.name) // it may lie outside its pack
	}
	if d.packDir != "" {
		for _, name := range pack.Paths(os.DirFS(d.packDir)) {
			add(filepath.Join(d.packDir, filepath.FromSlash(name)))
		}
	}
	return hash.Sum64()
}

// Watch reloads whenever the files have changed, until the context ends.
func (s *Studio) Watch(ctx context.Context) {
	const leastPause = 100 * time.Millisecond
	for pause, seen := leastPause, uint64(0); s.disk != (disk{}); {
		select {
		case <-ctx.Done():
			return
		case <-time.After(pause):
		}
		s.reloading.Lock()
		start := time.Now()
		stamp, loaded := s.disk.stamp(), s.loaded
		s.reloading.Unlock()
		pause = max(leastPause, 20*time.Since(start)) // a huge pack is looked at less often
		if stamp != loaded && stamp == seen {         // an editor saves in several steps
			s.Reload()
		}
		seen = stamp
	}
}
