// Package saved is the envelope of every saved state: a line of text with the
// format and its version, a CBOR body, and a CRC-32C of both, big-endian.
//
// A body's fields are known by the numbers in their cbor tags. A number is never
// reused, and a new field must mean the old behaviour when it is absent.
package saved

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"hash/crc32"
	"math"
	"strconv"

	"github.com/fxamacker/cbor/v2"
)

// Format names a kind of save, with the version that this release writes.
type Format struct {
	Name    string // such as instinct/brain
	Version int
}

var (
	castagnoli = crc32.MakeTable(crc32.Castagnoli)
	encoding   = must(cbor.EncOptions{Sort: cbor.SortCoreDeterministic, ShortestFloat: cbor.ShortestFloat16}.UserBufferEncMode())
	decoding   = must(cbor.DecOptions{MaxArrayElements: math.MaxInt32, MaxMapPairs: math.MaxInt32, UTF8: cbor.UTF8DecodeInvalid}.DecMode())
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// Seal returns a body in its envelope. The body must be plain data.
func (f Format) Seal(body any) []byte {
	out := bytes.NewBufferString(f.Name + " " + strconv.Itoa(f.Version) + "\n")
	if err := encoding.MarshalToBuffer(body, out); err != nil {
		panic(err)
	}
	return binary.BigEndian.AppendUint32(out.Bytes(), crc32.Checksum(out.Bytes(), castagnoli))
}

// Holds reports whether data starts as a save of this format does.
func (f Format) Holds(data []byte) bool { return bytes.HasPrefix(data, []byte(f.Name+" ")) }

// Open fills in a body, or says why it cannot.
func (f Format) Open(data []byte, body any) error {
	if !f.Holds(data) {
		return fmt.Errorf("this is not an %s save", f.Name)
	}
	end := len(data) - crc32.Size
	line, rest, whole := bytes.Cut(data[:end], []byte("\n"))
	version, err := strconv.Atoi(string(line[min(len(f.Name)+1, len(line)):]))
	switch {
	case whole && err == nil && version > f.Version:
		return fmt.Errorf("the save is %s version %d, and this release reads up to %d", f.Name, version, f.Version)
	case !whole || err != nil || binary.BigEndian.Uint32(data[end:]) != crc32.Checksum(data[:end], castagnoli):
		return errors.New("the save is cut off or damaged: its checksum does not match")
	}
	if err := decoding.Unmarshal(rest, body); err != nil {
		return fmt.Errorf("the save is damaged: %w", err)
	}
	return nil
}

// ErrInconsistent is for a body that passed its checksum, but cannot have been written by Seal's caller.
var ErrInconsistent = errors.New("the save is damaged: its parts do not fit together")
