// Package atomicfile writes files that appear whole or not at all.
package atomicfile

import (
	"cmp"
	"crypto/rand"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
)

// File is an output that takes its name only on Commit. A device or a pipe cannot be replaced, so
// it is written directly.
type File struct {
	file  *os.File
	name  string // as the user gave it
	final string // what the temporary file becomes; "" when written directly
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
	temporary := filepath.Join(filepath.Dir(f.final), ".instinct-"+rand.Text()+".tmp")
	f.file, err = os.OpenFile(temporary, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if err != nil {
		return nil, f.named(err)
	}
	if old != nil {
		_ = f.file.Chmod(old.Mode().Perm()) // some file systems have no modes to keep
	}
	return f, nil
}

// Write adds to the file.
func (f *File) Write(data []byte) (int, error) {
	n, err := f.file.Write(data)
	return n, f.named(err)
}

// Commit closes the file and gives it its name.
func (f *File) Commit() error {
	if f.final == "" {
		return f.file.Close()
	}
	if err := cmp.Or(f.file.Sync(), f.file.Close()); err != nil {
		return f.named(err)
	}
	return f.named(os.Rename(f.file.Name(), f.final))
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
