package driver

import (
	"bufio"
	"bytes"
	"cmp"
	"encoding/binary"
	"fmt"
	"io"
	"math"
	"os"
	"os/exec"

	"github.com/instinct/instinct/internal/engine/gen"
	"github.com/instinct/instinct/internal/lang/program"
)

// Driver is the child process, with the programs that were built into it.
//
// All that passes through its pipes is little-endian float64s. A boolean is 0 or 1, and a
// text is its length and then each byte of its UTF-8. A tagged value has its program.Type first.
type Driver struct {
	dir   string
	built []*gen.Unit
	units map[*program.Program]int // the index in built

	child  *exec.Cmd
	stdin  io.Closer
	to     *bufio.Writer
	from   *bufio.Reader
	stderr bytes.Buffer
	err    error // the first; nothing is read after it
}

func (d *Driver) start(child *exec.Cmd) error {
	stdin, err := child.StdinPipe()
	if err != nil {
		return err
	}
	stdout, err := child.StdoutPipe()
	if err != nil {
		return err
	}
	child.Stderr = &d.stderr
	d.child, d.stdin, d.to, d.from = child, stdin, bufio.NewWriter(stdin), bufio.NewReader(stdout)
	return child.Start()
}

// Failed reports whether the child has gone wrong, after which no result means anything. Close says how.
func (d *Driver) Failed() bool { return d.err != nil }

// Close ends the child and removes its files. It returns what has gone wrong since the start, if anything.
func (d *Driver) Close() error {
	defer os.RemoveAll(d.dir)
	_ = d.stdin.Close() // at which the child exits
	if err := cmp.Or(d.child.Wait(), d.err); err != nil {
		return fmt.Errorf("the generated code stopped: %w\n%.2000s", err, bytes.TrimSpace(d.stderr.Bytes()))
	}
	return nil
}

func (d *Driver) put(numbers ...float64) {
	for _, x := range numbers {
		_, _ = d.to.Write(binary.LittleEndian.AppendUint64(nil, math.Float64bits(x))) // Flush gives the error again
	}
}

// putAs sends a value as one of that type, with no tag.
func (d *Driver) putAs(t program.Type, v program.Value) {
	switch t {
	case program.Number:
		d.put(v.Number)
	case program.Bool:
		d.put(map[bool]float64{true: 1}[v.Bool])
	case program.Text:
		d.put(float64(len(v.Text)))
		for _, b := range []byte(v.Text) {
			d.put(float64(b))
		}
	case program.None:
	}
}

// get gives 0 once anything has gone wrong.
func (d *Driver) get() float64 {
	var word [8]byte
	if d.err == nil {
		d.err = d.to.Flush()
	}
	if d.err == nil {
		_, d.err = io.ReadFull(d.from, word[:])
	}
	return math.Float64frombits(binary.LittleEndian.Uint64(word[:]))
}

// getValues reads tagged values, up to a tag of 0.
func (d *Driver) getValues() (values []program.Value) {
	for {
		v := program.Value{Type: program.Type(d.get())}
		switch v.Type {
		case program.Number:
			v.Number = d.get()
		case program.Bool:
			v.Bool = d.get() != 0
		case program.Text:
			text := make([]byte, int(d.get()))
			for i := range text {
				text[i] = byte(d.get())
			}
			v.Text = string(text)
		default:
			return values
		}
		values = append(values, v)
	}
}
