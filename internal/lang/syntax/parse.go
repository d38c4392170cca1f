package syntax

import "slices"

// maxSize bounds the nodes of a tree. Chained comparisons share their middles, so a short text could
// otherwise stand for a vast one.
const maxSize = 1 << 14

// The ranks of the operators; a higher one binds tighter.
const (
	pipeRank = iota + 1
	orRank
	andRank
	compareRank
	sumRank
	notRank
	productRank
	signRank
)

var (
	binaryRanks = map[string]int{
		"|": pipeRank, "||": orRank, "&&": andRank, "+": sumRank, "-": sumRank, "*": productRank, "/": productRank,
		"==": compareRank, "!=": compareRank, "<": compareRank, "<=": compareRank, ">": compareRank, ">=": compareRank,
	}
	unaryRanks = map[string]int{"!": notRank, "-": signRank, "+": signRank}
	// foreign maps what other languages have to what we write for it.
	foreign = map[string]string{"and": "&&", "or": "||", "not": "", "in": "", "%": "", "**": "", "^": "", "??": "", "?": "", "?.": "", "..": "", "[": "", "{": ""}
)

// Parse reads any text, however broken. It recurses at most once for each byte, so bound the text.
func Parse(source string) Tree {
	p := parser{scanner: scanner{source: source}}
	p.advance()
	p.Root = p.expression(pipeRank)
	if p.sees(";") {
		semicolon := p.advance()
		if p.next.kind != endToken {
			p.unexpected(semicolon)
		}
	}
	if p.next.kind != endToken {
		p.Root = &Node{Args: []*Node{p.Root}}
	}
	for p.next.kind != endToken { // an editor still wants the names in the rest
		p.unexpected(p.next)
		if p.next.kind == symbolToken {
			p.advance()
		} else {
			p.Root.Args = append(p.Root.Args, p.expression(pipeRank))
		}
	}
	return p.Tree
}

type parser struct {
	scanner
	next token
}

func (p *parser) advance() token {
	passed := p.next
	p.next = p.scan()
	return passed
}

func (p *parser) sees(symbols ...string) bool {
	return p.next.kind == symbolToken && slices.Contains(symbols, p.next.text)
}

// expect passes over a symbol. If another stands there, the parser goes on as if it had been written.
func (p *parser) expect(symbol string) {
	switch {
	case p.sees(symbol):
		p.advance()
	case p.next.kind == endToken:
		p.fail(p.next.span, "it ends where %s is needed", symbol)
	default:
		p.unexpected(p.next)
	}
}

func (p *parser) unexpected(t token) {
	instead, isForeign := foreign[t.text]
	switch {
	case t.kind == endToken:
		p.fail(t.span, "it ends too early")
	case isForeign && t.kind != textToken:
		e := p.fail(t.span, "an expression cannot use %q", t.text)
		e.Foreign, e.Instead = true, instead
	default:
		p.fail(t.span, "%.40q is not expected here", p.source[t.span.Start:t.span.End])
	}
}

func (p *parser) join(n *Node, args ...*Node) *Node {
	n.Args = args
	for _, arg := range args {
		n.size = min(n.size+arg.size+1, maxSize)
	}
	if n.size == maxSize {
		p.fail(n.Span, "its chains of comparisons are nested too deeply")
	}
	return n
}

// expression reads operands that are joined by operators of at least a rank.
func (p *parser) expression(lowest int) *Node {
	left := p.operand()
	for p.next.kind == symbolToken && binaryRanks[p.next.text] >= lowest {
		switch {
		case p.sees("|"):
			left = p.calledWord(p.advance(), left)
		case p.sees(orderings...):
			left = p.chain(left)
		default:
			operator := p.advance()
			left = p.binary(operator.text, operator.span, left, p.expression(binaryRanks[operator.text]+1))
		}
	}
	return left
}

var orderings = []string{"<", "<=", ">", ">="}

func (p *parser) chain(left *Node) *Node {
	var all *Node
	for p.sees(orderings...) {
		operator := p.advance()
		right := p.expression(compareRank + 1)
		link := p.binary(operator.text, operator.span, left, right)
		if all != nil {
			link = p.binary("&&", operator.span, all, link)
		}
		all, left = link, right
	}
	return all
}

func (p *parser) binary(operator string, span Span, left, right *Node) *Node {
	return p.join(&Node{Kind: Binary, Text: operator, Span: span}, left, right)
}

func (p *parser) operand() *Node {
	t := p.next
	switch {
	case t.kind == numberToken:
		p.advance()
		return &Node{Kind: Number, Number: t.number, Span: t.span}
	case t.kind == textToken:
		p.advance()
		return &Node{Kind: Text, Text: t.text, Span: t.span, Last: t.inside}
	case t.kind == wordToken && (t.text == "true" || t.text == "false"):
		p.advance()
		return &Node{Kind: Bool, Text: t.text, Span: t.span}
	case t.kind == wordToken && IsReserved(t.text):
		p.unexpected(p.advance())
		return &Node{Span: t.span}
	case t.kind == wordToken:
		p.advance()
		return p.members(p.call(&Node{Kind: Name, Text: t.text, Span: t.span, Last: t.span}))
	case p.sees("!", "-", "+"):
		p.advance()
		return p.join(&Node{Kind: Unary, Text: t.text, Span: t.span}, p.expression(unaryRanks[t.text]))
	case p.sees("("):
		p.advance()
		inner := p.expression(pipeRank)
		p.expect(")")
		return p.members(inner)
	case p.sees("::"):
		return p.calledWord(p.advance())
	}
	p.unexpected(t)
	return &Node{Span: Span{t.span.Start, t.span.Start}}
}

// members reads the further words of a name.
func (p *parser) members(n *Node) *Node {
	for n.Kind == Name && !n.called && p.sees(".", "[") {
		opener := p.advance()
		word := &Node{Kind: Text, Last: Span{opener.span.End, opener.span.End}}
		end := opener.span.End
		switch {
		case opener.text == "[":
			word = p.expression(pipeRank)
			if word.Kind != Text {
				p.unexpected(opener)
			}
			end = p.next.span.End
			p.expect("]")
		case p.next.kind == wordToken:
			word.Text, word.Last, end = p.next.text, p.next.span, p.next.span.End
			p.advance()
		default:
			p.fail(opener.span, "a name must follow the dot")
		}
		n.Text, n.Span.End, n.Last = n.Text+"."+word.Text, end, word.Last
		p.call(n)
	}
	return n
}

// call reads the arguments of a name, if it has any, and puts them after those given.
func (p *parser) call(n *Node, args ...*Node) *Node {
	if !p.sees("(") {
		return n
	}
	p.advance()
	for !p.sees(")") && p.next.kind != endToken {
		args = append(args, p.expression(pipeRank))
		if !p.sees(",") {
			break
		}
		p.advance()
	}
	p.expect(")")
	n.called = true
	return p.join(n, args...)
}

// calledWord reads the call that follows | or ::.
func (p *parser) calledWord(mark token, args ...*Node) *Node {
	if p.next.kind == wordToken {
		word := p.advance()
		n := p.call(&Node{Kind: Name, Text: word.text, Span: word.span, Last: word.span}, args...)
		if n.called {
			return n
		}
		args = append(args, n)
	}
	p.unexpected(mark)
	return &Node{Span: mark.span, Args: args}
}
