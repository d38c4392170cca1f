package sim

import (
	"bufio"
	"encoding/json"
	"io"
	"iter"
	"strings"

	"github.com/instinct/instinct/internal/lang/document"
)

// WriteSummary writes World.Summary as one line of JSON, an agent at a time, since that of a great
// crowd takes more memory than the crowd. more is any further members, each after a comma.
func (r *Run) WriteSummary(w io.Writer, more []byte) error {
	rest, agents := r.World.SummaryParts()
	head, err := json.Marshal(rest)
	if err != nil {
		return err
	}
	out := bufio.NewWriterSize(w, 64<<10) // which keeps its first error
	_, _ = out.WriteString(document.EscapeControls(strings.TrimSuffix(string(head), "null}")) + "[")
	comma := ""
	for agent := range agents {
		item, err := json.Marshal(agent)
		if err != nil {
			return err
		}
		_, _ = out.WriteString(comma)
		if _, err := out.WriteString(document.EscapeControls(string(item))); err != nil {
			return err
		}
		comma = ","
	}
	_, _ = out.WriteString("]" + document.EscapeControls(string(more)) + "}\n")
	return out.Flush()
}

// Collect lists the agents of World.SummaryParts. With none it is empty, not nil, for the sake of JSON.
func Collect[T any](agents iter.Seq[any]) []T {
	list := []T{}
	for agent := range agents {
		list = append(list, agent.(T))
	}
	return list
}
