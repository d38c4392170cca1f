package combat

import "math/bits"

// presenceM is the longest look that a presence can answer. It covers the usual aggro ranges.
const presenceM = 20

// presence says quickly that nobody is near a place, which is the answer for most creatures in most
// ticks. It has a bit for each square of presenceM in which someone stands, or beside which. Squares may share a bit.
type presence struct {
	bits []uint64 // empty if it knows nothing
	mask uint64
}

// fill leaves it empty unless those to be found are few, since only then does it pay.
func (p *presence) fill(found []*Unit, seekers int) {
	const bitsForEach, leastSeekersForEach = 256, 8
	p.bits = p.bits[:0]
	if len(found)*leastSeekersForEach > seekers {
		return
	}
	size := uint64(1) << bits.Len(uint(len(found)*bitsForEach+64))
	p.bits, p.mask = append(p.bits, make([]uint64, size/64)...), size-1
	for _, u := range found {
		x, y := squareOf(u.at)
		for row := y - 1; row <= y+1; row++ {
			p.set(x-1, row)
			p.set(x, row)
			p.set(x+1, row)
		}
	}
}

func (p *presence) set(x, y int64) {
	bit := p.bitOf(x, y)
	p.bits[bit/64] |= 1 << (bit % 64)
}

// isEmptyAround reports true only if nobody is within a distance of a place.
func (p *presence) isEmptyAround(at Position, withinM float64) bool {
	if len(p.bits) == 0 || !(withinM < presenceM) {
		return false
	}
	bit := p.bitOf(squareOf(at))
	return p.bits[bit/64]&(1<<(bit%64)) == 0
}

// squareOf rounds toward 0. That makes the squares along the axes twice as wide, which does no harm.
func squareOf(at Position) (x, y int64) {
	return int64(at.X * (1.0 / presenceM)), int64(at.Y * (1.0 / presenceM))
}

func (p *presence) bitOf(x, y int64) uint64 {
	const rowStride = 0x9E3779B1 // scatters the rows, and keeps a row's neighbours in one word
	return uint64(x+y*rowStride) & p.mask
}
