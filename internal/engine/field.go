package engine

import (
	"errors"
	"fmt"
	"reflect"
	"unsafe"
)

// FieldSensor makes a sensor of the field that point picks out of an agent. The
// agent must be a pointer to a struct, and the field lie in that struct itself.
func FieldSensor[A any](point func(A) any) (s Sensor[A], err error) {
	t := reflect.TypeFor[A]()
	if t.Kind() != reflect.Pointer || t.Elem().Kind() != reflect.Struct {
		return s, errors.New("the agent is not a pointer to a struct")
	}
	blank := reflect.New(t.Elem())
	field, err := pointAt(point, blank.Convert(t).Interface().(A))
	if err != nil {
		return s, err
	}
	switch field.(type) {
	case *float64:
		s.Number = func(a A) float64 { return *fieldOf[float64](a, s.offset) }
	case *bool:
		s.Bool = func(a A) bool { return *fieldOf[bool](a, s.offset) }
	case *string:
		s.Text = func(a A) string { return *fieldOf[string](a, s.offset) }
	default:
		return s, errors.New("it gives no *float64, *bool or *string")
	}
	// An address before the struct wraps round to a huge offset.
	s.isField, s.offset = true, reflect.ValueOf(field).Pointer()-blank.Pointer()
	if s.offset >= t.Elem().Size() {
		return s, errors.New("it points outside the agent")
	}
	return s, nil
}

// pointAt calls point on a blank agent. That panics if the way to the field leads
// through a pointer, which is nil there.
func pointAt[A any](point func(A) any, blank A) (field any, err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("its function panics on a blank agent, as it does if the field lies behind a pointer; use Number, Bool or Text for that: %v", cause)
		}
	}()
	return point(blank), nil
}

func fieldOf[T, A any](a A, offset uintptr) *T {
	return (*T)(unsafe.Add(*(*unsafe.Pointer)(unsafe.Pointer(&a)), offset))
}

// fieldOps gives the twin of each test that can read fields.
var fieldOps = map[opcode]opcode{
	opBool: opFieldBool, opRange: opFieldRange, opLess: opFieldLess, opAtMost: opFieldAtMost, opText: opFieldText, opBoolAtOf: opFieldBoolAt,
}

// readFields turns a test into its twin, if the sensors that it reads are all fields.
func (in *instr[A]) readFields(first, second Sensor[A]) {
	if first.isField && second.isField {
		in.op, in.offset, in.otherOffset = fieldOps[in.op], first.offset, second.offset
	}
}
