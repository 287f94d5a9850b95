package yamlfile

import (
	"slices"
	"strings"

	"github.com/goccy/go-yaml/ast"
	"github.com/goccy/go-yaml/token"

	"umpire/internal/names"
)

// maxRepeated bounds the values that aliases stand for, so that a small file cannot be a large job.
const maxRepeated = 200_000

type kind int

const (
	absent kind = iota
	scalar
	list
	mapping
)

// node is a value, with aliases and merges resolved.
type node struct {
	Source
	kind   kind
	text   string
	quoted bool
	// escaped says that a backslash may have been misread, and comment is one that may have been meant as the text's end.
	escaped bool
	comment *token.Token
	// keys, in a mapping, go with items.
	keys  []Word
	items []*node
	// weight is the work of reading the node through.
	weight int
}

type builder struct {
	anchors  map[string]*node
	repeated int
	doubts
}

func build(file *ast.File, d doubts) (*node, error) {
	b := builder{anchors: map[string]*node{}, doubts: d}
	root := &node{}
	for _, document := range file.Docs {
		if _, isDirective := document.Body.(*ast.DirectiveNode); isDirective {
			continue
		}
		next, err := b.node(document.Body)
		switch {
		case err != nil:
			return nil, err
		case next.kind == absent:
		case root.kind != absent:
			return nil, next.Problemf("A second document starts here. Remove the --- above it, or give it a file of its own.")
		default:
			root = next
		}
	}
	return root, nil
}

func (b *builder) node(from ast.Node) (*node, error) {
	if from == nil {
		return &node{}, nil
	}
	at := sourceOf(from.GetToken())
	switch from := from.(type) {
	case *ast.NullNode:
		return &node{Source: at, weight: 1}, nil
	case *ast.TagNode:
		return b.node(from.Value)
	case *ast.MappingKeyNode:
		return b.node(from.Value)
	case *ast.AnchorNode:
		n, err := b.node(from.Value)
		b.anchors[from.Name.GetToken().Value] = n
		return n, err
	case *ast.AliasNode:
		return b.alias(at, from.Value.GetToken().Value)
	case *ast.SequenceNode:
		return b.list(at, from.Values)
	case *ast.MappingNode:
		return b.mapping(at, from.Values)
	case *ast.MappingValueNode:
		return b.mapping(at, []*ast.MappingValueNode{from})
	case *ast.LiteralNode:
		return newScalar(at, from.Value.Value, true)
	default:
		t := from.GetToken()
		n, err := newScalar(at, t.Value, t.Type == token.DoubleQuoteType || t.Type == token.SingleQuoteType)
		if err == nil {
			n.escaped, n.comment = b.hasStrayBackslash(t), b.cuts[t]
		}
		return n, err
	}
}

func (b *builder) alias(at Source, name string) (*node, error) {
	n := b.anchors[name]
	if n == nil {
		return nil, at.Problemf("No anchor above is called %s. Put text that starts with * in quotes.", names.Quote(name))
	}
	if b.repeated += n.weight; b.repeated > maxRepeated {
		return nil, at.Problemf("Aliases repeat more than the limit of %d values.", maxRepeated)
	}
	return n, nil
}

func newScalar(at Source, text string, quoted bool) (*node, error) {
	if !quoted {
		for _, quotes := range [][2]string{{"“", "”"}, {"„", "“"}, {"”", "”"}, {"‘", "’"}} {
			rest, opened := strings.CutPrefix(text, quotes[0])
			inside, after, closed := strings.Cut(rest, quotes[1])
			if opened && closed && after == "" {
				text, quoted = inside, true
				break
			}
			if opened && !closed && quotes[0] == "“" {
				return nil, at.Problemf(`This curly quote is not closed. Text with a comma, colon or # in it needs straight "quotes".`)
			}
		}
	}
	const bytesPerValue = 16
	n := &node{Source: at, kind: scalar, text: strings.TrimSpace(names.Visible(text)), quoted: quoted, weight: 1 + len(text)/bytesPerValue}
	if n.text == "" {
		n.kind = absent
	}
	return n, nil
}

func (b *builder) list(at Source, values []ast.Node) (*node, error) {
	n := &node{Source: at, kind: list, weight: 1}
	for _, value := range values {
		item, err := b.node(value)
		if err != nil {
			return nil, err
		}
		n.items, n.weight = append(n.items, item), n.weight+item.weight
	}
	return n, nil
}

func (b *builder) mapping(at Source, entries []*ast.MappingValueNode) (*node, error) {
	n := &node{Source: at, kind: mapping, weight: 1}
	var merged []*node
	for i, entry := range entries {
		key, err := b.node(entry.Key)
		if err != nil {
			return nil, err
		}
		value, err := b.node(entry.Value)
		if err != nil {
			return nil, err
		}
		if comment := b.cuts[entry.GetToken()]; comment != nil && value.kind == absent {
			value = &node{Source: sourceOf(comment), comment: comment, weight: 1}
		}
		if i == 0 {
			n.Source = key.Source
		}
		n.weight += key.weight + value.weight
		switch {
		case !entry.Key.IsMergeKey():
			n.keys, n.items = append(n.keys, Word{Text: key.text, Source: key.Source}), append(n.items, value)
		case value.kind == list:
			merged = append(merged, value.items...)
		default:
			merged = append(merged, value)
		}
	}
	return n, n.merge(merged)
}

// merge adds the keys that n lacks.
func (n *node) merge(others []*node) error {
	for _, other := range others {
		if other.kind != mapping {
			return n.Problemf("Only keys and their values can be merged with <<.")
		}
		own := make([]string, len(n.keys))
		for i, key := range n.keys {
			own[i] = keyOf(key.Text)
		}
		for i, key := range other.keys {
			if !slices.Contains(own, keyOf(key.Text)) {
				n.keys, n.items = append(n.keys, key), append(n.items, other.items[i])
			}
		}
		if len(n.keys) > maxKeys {
			return n.Problemf("Merging gives more than the limit of %d keys side by side.", maxKeys)
		}
	}
	return nil
}

// keyOf is what is left of a key when its spelling does not matter.
func keyOf(text string) string { return strings.ReplaceAll(names.Fold(text), " ", "") }
