package sweep

import (
	"cmp"
	"crypto/rand"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"github.com/instinct/instinct/internal/store/atomicfile"
)

// What a sweep's folder holds. The manifest is not named .json, or a folder inside a pack would be
// read as part of it.
const (
	ResultsName  = "results.csv"
	ReportName   = "report.html"
	runsName     = "runs"
	manifestName = "manifest"
)

// Folder is where a sweep is kept.
type Folder struct {
	manifest
	dir string
}

// OpenFolder reads the manifest of a sweep that has been begun.
func OpenFolder(dir string) (*Folder, error) {
	path := filepath.Join(dir, runsName, manifestName)
	m, err := readManifest(path)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, fmt.Errorf("%s holds no sweep: there is no %s", dir, path)
	}
	return &Folder{m, dir}, err
}

// Claim returns dir as the plan's folder. It may be new, or hold this very sweep.
func (p *Plan) Claim(dir string) (*Folder, error) {
	if _, err := Claim(dir, p.Stamp, p.manifest); err != nil {
		return nil, err
	}
	f, err := OpenFolder(dir)
	if err != nil {
		return nil, err
	}
	if how := f.differsFrom(p.manifest); how != "" {
		return nil, fmt.Errorf("%s holds another sweep: %s\nname another folder, or remove this one", dir, how)
	}
	return f, nil
}

// Stamp is how the manifest of any folder of runs begins.
type Stamp struct {
	Format  string `json:"format"` // instinct/COMMAND
	Version int    `json:"schema_version"`
	Release string `json:"release,omitempty"` // that began it; the first release does not say
}

func (s Stamp) command() string { return strings.TrimPrefix(s.Format, "instinct/") }

// Claim puts a manifest into dir, unless the same command of the same release has put one there. It returns
// the one that is then there, for the caller to compare. Any number of processes may claim a folder at once.
func Claim(dir string, own Stamp, manifest any) ([]byte, error) {
	// These are written only after the manifest, so they are looked for before it.
	taken := ""
	for _, name := range []string{runsName, ReportName, ResultsName} {
		if _, err := os.Lstat(filepath.Join(dir, name)); err == nil {
			taken = name
		}
	}
	var failure error
	if taken == "" {
		failure = begin(dir, manifest)
	} else {
		failure = fmt.Errorf("%s already has a %q that instinct %s did not write; name another folder", dir, taken, own.command())
	}
	path := filepath.Join(dir, runsName, manifestName)
	data, err := os.ReadFile(path)
	if err != nil {
		return nil, cmp.Or(failure, err)
	}
	var found Stamp
	switch err := json.Unmarshal(data, &found); {
	case err != nil:
		return nil, fmt.Errorf("%s is damaged: %w", path, err)
	case found.Format != own.Format:
		return nil, fmt.Errorf("%s holds runs of the format %q, and not of instinct %s; name another folder", dir, found.Format, own.command())
	case found.Release != own.Release:
		return nil, fmt.Errorf("%s was begun by another release (%s), whose runs may differ from this one's (%s)\ngo on with that release, or name another folder",
			dir, cmp.Or(found.Release, "an earlier one"), own.Release)
	}
	return data, nil
}

// begin makes the folder of runs with the manifest already in it. Renaming a folder fails if another
// has got there first, and needs neither locks nor links, which shared file systems may lack.
func begin(dir string, manifest any) error {
	draft := filepath.Join(dir, ".instinct-"+rand.Text()+".tmp")
	if err := os.MkdirAll(dir, 0o777); err != nil {
		return err
	}
	if err := os.Mkdir(draft, 0o777); err != nil {
		return fmt.Errorf("cannot write in %s: %w", dir, errors.Unwrap(err))
	}
	defer func() { _ = os.RemoveAll(draft) }()
	err := WriteFile(filepath.Join(draft, manifestName), func(w io.Writer) error {
		encoder := json.NewEncoder(w)
		encoder.SetIndent("", "  ")
		return encoder.Encode(manifest)
	})
	if err != nil {
		return err
	}
	return os.Rename(draft, filepath.Join(dir, runsName))
}

// WriteFile writes a file whole or not at all.
func WriteFile(path string, write func(io.Writer) error) error {
	file, err := atomicfile.Create(path)
	if err != nil {
		return err
	}
	defer file.Discard()
	if err := write(file); err != nil {
		return err
	}
	return file.Commit()
}
