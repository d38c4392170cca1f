package main

import (
	"fmt"
	"io"
	"strings"

	"charm.land/lipgloss/v2"

	"github.com/instinct/instinct/internal/document"
)

// printFindings writes each finding, with the line that it is about.
func printFindings(w io.Writer, findings document.Findings) {
	for _, f := range findings {
		_, _ = fmt.Fprintf(w, "%s\n%s", f, excerpt(f.Pos))
	}
}

// excerpt shows the line round a place, with a mark under it.
func excerpt(pos document.Pos) string {
	if pos.Line == 0 {
		return ""
	}
	const mostRunes = 70 // on each side, since a whole file may be one line
	head, tail := pos.Split()
	before, after := []rune(strings.TrimLeft(head, " \t")), []rune(tail)
	if len(before) > mostRunes {
		before = append([]rune("…"), before[len(before)-mostRunes:]...)
	}
	if len(after) > mostRunes {
		after = append(after[:mostRunes], '…')
	}
	lead := "    " + document.Printable(string(before))
	return lead + document.Printable(string(after)) + "\n" + strings.Repeat(" ", lipgloss.Width(lead)) + "^\n"
}
