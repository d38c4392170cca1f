package program

import (
	"cmp"
	"slices"
	"strings"

	"github.com/instinct/instinct/internal/lang/document"
)

// The limits of one program, with its subtrees inlined.
const (
	MaxNodes = document.MaxNodes
	// maxOperands bounds the parts of all conditions and expressions together.
	maxOperands = 1_000_000
)

// limits is what a resolver keeps to stay within them.
type limits struct {
	exceeded        bool
	depth, operands int
	sizes           map[*Source]int
	cyclic          map[*document.Node]bool // the subtree references that close a cycle
	setters         map[string]int          // by param, how many programs give it a value; see settled
}

// withinLimits works out the size of the inlined program, and finds its cycles,
// without inlining anything: forty subtrees can stand for a trillion nodes.
func (r *resolver) withinLimits() bool {
	r.sizes, r.cyclic = map[*Source]int{}, map[*document.Node]bool{}
	r.inlinedSize([]*Source{r.Source})
	return !r.exceeded
}

// inlinedSize measures the last program of path, which the others lead to.
func (r *resolver) inlinedSize(path []*Source) int {
	source := path[len(path)-1]
	if size, known := r.sizes[source]; known {
		return size
	}
	size := source.size
	for _, ref := range source.subtrees {
		name, byParam := ParamRef(ref.Text)
		if byParam && !r.settled(name) {
			continue // it is counted as it is inlined
		}
		target := r.library.Find(r.usualID(source, ref).Text)
		switch start := slices.Index(path, target); {
		case target == nil || target.Kind != "bt" || r.exceeded:
		case start >= 0 && byParam: // closesCycle reports it
		case start >= 0:
			r.reportCycle(ref, path[start:])
		case len(path) > document.MaxDepth:
			r.tooDeep(ref.Pos)
		default:
			size += r.inlinedSize(append(path, target))
		}
	}
	if size > MaxNodes {
		r.tooLarge(source.Place())
	}
	r.sizes[source] = size
	return size
}

// usualID is the id that a subtree reference gives, unless another program sets the
// param that ref stands for.
func (r *resolver) usualID(source *Source, ref *document.Node) *document.Node {
	if name, byParam := ParamRef(ref.Text); byParam && source.Param(name) != nil {
		return cmp.Or(r.overrides[name], source.Param(name).Default, ref)
	}
	return ref
}

// settled reports whether a param has one value, by whichever way it is reached.
func (r *resolver) settled(name string) bool {
	if r.setters == nil {
		r.setters = map[string]int{}
		r.countSetters(r.Source, map[*Source]bool{})
	}
	return r.setters[name] == 1
}

func (r *resolver) countSetters(source *Source, seen map[*Source]bool) {
	if source == nil || seen[source] {
		return
	}
	seen[source] = true
	for _, param := range source.Params {
		r.setters[param.Name]++
	}
	for _, arg := range source.args {
		r.setters[arg.Key]++
	}
	for _, ref := range source.subtrees {
		r.countSetters(r.library.Find(r.usualID(source, ref).Text), seen)
	}
}

func (r *resolver) reportCycle(ref *document.Node, cycle []*Source) {
	r.cyclic[ref] = true
	// Whichever program of the cycle it was entered by, it is told from the
	// first by id, so that it makes one finding.
	first := slices.Index(cycle, slices.MinFunc(cycle, func(a, b *Source) int { return strings.Compare(a.ID, b.ID) }))
	cycle = slices.Concat(cycle[first:], cycle[:first+1])
	if i := slices.IndexFunc(cycle[0].subtrees, func(n *document.Node) bool { return r.usualID(cycle[0], n).Text == cycle[1].ID }); i >= 0 {
		ref = r.usualID(cycle[0], cycle[0].subtrees[i])
	}
	r.report.Error(ref.Pos, "BtSubtreeCycle", "the subtrees include each other without end: %.200s",
		strings.Join(names(cycle, func(s *Source) string { return s.ID }), " > ")).Hint("remove one of these references")
}

func (r *resolver) exceed(pos document.Pos, format string, limit int) {
	if !r.exceeded {
		r.exceeded = true
		r.report.Error(pos, "LimitExceeded", format, limit)
	}
}

func (r *resolver) tooLarge(pos document.Pos) {
	r.exceed(pos, "with its subtrees inlined, the program has more than %d nodes", MaxNodes)
}

func (r *resolver) tooDeep(pos document.Pos) {
	r.exceed(pos, "with its subtrees inlined, the program is more than %d levels deep", document.MaxDepth)
}

// nesting measures an expression by its open brackets and the signs, such as
// !, that stand before an operand. The parser's tree has no trace of brackets.
func nesting(expression string) int {
	var quote rune
	brackets, signs, deepest := 0, 0, 0
	for _, c := range expression {
		switch {
		case quote != 0:
			if c == quote {
				quote = 0
			}
		case c == '"' || c == '\'':
			quote = c
		case c == '(' || c == '[':
			brackets++
		case c == ')' || c == ']':
			brackets--
		case c == '!' || c == '-' || c == '+':
			signs++
		case c != ' ':
			signs = 0
		}
		deepest = max(deepest, brackets+signs)
	}
	return deepest
}

func (r *resolver) spendOperands(count int, pos document.Pos) bool {
	r.operands += count
	if r.operands > maxOperands {
		r.exceed(pos, "the conditions and params of the program have more than %d parts", maxOperands)
	}
	return !r.exceeded
}
