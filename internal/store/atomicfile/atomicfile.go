// Package atomicfile writes files that appear whole or not at all.
package atomicfile

import (
	"cmp"
	"crypto/rand"
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"sync"
	"time"
)

// File is an output that takes its name only on Commit. Until then it is a draft with no name at all,
// so a process that is killed leaves nothing behind. A device or a pipe cannot be replaced, so it is
// written directly.
type File struct {
	file  *os.File
	name  string // as the user gave it
	final string // what the draft becomes; "" when written directly
}

// Create starts a file. The caller defers Discard, and calls Commit when all is written.
func Create(name string) (*File, error) {
	old, err := os.Stat(name)
	if err == nil && !old.Mode().IsRegular() {
		file, err := os.OpenFile(name, os.O_WRONLY, 0)
		if err != nil {
			return nil, err
		}
		return &File{file: file, name: name}, nil
	}
	f := &File{name: name, final: name}
	if target, err := filepath.EvalSymlinks(name); err == nil {
		f.final = target
	}
	removeLeftovers(filepath.Dir(f.final))
	f.file, err = f.temporary()
	if err != nil {
		return nil, f.named(err)
	}
	_ = os.Remove(f.file.Name()) // Windows refuses, and there Discard does it
	return f, nil
}

// WriteFile writes a file in one go.
func WriteFile(name string, data []byte) error {
	file, err := Create(name)
	if err != nil {
		return err
	}
	defer file.Discard()
	if _, err := file.Write(data); err != nil {
		return err
	}
	return file.Commit()
}

func (f *File) temporary() (*os.File, error) {
	return os.OpenFile(filepath.Join(filepath.Dir(f.final), ".instinct-"+rand.Text()+".tmp"), os.O_RDWR|os.O_CREATE|os.O_EXCL, 0o666)
}

// Write adds to the file.
func (f *File) Write(data []byte) (int, error) {
	n, err := f.file.Write(data)
	return n, f.named(err)
}

// Commit gives what was written its name.
func (f *File) Commit() error { return f.CommitIf(func() error { return nil }) }

// CommitIf is Commit, unless check gives an error. That is asked once the slow work is done, just before
// an older file is replaced. A draft cannot get a name back, so it is copied.
func (f *File) CommitIf(check func() error) error {
	if f.final == "" {
		return f.file.Close()
	}
	defer f.Discard()
	whole, err := f.temporary()
	if err != nil {
		return f.named(err)
	}
	defer func() { _ = os.Remove(whole.Name()) }()
	if old, err := os.Stat(f.final); err == nil {
		_ = whole.Chmod(old.Mode().Perm()) // some file systems have no modes to keep
	}
	_, seekErr := f.file.Seek(0, io.SeekStart)
	_, copyErr := io.Copy(whole, f.file)
	if err := cmp.Or(seekErr, copyErr, whole.Sync(), whole.Close()); err != nil {
		return f.named(err)
	}
	if err := check(); err != nil {
		return err
	}
	return f.named(os.Rename(whole.Name(), f.final))
}

// Discard drops what was written and leaves any older file as it was. After Commit it does nothing.
func (f *File) Discard() {
	_ = f.file.Close()
	if f.final != "" {
		_ = os.Remove(f.file.Name())
	}
}

// named words an error with the user's name for the file, not the temporary one.
func (f *File) named(err error) error {
	if err == nil {
		return nil
	}
	return &fs.PathError{Op: "write", Path: f.name, Err: cmp.Or(errors.Unwrap(err), err)}
}

// leftoverAge is how long a temporary file must have gone unwritten, to be nobody's.
const leftoverAge = 24 * time.Hour

var (
	temporaryName = regexp.MustCompile(`^\.instinct-[A-Z2-7]{26}\.tmp$`)
	tidied        sync.Map // the folders that this process has looked through
)

// removeLeftovers clears up after a process that was killed in the middle of a Commit.
func removeLeftovers(dir string) {
	if _, done := tidied.LoadOrStore(dir, true); done {
		return
	}
	entries, _ := os.ReadDir(dir)
	for _, entry := range entries {
		if !temporaryName.MatchString(entry.Name()) {
			continue
		}
		if info, err := entry.Info(); err == nil && time.Since(info.ModTime()) > leftoverAge {
			_ = os.Remove(filepath.Join(dir, entry.Name()))
		}
	}
}
