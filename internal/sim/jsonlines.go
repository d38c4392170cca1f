package sim

import (
	"bufio"
	"encoding/json"
	"io"
	"strconv"

	"github.com/instinct/instinct/internal/lang/document"
)

// EventWriter writes events as JSON Lines. Pass its Write to Log.Observe.
type EventWriter struct {
	out  *bufio.Writer
	line []byte
	err  error
}

// NewEventWriter returns a buffered writer, which must be flushed at the end.
func NewEventWriter(w io.Writer) *EventWriter {
	return &EventWriter{out: bufio.NewWriterSize(w, 64<<10)}
}

// Write adds one line.
func (w *EventWriter) Write(e *Event) {
	line := appendNumber(append(w.line[:0], `{"t":`...), InSeconds(e.Time))
	line = appendText(append(line, `,"agent":`...), e.Agent)
	line = appendText(append(line, `,"event":`...), e.Name)
	for i := range e.Fields {
		line = appendText(append(line, ','), e.Fields[i].Key)
		line = e.Fields[i].appendValue(append(line, ':'))
	}
	w.line = append(line, "}\n"...)
	_, w.err = w.out.Write(w.line) // a bufio.Writer keeps its first error
}

// Err returns the first error in writing, so that a run can stop when nothing can be written.
func (w *EventWriter) Err() error { return w.err }

// Flush writes what is buffered, and returns the first error.
func (w *EventWriter) Flush() error { return w.out.Flush() }

func (f *Field) appendValue(line []byte) []byte {
	switch f.kind {
	case boolField:
		return strconv.AppendBool(line, f.number != 0)
	case numberField:
		return appendNumber(line, f.number)
	case textField:
		return appendText(line, f.text)
	case placeField:
		line = appendNumber(append(line, '['), f.at[0])
		return append(appendNumber(append(line, ','), f.at[1]), ']')
	case listField:
		text, _ := json.Marshal(f.list) // its numbers are finite
		return append(line, text...)
	default:
		return append(line, "null"...)
	}
}

func appendNumber(line []byte, x float64) []byte { return strconv.AppendFloat(line, x, 'f', -1, 64) }

// appendText copies plain ASCII, which nearly all names are, and leaves the rest to encoding/json.
func appendText(line []byte, text string) []byte {
	for i := range len(text) {
		if c := text[i]; c < ' ' || c > '~' || c == '"' || c == '\\' {
			quoted, _ := json.Marshal(text) // a string cannot fail
			return append(line, document.EscapeControls(string(quoted))...)
		}
	}
	return append(append(append(line, '"'), text...), '"')
}
