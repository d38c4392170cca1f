package prove

import (
	"cmp"
	"math"
	"slices"
)

var inf = math.Inf(1)

// span is the float64 values from lo to hi, both included.
type span struct{ lo, hi float64 }

// set is some float64 values. Booleans and texts are numbered to fit.
type set struct {
	spans []span // rising, and apart
	nan   bool
}

var anyNumber = set{spans: []span{{-inf, inf}}, nan: true}

func between(lo, hi float64) set {
	if lo <= hi {
		return set{spans: []span{{lo, hi}}}
	}
	return set{}
}

func only(x float64) set {
	if math.IsNaN(x) {
		return set{nan: true}
	}
	return between(x, x)
}

func below(x float64) set {
	if x == -inf {
		return set{}
	}
	return between(-inf, math.Nextafter(x, -inf))
}

func above(x float64) set {
	if x == inf {
		return set{}
	}
	return between(math.Nextafter(x, inf), inf)
}

// setOf puts spans in order, and joins those that meet.
func setOf(spans []span, nan bool) set {
	slices.SortFunc(spans, func(a, b span) int { return cmp.Compare(a.lo, b.lo) })
	out := spans[:0]
	for _, s := range spans {
		if last := len(out) - 1; last >= 0 && s.lo <= math.Nextafter(out[last].hi, inf) {
			out[last].hi = max(out[last].hi, s.hi)
		} else {
			out = append(out, s)
		}
	}
	return set{out, nan}
}

func (s set) empty() bool { return len(s.spans) == 0 && !s.nan }

// ends gives the least and the greatest, and whether s holds only numbers.
func (s set) ends() (lo, hi float64, ok bool) {
	if len(s.spans) == 0 {
		return inf, -inf, false
	}
	return s.spans[0].lo, s.spans[len(s.spans)-1].hi, !s.nan
}

func (s set) or(t set) set { return setOf(slices.Concat(s.spans, t.spans), s.nan || t.nan) }

func (s set) and(t set) set {
	out := set{nan: s.nan && t.nan}
	for a, b := s.spans, t.spans; len(a) > 0 && len(b) > 0; {
		if lo, hi := max(a[0].lo, b[0].lo), min(a[0].hi, b[0].hi); lo <= hi {
			out.spans = append(out.spans, span{lo, hi})
		}
		if a[0].hi < b[0].hi {
			a = a[1:]
		} else {
			b = b[1:]
		}
	}
	return out
}

func (s set) not() set {
	out, from := set{nan: !s.nan}, -inf
	for _, gap := range s.spans {
		if gap.lo > from {
			out.spans = append(out.spans, span{from, math.Nextafter(gap.lo, -inf)})
		}
		if gap.hi == inf {
			return out
		}
		from = math.Nextafter(gap.hi, inf)
	}
	out.spans = append(out.spans, span{from, inf})
	return out
}

// within reports whether t holds all of s.
func (s set) within(t set) bool {
	rest := t.spans
	for _, a := range s.spans {
		for len(rest) > 0 && rest[0].hi < a.lo {
			rest = rest[1:]
		}
		if len(rest) == 0 || a.lo < rest[0].lo || a.hi > rest[0].hi {
			return false
		}
	}
	return t.nan || !s.nan
}

// preimage gives the values that f takes into s. The function must only rise or
// only fall, and give NaN only for NaN. Searching, where algebra would round
// differently from the engine, makes the answer exact.
func (s set) preimage(f func(float64) float64) set {
	var spans []span
	for _, to := range s.spans {
		reaches, passes := func(x float64) bool { return f(x) >= to.lo }, func(x float64) bool { return f(x) > to.hi }
		if f(-inf) > f(inf) {
			reaches, passes = func(x float64) bool { return f(x) <= to.hi }, func(x float64) bool { return f(x) < to.lo }
		}
		if first, end := firstRank(reaches), firstRank(passes); first < end {
			spans = append(spans, span{atRank(first), atRank(end - 1)})
		}
	}
	return setOf(spans, s.nan)
}

// infRank is the bits of infinity. Ranks count the numbers outward from 0.
const infRank = 0x7ff << 52

func atRank(rank int64) float64 {
	return math.Copysign(math.Float64frombits(uint64(max(rank, -rank))), float64(rank))
}

// firstRank finds the least number from which on holds is true.
func firstRank(holds func(float64) bool) int64 {
	lo, hi := int64(-infRank), int64(infRank+1)
	for lo < hi {
		if middle := lo + int64(uint64(hi-lo)/2); holds(atRank(middle)) {
			hi = middle
		} else {
			lo = middle + 1
		}
	}
	return lo
}
