package yamlfile

import (
	"strings"

	"github.com/goccy/go-yaml/token"
)

// The parser's time and memory grow faster than the file in each of these, so
// they are checked before it runs.
const (
	maxMarks   = 300_000 // lines and punctuation marks, which bound the tokens
	maxDepth   = 16
	maxKeys    = 200 // in one mapping
	maxKeyPath = 200 // bytes in a key and the keys that it lies under
	maxEmpty   = 2000
	maxBreaks  = 10 // the --- and ... lines round documents
)

// CheckLength refuses text with more than the most lines and punctuation marks, without parsing it.
func CheckLength(text string, most int) error {
	marks := 0
	for i := range len(text) {
		if strings.IndexByte("\n,[]{}:-?&*!#\"'", text[i]) >= 0 {
			marks++
		}
	}
	if marks > most {
		return Source{}.Problemf("The file has more than the limit of %d lines and punctuation marks.", most)
	}
	return nil
}

// level is a mapping or list that is open.
type level struct {
	column, keys, keyPath int
	list, bracketed       bool
}

// shape follows the nesting of tokens closely enough to bound it.
type shape struct {
	open []level
	// wanted says that a key or dash has had no value yet.
	wanted        bool
	empty, breaks int
}

func checkShape(tokens token.Tokens) error {
	s := shape{open: []level{{column: -1}}}
	for _, t := range tokens {
		s.take(t)
		switch top := s.top(); {
		case len(s.open)-1 > maxDepth:
			return sourceOf(t).Problemf("This is nested deeper than the limit of %d levels. Is a bracket left open?", maxDepth)
		case top.keys > maxKeys:
			return sourceOf(t).Problemf("There are more than the limit of %d keys side by side.", maxKeys)
		case top.keyPath > maxKeyPath:
			return sourceOf(t).Problemf("This key is too long: with the keys above it, the limit is %d characters.", maxKeyPath)
		case s.empty > maxEmpty:
			return sourceOf(t).Problemf("The file has more than the limit of %d empty values.", maxEmpty)
		case s.breaks > maxBreaks:
			return sourceOf(t).Problemf("The file holds many documents. Give each a file of its own.")
		}
	}
	return nil
}

func (s *shape) top() *level { return &s.open[len(s.open)-1] }

func (s *shape) take(t *token.Token) {
	switch t.Type {
	case token.SequenceStartType, token.MappingStartType:
		list := t.Type == token.SequenceStartType
		s.open = append(s.open, level{list: list, bracketed: true, keyPath: s.top().keyPath})
		s.wanted = !list
	case token.SequenceEndType, token.MappingEndType, token.CollectEntryType:
		s.endValue()
		for len(s.open) > 1 && !s.top().bracketed {
			s.open = s.open[:len(s.open)-1]
		}
		if t.Type == token.CollectEntryType {
			s.wanted = !s.top().list
		} else if len(s.open) > 1 {
			s.open = s.open[:len(s.open)-1]
		}
	case token.SequenceEntryType:
		s.enter(t.Position.Column, true, "")
	case token.MappingKeyType:
		s.enter(t.Position.Column, false, "")
	case token.MappingValueType:
		if t.Prev != nil {
			s.enter(t.Prev.Position.Column, false, t.Prev.Value)
		}
	case token.AnchorType, token.TagType:
		s.wanted = true
	case token.DocumentHeaderType, token.DocumentEndType:
		s.breaks++
	case token.CommentType:
	default:
		if s.isValue(t) {
			s.wanted = false
		}
	}
}

// isValue tells a scalar that is a value from a key or an anchor's name.
func (s *shape) isValue(t *token.Token) bool {
	before, top := t.PreviousType(), s.top()
	startsEntry := before == token.MappingStartType || before == token.CollectEntryType && top.bracketed && !top.list
	return !startsEntry && before != token.AnchorType && before != token.MappingKeyType && t.NextType() != token.MappingValueType
}

func (s *shape) endValue() {
	if s.wanted {
		s.empty++
	}
	s.wanted = false
}

// enter starts the next entry of a mapping or list, which it opens if need be.
func (s *shape) enter(column int, list bool, key string) {
	if top := s.top(); list || top.list || !top.bracketed {
		for !top.bracketed && (top.column > column || top.column == column && top.list && !list) {
			s.endValue()
			s.open = s.open[:len(s.open)-1]
			top = s.top()
		}
		if !top.bracketed && top.column == column && top.list == list {
			s.endValue()
		} else {
			s.open = append(s.open, level{column: column, list: list})
		}
	}
	top := s.top()
	top.keyPath = s.open[len(s.open)-2].keyPath + len(key)
	if !list {
		top.keys++
	}
	s.wanted = true
}
