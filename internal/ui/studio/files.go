package studio

import (
	"context"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/fsnotify/fsnotify"

	"github.com/instinct/instinct/internal/lang/document"
	"github.com/instinct/instinct/internal/lang/lint"
	"github.com/instinct/instinct/internal/lang/pack"
	"github.com/instinct/instinct/internal/sim/worlds"
	"github.com/instinct/instinct/internal/tool/check"
)

// settle lints what was found, and makes the overrides. The target is nil if it cannot be played.
func (s *Studio) settle(found *worlds.Target) (*worlds.Target, document.Findings) {
	var report document.Report
	files, findings := found.Settle(s.config.Overrides)
	report.Add(findings...)
	if p := found.Pack(); p != nil {
		report.Add(check.Files(p, p.All())...)
	}
	return files, lint.DropAccepted(report.Findings())
}

// Reload reads the files again. The creatures go on under changed programs and
// records; a changed scenario is played anew, up to the same moment.
func (s *Studio) Reload() {
	var files *worlds.Target
	var findings document.Findings
	found, err := worlds.Find(s.config.Name, s.config.Pack)
	if err == nil {
		files, findings = s.settle(found)
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	s.findings, s.scene = findings, s.scene+1
	if err != nil {
		s.tell("Not reloaded: %v", err)
		return
	}
	if files == nil {
		s.tell("Not reloaded: the files have errors. The last good version plays on.")
		return
	}
	old := s.files
	s.files, s.edition = files, s.edition+1
	anew := old.Scenario().String() != files.Scenario().String()
	e := s.edits
	if anew {
		e = e.notIn(files.Scenario())
	}
	switch {
	case !anew && s.try(e, false) == nil, s.try(e, true) == nil:
		s.tell("Reloaded.")
	case s.try(edits{}, true) == nil:
		s.tell("Reloaded, without what you did here: it no longer fits the files.")
	default:
		s.files = old
		s.tell("Not reloaded: the scenario cannot be played.")
	}
}

// Watch reloads whenever a file of the pack is saved, until the context ends.
func (s *Studio) Watch(ctx context.Context) error {
	dir := s.config.Pack
	info, err := os.Stat(s.config.Name)
	if worlds.IsSave(s.config.Name) {
		info = nil // it holds its own files
	} else if err == nil {
		dir, _, _ = pack.Locate(s.config.Name, s.config.Pack) // New has done the same
	}
	if dir == "" {
		return nil // all is built in
	}
	watcher, err := fsnotify.NewWatcher()
	if err != nil {
		return err
	}
	err = watchTree(watcher, dir)
	if err == nil && info != nil && !info.IsDir() {
		err = watcher.Add(filepath.Dir(s.config.Name)) // it may lie outside its pack
	}
	if err != nil {
		return errors.Join(err, watcher.Close())
	}
	go s.follow(ctx, watcher)
	return nil
}

// watchTree watches the folders that a pack is read from.
func watchTree(watcher *fsnotify.Watcher, root string) error {
	return filepath.WalkDir(root+string(filepath.Separator), func(path string, d fs.DirEntry, err error) error {
		switch {
		case err != nil || !d.IsDir():
			return nil // reading the pack reports what cannot be read
		case filepath.Clean(path) != filepath.Clean(root) && (strings.HasPrefix(d.Name(), ".") || d.Name() == "node_modules"):
			return filepath.SkipDir
		}
		return watcher.Add(path)
	})
}

func (s *Studio) follow(ctx context.Context, watcher *fsnotify.Watcher) {
	defer watcher.Close()
	const quiet = 50 * time.Millisecond // an editor saves in several steps
	var due <-chan time.Time
	for {
		select {
		case <-ctx.Done():
			return
		case <-watcher.Errors: //nolint:errcheck // whatever it is, events were lost
			due = time.After(quiet)
		case e := <-watcher.Events:
			info, err := os.Stat(e.Name)
			isDir := err == nil && info.IsDir()
			if isDir && e.Has(fsnotify.Create) {
				_ = watchTree(watcher, e.Name) // it may be gone again
			}
			if (isDir || document.IsDocument(e.Name)) && e.Op != fsnotify.Chmod && !strings.HasPrefix(filepath.Base(e.Name), ".") {
				due = time.After(quiet)
			}
		case <-due:
			s.Reload()
		}
	}
}
