package yamlfile

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"umpire/internal/names"
)

// rootName stands for the key of the value that has none.
const rootName = "the file"

// maxWord is the most characters in a Word.
const maxWord = 200

// Value is a part of a file, or one that was left out. Reading it as the wrong
// type records a problem and gives the zero value, as does reading one left out,
// which is no problem unless it is Required.
type Value struct {
	// Source is where the value is, or else the mapping that lacks it.
	Source
	node     *node
	name     string
	problems *problems
}

// quotedName keeps a key such as “for” or “when” from reading as part of a sentence.
func (v Value) quotedName() string {
	if v.name == rootName {
		return v.name
	}
	return names.Quote(v.name)
}

// Given reports whether the value is there, and neither null nor empty text.
func (v Value) Given() bool { return v.node.kind != absent }

// IsList reports whether the value is a list.
func (v Value) IsList() bool { return v.node.kind == list }

// IsMapping reports whether the value has keys.
func (v Value) IsMapping() bool { return v.node.kind == mapping }

// Required records a problem if the value was left out.
func (v Value) Required() Value {
	if !v.Given() {
		v.Failf("A value for %s is missing.", v.name)
	}
	return v
}

// Text reads a scalar of any length.
func (v Value) Text() string {
	if v.IsList() || v.IsMapping() {
		v.Failf("Give %s one value, not a list or keys.", v.quotedName())
	}
	return v.node.text
}

// Word reads a short scalar, on one line.
func (v Value) Word() Word {
	text := v.Text()
	if n := utf8.RuneCountInString(text); n > maxWord {
		v.Failf("This is %d characters long; the limit for %s is %d.", n, v.name, maxWord)
		return Word{}
	}
	if text = names.Clean(strings.ReplaceAll(text, string(utf8.RuneError), " ")); text == "" {
		return Word{}
	}
	return Word{Text: text, Source: v.Source}
}

// Int reads a whole number from least to most.
func (v Value) Int(least, most int) int {
	text := v.Text()
	if text == "" {
		return 0
	}
	n, err := strconv.Atoi(strings.TrimSuffix(text, ".0"))
	if err != nil || n < least || n > most {
		v.Failf("Give %s a whole number from %d to %d, not %s.", v.quotedName(), least, most, names.Quote(text))
		return 0
	}
	return n
}

// Bool reads true or false, yes or no, on or off.
func (v Value) Bool() bool {
	switch text := v.Text(); strings.ToLower(text) {
	case "true", "yes", "on":
		return true
	case "false", "no", "off", "":
	default:
		v.Failf("Give %s true or false, not %s.", v.quotedName(), names.Quote(text))
	}
	return false
}

// OneOf reads one of the words, however it is spelt.
func OneOf[W ~string](v Value, words ...W) W {
	text := v.Word().Text
	if text == "" {
		return ""
	}
	known := make([]string, len(words))
	for i, word := range words {
		if known[i] = string(word); keyOf(text) == keyOf(known[i]) {
			return word
		}
	}
	v.Failf("Give %s %s, not %s.%s", v.quotedName(), names.Or(known), names.Quote(text), names.DidYouMean(text, known))
	return ""
}

// List reads at most limit items, and passes over empty ones. Anything but a list is a list of one.
func (v Value) List(limit int) []Value {
	nodes := []*node{v.node}
	if v.IsList() {
		nodes = v.node.items
	}
	var items []Value
	for _, n := range nodes {
		if n.kind != absent {
			items = append(items, v.child(v.name, n))
		}
	}
	if len(items) > limit {
		v.Failf("There are %d items in %s; the limit is %d.", len(items), v.name, limit)
		return nil
	}
	return items
}

var phrasePattern = regexp.MustCompile(`(?:\([^()]*\)|[^,;])+`)

// Phrases is List, but also splits unquoted text at commas and semicolons outside round brackets.
func (v Value) Phrases(limit int) []Value {
	if v.node.kind != scalar || v.node.quoted {
		return v.List(limit)
	}
	phrases := &node{Source: v.Source, kind: list}
	for _, phrase := range phrasePattern.FindAllString(v.node.text, limit+1) {
		if phrase = strings.TrimSpace(phrase); phrase != "" {
			phrases.items = append(phrases.items, &node{Source: v.Source, kind: scalar, text: phrase})
		}
	}
	return v.child(v.name, phrases).List(limit)
}

// Words reads Phrases as words.
func (v Value) Words(limit int) []Word {
	var words []Word
	for _, phrase := range v.Phrases(limit) {
		if word := phrase.Word(); word.Text != "" {
			words = append(words, word)
		}
	}
	return words
}

// Entry is a key and its value.
type Entry struct {
	Key   Word
	Value Value
}

// Entries reads a mapping whose keys may be anything, in the file's order.
func (v Value) Entries() []Entry {
	if v.Given() && !v.IsMapping() {
		v.Failf("Write %s as keys and values, as in key: value, with a space after each colon.", v.name)
	}
	var entries []Entry
	seen := map[string]Source{}
	for i, key := range v.node.keys {
		folded := keyOf(key.Text)
		first, twice := seen[folded]
		switch {
		case folded == "":
			v.problems.add(key.Source, "This value has no key.")
		case twice:
			v.problems.add(key.Source, "The key %s is given twice; the first is on line %d.", names.Quote(key.Text), first.Line)
		default:
			seen[folded] = key.Source
			entries = append(entries, Entry{key, v.child(names.Quote(key.Text), v.node.items[i])})
		}
	}
	return entries
}

// Only records a problem for each key that is repeated or is not one of known, and gives v.
func (v Value) Only(known ...string) Value {
	for _, entry := range v.Entries() {
		folded := keyOf(entry.Key.Text)
		if slices.ContainsFunc(known, func(name string) bool { return keyOf(name) == folded }) {
			continue
		}
		hint := names.DidYouMean(entry.Key.Text, known)
		if hint == "" {
			hint = " Here a key may be " + names.Or(known) + "."
		}
		v.problems.add(entry.Key.Source, "The key %s is unknown.%s", names.Quote(entry.Key.Text), hint)
	}
	return v
}

// Get gives a key's value. Letter case, spaces, hyphens and underscores do not matter in keys.
func (v Value) Get(key string) Value {
	folded := keyOf(key)
	for i, own := range v.node.keys {
		if own.Text == key || keyOf(own.Text) == folded {
			return v.child(key, v.node.items[i])
		}
	}
	return v.child(key, &node{Source: v.Source})
}

func (v Value) child(name string, n *node) Value {
	return Value{Source: n.Source, node: n, name: name, problems: v.problems}
}
