package editor

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/instinct/instinct/internal/lang/document"
	"github.com/instinct/instinct/internal/lang/pack"
	"github.com/instinct/instinct/internal/store/atomicfile"
)

// folder is a pack's folder. Everything that the editor writes goes through its method write.
type folder string

// change is one file, before and after. Nil stands for no file.
type change struct {
	name          string // in the pack, with slashes
	before, after []byte
}

func (c change) reversed() change { return change{c.name, c.after, c.before} }

func (f folder) path(name string) string { return filepath.Join(string(f), filepath.FromSlash(name)) }

// parse reads bytes as the pack's file of that name. It is nil for a file that is not Instinct's.
func (f folder) parse(name string, data []byte) *pack.File {
	return pack.Parse(name, f.path(name), data)
}

// isDocumentName reports whether a pack would read a file of that name.
func isDocumentName(name string) bool {
	isSkipped := func(part string) bool { return strings.HasPrefix(part, ".") || strings.EqualFold(part, "node_modules") }
	return fs.ValidPath(name) && filepath.IsLocal(name) && !strings.ContainsAny(name, `\:`) &&
		document.IsDocument(name) && !slices.ContainsFunc(strings.Split(name, "/"), isSkipped)
}

// resolve follows the links in a name, and refuses one that does not end at a document's place in the pack.
func (f folder) resolve(name string) (string, error) {
	if !isDocumentName(name) {
		return "", fmt.Errorf("%.200q is not the name of a JSON or YAML file in the pack", name)
	}
	root, err := realPath(string(f))
	if err != nil {
		return "", err
	}
	target, err := realPath(f.path(name))
	if err != nil {
		return "", fmt.Errorf("%s cannot be reached: %w", name, err)
	}
	if rel, err := filepath.Rel(root, target); err != nil || !isDocumentName(filepath.ToSlash(rel)) {
		return "", fmt.Errorf("%s is a link to something that is not a document of this pack, so the studio does not write it", name)
	}
	return target, nil
}

// realPath is the full path with no links. Its last parts need not exist, but a link must lead somewhere.
func realPath(name string) (string, error) {
	name, err := filepath.Abs(name)
	if err != nil {
		return "", err
	}
	if _, err := os.Lstat(name); !errors.Is(err, fs.ErrNotExist) || name == filepath.Dir(name) {
		return filepath.EvalSymlinks(name)
	}
	above, err := realPath(filepath.Dir(name))
	return filepath.Join(above, filepath.Base(name)), err
}

// check says why a change may not be made.
func (f folder) check(c change) error {
	target, err := f.resolve(c.name)
	if err != nil {
		return err
	}
	for _, data := range [][]byte{c.before, c.after} {
		if file := f.parse(c.name, data); data != nil && (file == nil || file.Root == nil) {
			return fmt.Errorf("%s would not be one of Instinct's files, which are known by their format and schema_version", c.name)
		}
	}
	return isAsExpected(target, c)
}

func isAsExpected(target string, c change) error {
	info, err := os.Stat(target)
	switch missing := errors.Is(err, fs.ErrNotExist); {
	case missing && c.before == nil:
		return nil
	case missing:
		return changedOnDisk(c.name)
	case err != nil:
		return err
	case c.before == nil:
		return fmt.Errorf("%s exists already", c.name)
	case !info.Mode().IsRegular() || info.Mode().Perm()&0o200 == 0:
		return fmt.Errorf("%s is read-only; check it out, or make it writable", c.name)
	}
	data, err := os.ReadFile(target)
	if err == nil && !bytes.Equal(data, c.before) {
		return changedOnDisk(c.name)
	}
	return err
}

func changedOnDisk(name string) error {
	return fmt.Errorf("%s has changed on disk, so nothing was written", name)
}

// write makes all the changes, or none. Each file appears whole or not at all. Put a file that gains
// something before the one that loses it, so that a kill between the two loses nothing.
func (f folder) write(changes []change) error {
	for _, c := range changes {
		if err := f.check(c); err != nil {
			return err
		}
	}
	for i, c := range changes {
		if err := f.writeOne(c); err != nil {
			for _, made := range slices.Backward(changes[:i]) {
				err = errors.Join(err, f.writeOne(made.reversed()))
			}
			return err
		}
	}
	return nil
}

func (f folder) writeOne(c change) error {
	target, err := f.resolve(c.name)
	if err != nil {
		return err
	}
	isUnchanged := func() error { return isAsExpected(target, c) } // asked once more, as late as can be
	if c.after == nil {
		if err := isUnchanged(); err != nil {
			return err
		}
		return os.Remove(target)
	}
	if err := os.MkdirAll(filepath.Dir(target), 0o777); err != nil {
		return err
	}
	file, err := atomicfile.Create(target)
	if err != nil {
		return err
	}
	defer file.Discard()
	if _, err := file.Write(c.after); err != nil {
		return err
	}
	return file.CommitIf(isUnchanged)
}
