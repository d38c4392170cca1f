package tune

import (
	"errors"

	"github.com/instinct/instinct/internal/store/atomicfile"
)

// CheckWritable says before any run whether an answer could be put into the user's files.
func (p *Plan) CheckWritable() error {
	var values []float64
	for _, d := range p.dimensions {
		if d.hasToday && d.today == d.Low {
			values = append(values, d.High)
		} else {
			values = append(values, d.Low)
		}
	}
	_, err := p.target.Patched(p.overrides(values))
	return err
}

// Apply puts the answer into the user's files, and names those that it changed. It reads them
// anew, so that a comment which was added during the search is not lost.
func (r *Result) Apply() (written []string, err error) {
	now, _, err := Prepare(r.plan.Request)
	if err != nil || now.manifest != r.plan.manifest {
		return nil, errors.New("the files have changed since the search began, so the answer was not written into them")
	}
	files, err := now.target.Patched(now.overrides(r.answer.values))
	if err != nil {
		return nil, err
	}
	for _, file := range files {
		if err := atomicfile.WriteFile(file.Shown, file.Data); err != nil {
			return written, err
		}
		written = append(written, file.Shown)
	}
	return written, nil
}
