package program

import (
	"fmt"
	"strings"
)

// assignKeys gives each node a key such as "Chase/move_to_target" or
// "cooldown_s(sing)#2". It holds no position in the tree, only the nearest
// named ancestor and what the node does, so edits elsewhere leave it alone.
func assignKeys(p *Program) {
	prefixes := make([]string, len(p.Nodes))
	uses := make(map[string]int, len(p.Nodes))
	for _, n := range p.Nodes {
		prefix := ""
		if n.Parent != nil {
			prefix = prefixes[n.Parent.Index]
		}
		key := prefix + n.keyLabel()
		if n.Name != "" && n.Kind != Part || n.Kind == Subtree {
			key = n.keyLabel()
		}
		for n.Key = key; uses[n.Key] > 0; n.Key = fmt.Sprintf("%s#%d", key, uses[key]) {
			uses[key]++
		}
		uses[n.Key]++
		prefixes[n.Index] = prefix
		if n.Name != "" || n.Kind == Subtree {
			prefixes[n.Index] = n.Key + "/"
		}
	}
}

func (n *Node) keyLabel() string {
	switch {
	case n.Name != "":
		return clip(n.Name)
	case n.Kind == Act:
		return n.Action.Name
	case n.Kind == Subtree:
		return clip(n.Target.ID)
	case n.Kind == Transition:
		return clip(n.Doc.GetText("from")) + "->" + clip(n.Doc.GetText("to"))
	case n.Parent == nil && n.Kind == Machine:
		return string(Machine)
	}
	return string(n.Kind) + "(" + n.subject() + ")"
}

// subject is what tells a node from its like: the last action under it, or the
// first thing that it tests.
func (n *Node) subject() string {
	for len(n.Children) > 0 {
		n = n.Children[len(n.Children)-1]
	}
	if n.Action != nil {
		return n.Action.Name
	}
	if n.BoardKey != "" {
		return "bb." + clip(n.BoardKey)
	}
	for e := range n.Cond.All() {
		switch {
		case e.Sensor != nil:
			return e.Sensor.Name
		case e.Key != "":
			return "bb." + clip(e.Key)
		case e.Op == OpChance:
			return "chance"
		}
	}
	return ""
}

func clip(name string) string {
	const longest = 80 // bytes
	return strings.ToValidUTF8(name[:min(len(name), longest)], "")
}
