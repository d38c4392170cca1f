package main

import (
	"cmp"
	"io"
)

// checkedWriter keeps the first error of a writer, so that no command can succeed with its output lost.
type checkedWriter struct {
	to  io.Writer
	err error
}

func (w *checkedWriter) Write(data []byte) (int, error) {
	n, err := w.to.Write(data)
	w.err = cmp.Or(w.err, err)
	return n, err
}

// stream returns what commands write to. A terminal stays itself, so that it is known for one.
func (w *checkedWriter) stream() io.Writer {
	if isTerminal(w.to) {
		return w.to
	}
	return w
}
