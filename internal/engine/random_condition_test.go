package engine_test

import "fmt"

// scope is what a condition or number can see.
type scope struct {
	*world
	*use
	overrides, board params
	roll             func() float64
}

// use is one use of a program.
type use struct {
	defaults params
	args     map[string]number // to be read in outer
	outer    *use
}

func (s scope) param(name string) float64 {
	for u := s.use; u != nil; u = u.outer {
		if arg, ok := u.args[name]; ok {
			s.use = u.outer
			return arg.eval(s)
		}
	}
	if value, ok := s.overrides[name]; ok {
		return value
	}
	return s.defaults[name]
}

// number is a value as a file has it, with its meaning.
type number struct {
	written any
	eval    func(scope) float64
	param   string // if it is written as ${param}
}

// condition is a predicate or expression as a file has it, with its meaning.
type condition struct {
	written any
	eval    func(scope) bool
}

// setting is a literal, or a reference to the param if the program declares it.
func (g *generator) setting(param string) number {
	if _, ok := g.declared[param]; ok && g.IntN(2) == 0 {
		return number{"${" + param + "}", func(s scope) float64 { return s.param(param) }, param}
	}
	return literal(pick(g, paramValues[param]...))
}

func literal(value float64) number {
	return number{written: value, eval: func(scope) float64 { return value }}
}

func (g *generator) condition(depth int) condition {
	switch luck := g.IntN(8); {
	case luck == 0:
		odds := g.setting("odds")
		return condition{object{"chance": odds.written}, func(s scope) bool { return s.roll() < odds.eval(s) }}
	case luck > 3 || depth == 0:
		return g.expression(depth)
	}
	a, b := g.condition(depth-1), g.condition(depth-1)
	return pick(g,
		condition{object{"not": a.written}, func(s scope) bool { return !a.eval(s) }},
		condition{object{"all": []any{a.written, b.written}}, func(s scope) bool { return a.eval(s) && b.eval(s) }},
		condition{object{"any": []any{a.written, b.written}}, func(s scope) bool { return a.eval(s) || b.eval(s) }},
	)
}

func (g *generator) expression(depth int) condition {
	if depth == 0 || g.IntN(3) == 0 {
		return g.comparison(depth)
	}
	a, b := g.expression(depth-1), g.expression(depth-1)
	return pick(g,
		condition{fmt.Sprintf("!(%v)", a.written), func(s scope) bool { return !a.eval(s) }},
		condition{fmt.Sprintf("(%v && %v)", a.written, b.written), func(s scope) bool { return a.eval(s) && b.eval(s) }},
		condition{fmt.Sprintf("(%v || %v)", a.written, b.written), func(s scope) bool { return a.eval(s) || b.eval(s) }},
		condition{fmt.Sprintf("((%v) == (%v))", a.written, b.written), func(s scope) bool { return a.eval(s) == b.eval(s) }},
	)
}

// comparison draws on few sensors, so that a program reads each of them many times in a tick.
func (g *generator) comparison(depth int) condition {
	i, mood := g.IntN(3), pick(g, moods...)
	flag := condition{fmt.Sprint("b", i), func(s scope) bool { return s.flags[i] }}
	if g.IntN(3) == 0 {
		return flag
	}
	x, y := g.arithmetic(depth), g.arithmetic(0)
	compare := func(op string, holds func(x, y float64) bool) condition {
		return condition{fmt.Sprint(x.written, op, y.written), func(s scope) bool { return holds(x.eval(s), y.eval(s)) }}
	}
	return pick(g,
		condition{"!" + fmt.Sprint(flag.written), func(s scope) bool { return !flag.eval(s) }},
		condition{fmt.Sprint(i > 0), func(scope) bool { return i > 0 }},
		condition{"self.mood == '" + mood + "'", func(s scope) bool { return s.mood() == mood }},
		condition{"self.mood != '" + mood + "'", func(s scope) bool { return s.mood() != mood }},
		condition{fmt.Sprintf("over(%v)", x.written), func(s scope) bool { return s.above(x.eval(s)) }},
		compare(" < ", func(x, y float64) bool { return x < y }),
		compare(" <= ", func(x, y float64) bool { return x <= y }),
		compare(" > ", func(x, y float64) bool { return x > y }),
		compare(" >= ", func(x, y float64) bool { return x >= y }),
		compare(" == ", func(x, y float64) bool { return x == y }),
		compare(" != ", func(x, y float64) bool { return x != y }),
	)
}

func (g *generator) arithmetic(depth int) number {
	if depth == 0 || g.IntN(2) == 0 {
		return g.operand()
	}
	x, y := g.arithmetic(depth-1), g.arithmetic(depth-1)
	apply := func(format string, op func(x, y float64) float64) number {
		return number{written: fmt.Sprintf(format, x.written, y.written), eval: func(s scope) float64 { return op(x.eval(s), y.eval(s)) }}
	}
	return pick(g,
		apply("(%v + %v)", func(x, y float64) float64 { return x + y }),
		apply("(%v - %v)", func(x, y float64) float64 { return x - y }),
		apply("(%v * %v)", func(x, y float64) float64 { return x * y }),
		apply("(-%v + %v / 2)", func(x, y float64) float64 { return -x + y/2 }),
	)
}

func (g *generator) operand() number {
	i, mood := g.IntN(3), pick(g, moods...)
	_, hasLevel := g.declared["level"]
	switch luck := g.IntN(9); {
	case luck == 8:
		key := pick(g, "x", "y")
		return number{written: "(0 + bb." + key + ")", eval: func(s scope) float64 { return s.board[key] }}
	case luck == 0 && hasLevel:
		return number{written: "self.level", eval: func(s scope) float64 { return s.param("level") }}
	case luck == 1:
		return number{written: "liking('" + mood + "')", eval: func(s scope) float64 { return s.liking(mood) }}
	case luck < 4:
		return number{written: fmt.Sprint(i + 1), eval: func(scope) float64 { return float64(i + 1) }}
	}
	return number{written: fmt.Sprint("n", i), eval: func(s scope) float64 { return s.numbers[i] }}
}
