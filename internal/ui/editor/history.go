package editor

import (
	"bytes"
	"errors"
	"fmt"
	"slices"
)

// What undo reaches back over, at most.
const (
	mostSteps     = 1000
	mostStepBytes = 256 << 20
)

// step is what one undo takes back.
type step struct {
	label   string
	changes []change
}

func (d *documents) commit(s step) error {
	if err := d.folder.write(s.changes); err != nil {
		return err
	}
	d.done, d.undone = append(d.done, s), nil
	d.forgetOldest()
	return nil
}

func namesOf(changes []change) (names []string) {
	for _, c := range changes {
		names = append(names, c.name)
	}
	return names
}

func (d *documents) forgetOldest() {
	size := 0
	for i, s := range slices.Backward(d.done) {
		if size > mostStepBytes || len(d.done)-i > mostSteps {
			d.done = slices.Delete(d.done, 0, i+1)
			return
		}
		for _, c := range s.changes {
			size += len(c.before) + len(c.after)
		}
	}
}

// travel takes back the latest step of one history, and puts the reverse of it on the other. A step whose
// file has changed on disk is refused once and then forgotten, or it would bar the way to those of other files.
func (d *documents) travel(from, to *[]step) ([]string, error) {
	if len(*from) == 0 {
		return nil, errors.New("there is no such edit")
	}
	last := (*from)[len(*from)-1]
	if name := d.changedSince(last, nil); name != "" {
		*from = d.reversible(*from)
		return nil, fmt.Errorf("%s has changed on disk, so nothing was written, and “%s” has left the history", name, last.label)
	}
	back := step{label: last.label}
	for _, c := range slices.Backward(last.changes) {
		back.changes = append(back.changes, c.reversed())
	}
	if err := d.folder.write(back.changes); err != nil {
		return nil, err
	}
	*from, *to = (*from)[:len(*from)-1], append(*to, back)
	return namesOf(back.changes), nil
}

// changedSince names a file that is not as a step left it, or is "". For the files in assumed, that stands in for the pack.
func (d *documents) changedSince(s step, assumed map[string][]byte) string {
	for _, c := range s.changes {
		data, isAssumed := assumed[c.name]
		if file := d.pack.File(c.name); file != nil && !isAssumed {
			data = file.Data
		}
		if !bytes.Equal(data, c.after) {
			return c.name
		}
	}
	return ""
}

// reversible returns the steps of a history that can still be taken back, one after the other.
func (d *documents) reversible(steps []step) (kept []step) {
	assumed := map[string][]byte{}
	for _, s := range slices.Backward(steps) {
		if d.changedSince(s, assumed) != "" {
			continue
		}
		kept = append(kept, s)
		for _, c := range s.changes {
			assumed[c.name] = c.before
		}
	}
	slices.Reverse(kept)
	return kept
}
