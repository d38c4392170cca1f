package guide

import (
	"cmp"
	"crypto/rand"
	"crypto/sha256"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
)

// The ledger lists the files that Write has written, each as its SHA-256 and its path.
const (
	ledgerName   = ".instinct-guide"
	ledgerHeader = "# The files that instinct docs wrote here, and may replace or remove.\n"
)

// ledger is a set of its lines.
type ledger map[string]bool

func ledgerLine(name string, data []byte) string {
	return fmt.Sprintf("%x %s", sha256.Sum256(data), name)
}

// Write puts the files of a guide in dir. It replaces and removes only files that it wrote and that
// are unchanged since. If any other is in the way, it writes nothing.
func Write(dir string, files map[string][]byte) error {
	if err := os.MkdirAll(dir, 0o777); err != nil {
		return err
	}
	root, err := os.OpenRoot(dir)
	if err != nil {
		return err
	}
	defer root.Close()
	old, err := readLedger(root)
	if err != nil {
		return err
	}
	next, changed := ledger{}, []string{}
	for _, name := range slices.Sorted(maps.Keys(files)) {
		want := ledgerLine(name, files[name])
		switch found, err := lineOf(root, name); {
		case err != nil:
			return fmt.Errorf("in %s: %w", dir, err)
		case found != "" && !old[found]:
			return inTheWay(root, name)
		case found != want:
			changed = append(changed, name)
		}
		next[want] = true
	}
	// With both sets in the ledger meanwhile, a run that is cut short does not block the next.
	both := maps.Clone(old)
	maps.Copy(both, next)
	if err := both.write(root); err != nil {
		return err
	}
	for _, name := range changed {
		if err := replace(root, name, files[name]); err != nil {
			return err
		}
	}
	for line := range old {
		if _, name, _ := strings.Cut(line, " "); files[name] == nil {
			if found, _ := lineOf(root, name); found == line { // one that cannot be read is left alone
				err = cmp.Or(err, root.Remove(name))
			}
		}
	}
	if err != nil {
		return fmt.Errorf("in %s: %w", dir, err)
	}
	return next.write(root)
}

func inTheWay(root *os.Root, name string) error {
	return fmt.Errorf("%s was not written by instinct docs, or has changed since; move it away, or choose another folder", filepath.Join(root.Name(), name))
}

// lineOf gives the ledger line for what is at name now, or "" if nothing is.
func lineOf(root *os.Root, name string) (string, error) {
	info, err := root.Lstat(name)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return "", nil
	case err != nil:
		return "", err
	case !info.Mode().IsRegular():
		return "no file", nil
	}
	data, err := root.ReadFile(name)
	return ledgerLine(name, data), err
}

func readLedger(root *os.Root) (ledger, error) {
	l := ledger{}
	data, err := root.ReadFile(ledgerName)
	if errors.Is(err, fs.ErrNotExist) {
		return l, nil
	}
	if err != nil {
		return nil, fmt.Errorf("in %s: %w", root.Name(), err)
	}
	lines, ours := strings.CutPrefix(string(data), ledgerHeader)
	if !ours {
		return nil, inTheWay(root, ledgerName)
	}
	for line := range strings.Lines(lines) {
		l[strings.TrimSpace(line)] = true
	}
	return l, nil
}

func (l ledger) write(root *os.Root) error {
	return replace(root, ledgerName, []byte(ledgerHeader+strings.Join(slices.Sorted(maps.Keys(l)), "\n")+"\n"))
}

// replace makes a file appear whole. Unlike atomicfile it does not wait for the disk, which for a
// thousand pages would take longer than all else.
func replace(root *os.Root, name string, data []byte) error {
	temporary := ".instinct-" + rand.Text() + ".tmp"
	err := cmp.Or(root.MkdirAll(path.Dir(name), 0o777), root.WriteFile(temporary, data, 0o666))
	if err == nil {
		err = root.Rename(temporary, name)
	}
	if err != nil {
		_ = root.Remove(temporary)
		return fmt.Errorf("write %s: %w", filepath.Join(root.Name(), name), cmp.Or(errors.Unwrap(err), err))
	}
	return nil
}
