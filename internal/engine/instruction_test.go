package engine

import (
	"strconv"
	"testing"
	"unsafe"
)

func TestAnInstructionFillsWholeCacheLines(t *testing.T) {
	const lineBytes = 64
	if size := unsafe.Sizeof(instr[*int]{}); strconv.IntSize == 64 && size%lineBytes != 0 {
		t.Errorf("an instruction takes %d bytes, so the fields of the common ones will straddle two lines", size)
	}
}
