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

// Claim returns dir as the plan's folder. It may be new, or hold this very sweep. Any number of
// processes may claim it at once.
func (p *Plan) Claim(dir string) (*Folder, error) {
	// A sweep writes these only after its manifest, so they are looked for before it.
	taken := ""
	for _, name := range []string{runsName, ReportName, ResultsName} {
		if _, err := os.Lstat(filepath.Join(dir, name)); err == nil {
			taken = name
		}
	}
	var failure error
	if taken == "" {
		failure = p.begin(dir)
	} else {
		failure = fmt.Errorf("%s already has a %q that is no sweep's; name another folder", dir, taken)
	}
	if _, err := os.Stat(filepath.Join(dir, runsName, manifestName)); err != nil {
		return nil, cmp.Or(failure, err)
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

// begin makes the folder of runs with the manifest already in it. Renaming a folder fails if another
// has got there first, and needs neither locks nor links, which shared file systems may lack.
func (p *Plan) begin(dir string) error {
	draft := filepath.Join(dir, ".instinct-"+rand.Text()+".tmp")
	if err := os.MkdirAll(dir, 0o777); err != nil {
		return err
	}
	if err := os.Mkdir(draft, 0o777); err != nil {
		return fmt.Errorf("cannot write in %s: %w", dir, errors.Unwrap(err))
	}
	defer func() { _ = os.RemoveAll(draft) }()
	err := writeFile(filepath.Join(draft, manifestName), func(w io.Writer) error {
		encoder := json.NewEncoder(w)
		encoder.SetIndent("", "  ")
		return encoder.Encode(p.manifest)
	})
	if err != nil {
		return err
	}
	return os.Rename(draft, filepath.Join(dir, runsName))
}

func writeFile(path string, write func(io.Writer) error) error {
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
