package program

import "github.com/instinct/instinct/internal/lang/shape"

// Kind is the sort of a Node, named by its key in a file.
type Kind string

// The kinds of node. A state machine is a tree too: a Machine whose children
// are its states, each with one child (an Act, or the root of a tree), and its transitions.
// A RoutineRoot has no parent. Its children are Parts, each with the root of a tree as its child.
const (
	Broken      Kind = "broken"
	Selector    Kind = "selector"
	Sequence    Kind = "sequence"
	Steps       Kind = "steps"
	For         Kind = "for"
	Parallel    Kind = "parallel"
	Inverter    Kind = "inverter"
	Succeeder   Kind = "succeeder"
	Repeat      Kind = "repeat"
	Cooldown    Kind = "cooldown_s"
	Timeout     Kind = "timeout_s"
	Random      Kind = "random_selector"
	Utility     Kind = "utility_selector"
	Wait        Kind = "wait_s"
	Set         Kind = "set"
	Unset       Kind = "unset"
	Cond        Kind = "cond"
	Act         Kind = "act"
	Subtree     Kind = "subtree"
	Machine     Kind = "machine"
	State       Kind = "state"
	Transition  Kind = "transition"
	RoutineRoot Kind = "routine"
	Part        Kind = "part"
)

// kinds is the table of node traits: one entry for each Kind, in the order of the reference.
var kinds = []Traits{
	{
		Kind: Selector, value: nodesShape,
		doc:    "Ticks its children in order until one does not fail, and gives that one's result.",
		Family: Choice, Stateless: true, ChosenBecause: "came first",
	},
	{
		Kind: Sequence, value: nodesShape, fields: []shape.Field{memoryField},
		doc:    "Ticks its children in order until one does not succeed, and gives that one's result.",
		Family: Series, Stateless: true, NeedsEachSuccess: true,
	},
	{
		Kind: Steps, value: nodesShape,
		doc:    "Plays its children in order, each once, conditions too. A failure ends it.",
		Family: Series, NeedsEachSuccess: true, MarksChildren: true, RemembersAll: true,
	},
	{
		Kind: For, value: &shape.Shape{Ref: "subjects"},
		fields: []shape.Field{{Name: string(Steps), Doc: "What is done for each one.", Required: true, Shape: nodesShape}},
		doc:    "Picks once, and plays the steps for each one picked. It succeeds if they did for any. Only some vocabularies have it.",
		Family: Series, NeedsEachSuccess: true, MarksChildren: true, RemembersAll: true, Writes: true, Cells: []Cell{CountCell},
	},
	{
		Kind: Parallel, value: nodesShape,
		fields: []shape.Field{
			{Name: "succeed_on", Doc: "How many children must succeed.", Required: true, Shape: countShape("ParallelSucceedOnInvalid")},
			memoryField,
		},
		doc:    "Ticks all its children.",
		Family: Series, MarksChildren: true, AmountKey: "succeed_on",
	},
	{
		Kind: Random, value: optionsShape("weighted"),
		fields: []shape.Field{
			{Name: "no_repeat", Doc: "Do not draw the child that was played last, unless no other is left.", Shape: Bool.Shape()},
		},
		doc:    "Ticks a child drawn by weight, and keeps to it while it runs. If that fails, it draws among the rest.",
		Family: Choice, MarksChildren: true, ScoreKey: "weight", ChosenBecause: "was drawn",
	},
	{
		Kind: Utility, value: optionsShape("scored"),
		fields: []shape.Field{
			{Name: "margin", Doc: "What is added to the score of the running child, so that near scores do not take turns.", Shape: marginShape},
		},
		doc:    "Ticks the child with the highest score. If that fails, it tries the next best.",
		Family: Choice, MarksChildren: true, AmountKey: "margin", ScoreKey: "score", ChosenBecause: "scored higher",
	},
	{
		Kind: Inverter, value: nodeShape,
		doc:    "Swaps its child's success and failure.",
		Family: Decorator, Stateless: true, ChangesResult: true,
	},
	{
		Kind: Succeeder, value: nodeShape,
		doc:    "Turns its child's failure into success. A running child runs on.",
		Family: Decorator, Stateless: true, ChangesResult: true,
	},
	{
		Kind: Repeat, value: roundsShape, fields: []shape.Field{childField},
		doc:    "Succeeds when its child has succeeded this many times, one a tick at most. With forever, only a failure ends it.",
		Family: Decorator, TracksRun: true, Cells: []Cell{CountCell},
	},
	{
		Kind: Cooldown, value: timeShape, fields: []shape.Field{childField},
		doc:    "Fails for this long after it last started its child.",
		Family: Decorator, TracksRun: true, Cells: []Cell{TimeCell}, RefusedBecause: "its cooldown has not passed",
	},
	{
		Kind: Timeout, value: timeShape, fields: []shape.Field{childField},
		doc:    "Halts its child and fails, once that has run for longer than this.",
		Family: Decorator, TracksRun: true, Cells: []Cell{TimeCell}, RefusedBecause: "its time ran out",
	},
	{
		Kind: Wait, value: timeShape,
		doc:    "Runs for this long, and then succeeds.",
		Family: Work, TracksRun: true, Cells: []Cell{TimeCell},
	},
	{
		Kind: Set, value: shape.Name(shape.Declares, BoardName),
		fields: []shape.Field{
			{Name: "value", Doc: "The number, boolean or text to store.", Shape: scalarShape},
			{Name: "expr", Doc: "In place of value: an expression.", Shape: ExpressionShape},
		},
		doc:    "Stores a value under this key of the blackboard, and succeeds.",
		Family: Work, Writes: true,
	},
	{
		Kind: Unset, value: boardName,
		doc:    "Removes this key from the blackboard, and succeeds.",
		Family: Work, Writes: true,
	},
	{
		Kind: Cond, value: conditionShape,
		doc:    "Succeeds if the condition holds, and fails if not.",
		Family: Test, Stateless: true,
	},
	{
		Kind: Act, value: actionShape,
		doc:    "Ticks an action. {do: NAME, ...} alone is short for this.",
		Family: Work, TracksRun: true, Writes: true,
	},
	{
		Kind: Subtree, value: programUse,
		fields: []shape.Field{
			{Name: "args", Doc: "Values for the params of that tree, or of the subtrees in it, for this use alone.", Shape: argsShape},
		},
		doc:    "The root of the tree with this id, inlined. Each use has its own state.",
		Family: Decorator, Stateless: true,
	},

	// These are not written as nodes of a tree.
	{Kind: Machine, Family: Decorator, Cells: []Cell{StateCell}},
	{Kind: State, Family: Mode, Cells: []Cell{TimeCell}, AmountKey: "min_dwell_s"},
	{Kind: Transition, Family: Test},
	{Kind: RoutineRoot, Family: Mode},
	{Kind: Part, Family: Decorator, Stateless: true},
	{Kind: Broken, Family: Decorator, Writes: true}, // it may have been anything
}
