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
		if n.Name != "" || n.Kind == Subtree {
			key = n.keyLabel()
		}
		for n.Key = key; uses[n.Key] > 0; n.Key = fmt.Sprintf("%s#%d", key, uses[key]) {
			uses[key]++
		}
		uses[n.Key]++
		if prefixes[n.Index] = prefix; n.Name != "" || n.Kind == Subtree {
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

// Label says what the node is, on one line and without its name: for traces,
// outlines and diagrams.
func (n *Node) Label() string {
	text := string(n.Kind)
	switch n.Kind {
	case Cond:
		return n.Cond.String()
	case Act:
		return n.Action.String()
	case Subtree:
		var args []string
		for _, m := range n.Doc.Get("args").Entries() {
			args = append(args, m.Key+": "+m.Value.String())
		}
		return text + " " + withArgs(n.Target.ID, args)
	case Set:
		return text + " bb." + n.BoardKey + " = " + n.Value.String()
	case Unset:
		return text + " bb." + n.BoardKey
	case Transition:
		return n.Doc.GetText("from") + " -> " + n.Doc.GetText("to") + " " + n.Trigger()
	case Utility:
		if n.Amount != nil {
			text += " margin"
		}
	case Parallel:
		text += " succeed_on"
	case State:
		if n.Amount != nil {
			text += " min_dwell_s"
		}
	}
	if n.Amount != nil {
		text += " " + n.Amount.String()
	}
	if n.Memory {
		text += " with memory"
	}
	return text
}

// Trigger says on what a transition fires: "after failure when is_day".
func (n *Node) Trigger() string {
	switch {
	case n.After == "":
		return "when " + n.Cond.String()
	case !isGiven(n.Doc.Get("when")):
		return "after " + n.After
	}
	return "after " + n.After + " when " + n.Cond.String()
}

// String writes the call as name(argument: value, ...).
func (c *Call) String() string {
	var args []string
	for i, e := range c.Given {
		if e != nil {
			args = append(args, c.Args[i].Name+": "+e.String())
		}
	}
	return withArgs(c.Name, args)
}

func withArgs(name string, args []string) string {
	if len(args) == 0 {
		return name
	}
	return name + "(" + strings.Join(args, ", ") + ")"
}
