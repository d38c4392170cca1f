// Package lint holds the rules that look at a whole program. Faults in a single
// value are found earlier, where it is read.
package lint

import (
	"github.com/instinct/instinct/internal/document"
	"github.com/instinct/instinct/internal/program"
)

// Errors applies the rules that stop a program from running. A nil program,
// which could not be read, has none to add.
func Errors(p *program.Program, report *document.Report) {
	if p != nil {
		checkReachability(p, report)
	}
}
