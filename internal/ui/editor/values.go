package editor

import (
	"encoding/json"
	"errors"
	"slices"

	"github.com/instinct/instinct/internal/lang/document"
)

// path is a document.Path that can be read from JSON.
type path document.Path

func (p *path) UnmarshalJSON(data []byte) error {
	if err := json.Unmarshal(data, (*[]any)(p)); err != nil {
		return err
	}
	if len(*p) > document.MaxDepth {
		return errors.New("the path is too long")
	}
	for i, step := range *p {
		switch step := step.(type) {
		case string:
		case float64:
			(*p)[i] = int(step)
		default:
			return errors.New("a path holds only keys and indexes")
		}
	}
	return nil
}

// in returns the value at the path, or nil.
func (p path) in(n *document.Node) *document.Node {
	for _, step := range p {
		if key, isKey := step.(string); isKey {
			n = n.Get(key)
		} else {
			n = n.Index(step.(int))
		}
	}
	return n
}

func (p path) parent() path { return p[:max(len(p)-1, 0)] }

func (p path) then(step any) path { return append(slices.Clone(p), step) }

// member returns the member that the path ends in, or nil.
func (p path) member(root *document.Node) *document.Member {
	if len(p) == 0 {
		return nil
	}
	key, _ := p[len(p)-1].(string)
	return p.parent().in(root).Member(key)
}

// readValue keeps the order of keys, which encoding/json would not.
func readValue(data json.RawMessage) (*document.Node, error) {
	value, findings := document.Parse("value.json", data)
	if value == nil || findings.HasErrors() {
		return nil, errors.New("the edit has no value that can be read")
	}
	return value, nil
}

// node makes a value that no file holds yet.
func node(value any) *document.Node { return document.FromValue(value, document.Pos{}) }

func list(items ...*document.Node) *document.Node {
	return &document.Node{Kind: document.List, Items: items}
}
