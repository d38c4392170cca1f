package gensupport

import (
	"math"
	"math/bits"
	"time"
)

// Value is what a key of the blackboard holds. The zero Value is unset.
type Value struct {
	kind   uint8
	flag   bool
	number float64
	text   string
}

// Number makes a Value.
func Number(x float64) Value { return Value{kind: 1, number: x} }

// Bool makes a Value.
func Bool(x bool) Value { return Value{kind: 2, flag: x} }

// Text makes a Value.
func Text(x string) Value { return Value{kind: 3, text: x} }

// Type is 0 if the value is unset, 1 for a number, 2 for a boolean and 3 for a text.
func (v *Value) Type() int { return int(v.kind) }

// Number is 0 for a value of another type.
func (v *Value) Number() float64 { return v.number }

// Bool is false for a value of another type.
func (v *Value) Bool() bool { return v.flag }

// Text is "" for a value of another type.
func (v *Value) Text() string { return v.text }

// Moment is a time as a cell holds it, where 0 means never.
func Moment(t time.Duration) int64 { return int64(t) ^ math.MinInt64 }

// TimeOf is the reverse of Moment.
func TimeOf(cell int64) time.Duration { return time.Duration(cell ^ math.MinInt64) }

// Span rounds seconds to whole microseconds, from 0 up to a day.
func Span(seconds float64) time.Duration {
	if seconds > 0 { // and so not NaN
		return time.Duration(math.Round(min(seconds, 86400)*1e6)) * time.Microsecond
	}
	return 0
}

// Weight is how much a child of a random selector counts. Its bound keeps the sum of weights finite.
func Weight(x float64) float64 {
	if x > 0 {
		return min(x, 1e300)
	}
	return 0
}

// Score makes NaN the lowest score.
func Score(x float64) float64 {
	if math.IsNaN(x) {
		return math.Inf(-1)
	}
	return x
}

// marked picks, of the marks whose low bits are in among, those that equal mark.
func marked(word, among, mark uint64) uint64 {
	differs := word ^ among*mark
	return among &^ (differs | differs>>1)
}

// Unmark clears one sort of mark, of those whose low bits are in among.
func Unmark(word, among, mark uint64) uint64 { return word &^ (marked(word, among, mark) * 3) }

// CountMarks counts one sort of mark, of those whose low bits are in among.
func CountMarks(word, among, mark uint64) float64 {
	return float64(bits.OnesCount64(marked(word, among, mark)))
}
