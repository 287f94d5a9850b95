package roster

import (
	"cmp"
	"maps"
	"slices"
	"strconv"
	"strings"

	"umpire/internal/yamlfile"
)

// block is lines of YAML being written. It leaves out a key whose value is empty or 0.
type block []string

func (b *block) raw(key, yaml string) {
	if yaml != "" {
		*b = append(*b, key+": "+yaml)
	}
}

func (b *block) text(key, text string) {
	if text != "" {
		b.raw(key, yamlfile.Scalar(text))
	}
}

func (b *block) number(key string, n int) {
	if n != 0 {
		b.raw(key, strconv.Itoa(n))
	}
}

func (b *block) words(key string, words []Word) {
	b.raw(key, inlineList(each(words, func(w Word) string { return yamlfile.Scalar(w.Text) })))
}

func (b *block) list(key string, items []block) {
	if len(items) > 0 {
		*b = append(*b, key+":")
	}
	for _, item := range items {
		indent := "  - "
		for _, line := range item {
			*b, indent = append(*b, indent+line), "    "
		}
	}
}

func (b *block) nest(key string, inner block) {
	*b = append(*b, key+":")
	for _, line := range inner {
		*b = append(*b, "  "+line)
	}
}

func (b block) inline() string {
	if len(b) == 0 {
		return ""
	}
	return "{" + strings.Join(b, ", ") + "}"
}

func (b block) bytes() []byte { return []byte(strings.Join(b, "\n") + "\n") }

func inlineList(items []string) string {
	if len(items) == 0 {
		return ""
	}
	return "[" + strings.Join(items, ", ") + "]"
}

func each[From, To any](items []From, convert func(From) To) []To {
	converted := make([]To, len(items))
	for i, item := range items {
		converted[i] = convert(item)
	}
	return converted
}

// customaryOrder is how players expect to see figures. Any others come first, from A to Z.
var customaryOrder = strings.Fields("MV EVS SKL AV MAS FOR WP RNG SHO PEN DAM RANGE WS BS S T W I A LD SV INV AP TYPE")

func customaryKeys(stats Stats) []string {
	return slices.SortedFunc(maps.Keys(stats), func(a, b string) int {
		return cmp.Or(slices.Index(customaryOrder, a)-slices.Index(customaryOrder, b), strings.Compare(a, b))
	})
}

// StatWords gives figures as in "MV 6, EVS 4".
func StatWords(stats Stats) string {
	return strings.Join(each(customaryKeys(stats), func(key string) string { return key + " " + stats[key].Text }), ", ")
}

func writeStats(b block, stats Stats) block {
	for _, key := range customaryKeys(stats) {
		b.text(yamlfile.Scalar(key), stats[key].Text)
	}
	return b
}
