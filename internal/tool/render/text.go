// Package render writes findings for people and for other programs.
package render

import (
	"bufio"
	"io"
	"os"
	"strings"

	"charm.land/lipgloss/v2"
	"github.com/charmbracelet/colorprofile"

	"github.com/instinct/instinct/internal/lang/document"
)

var (
	bold       = lipgloss.NewStyle().Bold(true)
	faint      = lipgloss.NewStyle().Faint(true)
	severities = map[document.Severity]lipgloss.Style{
		document.Error:   bold.Foreground(lipgloss.Red),
		document.Warning: bold.Foreground(lipgloss.Yellow),
	}
)

// Text writes each finding with the line that it is about, in colour if w is a
// terminal.
func Text(w io.Writer, findings document.Findings) error {
	paint := func(_ lipgloss.Style, text string) string { return text }
	if colorprofile.Detect(w, os.Environ()) >= colorprofile.ANSI {
		paint = func(style lipgloss.Style, text string) string { return style.Render(text) }
	}
	out := bufio.NewWriter(w)
	for _, f := range findings {
		severity, text := severities[f.Severity], ""
		if place := f.Pos.String(); place != "" {
			text = paint(bold, document.Printable(place)+":") + " "
		}
		text += paint(severity, string(f.Severity)+":") + " " + document.Printable(f.Text()) + " " + paint(faint, "["+f.Code+"]") + "\n"
		if before, after := excerpt(f.Pos); before+after != "" {
			text += "    " + before + after + "\n    " + strings.Repeat(" ", lipgloss.Width(before)) + paint(severity, "^") + "\n"
		}
		_, _ = out.WriteString(text) // Flush has any error
	}
	return out.Flush()
}

// excerpt is the line round a place, cut at it and made printable.
func excerpt(pos document.Pos) (before, after string) {
	const mostBytes = 100 // on each side, since a whole file may be one line
	before, after = pos.Split()
	if len(before) > mostBytes {
		before = "…" + strings.ToValidUTF8(before[len(before)-mostBytes:], "")
	}
	if len(after) > mostBytes {
		after = strings.ToValidUTF8(after[:mostBytes], "") + "…"
	}
	return document.Printable(before), document.Printable(after)
}
