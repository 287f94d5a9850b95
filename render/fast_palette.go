package render

import (
	"image/color"
	"math"
	"slices"
	"sync"
	"sync/atomic"
)

// transparentIndex is left out of the palette, for the replay's unchanged pixels.
const transparentIndex = 0xff

// colourTable is the one palette of every board.
type colourTable struct {
	entries []color.RGBA
	// nearest holds an index plus one for each 18-bit colour, once it has been asked for.
	// They are four to a word, so that the table stays in the processor's cache.
	nearest [1 << 16]atomic.Uint32
}

var palette = sync.OnceValue(func() *colourTable {
	flat, blends := boardColours()
	t := &colourTable{}
	for _, c := range flat {
		if !slices.ContainsFunc(t.entries, func(other color.RGBA) bool { return slotOf(other) == slotOf(c) }) {
			t.entries = append(t.entries, c)
		}
	}
	exact := slices.Clone(t.entries)
	// The rest of the palette goes, one at a time, to the blend that is worst served.
	gaps := make([]int, len(blends))
	for i, c := range blends {
		gaps[i] = difference(c, t.entries[t.search(c)])
	}
	for len(t.entries) < transparentIndex {
		worst := blends[slices.Index(gaps, slices.Max(gaps))]
		t.entries = append(t.entries, worst)
		for i, c := range blends {
			gaps[i] = min(gaps[i], difference(c, worst))
		}
	}
	// Neighbouring shades get neighbouring indexes, which makes the PNG's differences few.
	slices.SortStableFunc(t.entries, func(a, b color.RGBA) int { return shadeOrder(a) - shadeOrder(b) })
	for _, c := range exact {
		t.remember(slotOf(c), slices.Index(t.entries, c))
	}
	return t
})

// shadeOrder goes by rough hue, and then by lightness.
func shadeOrder(c color.RGBA) int {
	const hueStep = 8
	y, cb, cr := color.RGBToYCbCr(c.R, c.G, c.B)
	hue := func(chroma uint8) int { return (int(chroma) + hueStep/2) / hueStep }
	return hue(cb)<<20 | hue(cr)<<8 | int(y)
}

// boardColours lists the colours that fill whole areas, and those found at their edges.
func boardColours() (flat, blends []color.RGBA) {
	flat = []color.RGBA{slate, ink, white, silver, paper, umber, gold, green, violet, blood}
	for _, c := range flat {
		for _, under := range []color.RGBA{white, ink, sand, gold} {
			blends = append(blends, ramp(c, under)...)
		}
	}
	for _, unit := range slices.Concat(redShades, blueShades) {
		flat = append(flat, unit.strong, unit.pale)
		blends = slices.Concat(blends, ramp(unit.strong, white), ramp(unit.strong, sand), ramp(unit.strong, ink))
	}
	flat = append(flat, red.faded(), blue.faded(), tile.shaded(), over(gridLine, stone.light))
	floors := []color.RGBA{sand, over(zoneTint.Red, sand), over(zoneTint.Blue, sand)}
	for _, c := range floors {
		flat = append(flat, over(gridLine, c), over(shadow, c))
	}
	for _, m := range materials {
		floors = append(floors, m.light)
		flat = append(flat, m.mid, m.dark)
		blends = slices.Concat(blends, ramp(m.dark, sand), ramp(m.dark, m.light))
		for _, tint := range areaTint {
			blends = append(blends, over(tint, m.mid), over(tint, m.dark))
		}
	}
	for _, c := range floors {
		flat = append(flat, c)
		for _, tint := range areaTint {
			flat = append(flat, over(tint, c))
		}
	}
	return append(flat, mutedColours...), blends
}

func ramp(from, to color.RGBA) (steps []color.RGBA) {
	const n = 12
	for i := 1; i < n; i++ {
		steps = append(steps, over(translucent(from, float64(i)/n), to))
	}
	return steps
}

func slotOf(c color.RGBA) uint32 { return uint32(c.R>>2)<<12 | uint32(c.G>>2)<<6 | uint32(c.B>>2) }

func (t *colourTable) remember(slot uint32, index int) {
	t.nearest[slot/4].Or(uint32(index+1) << (slot % 4 * 8))
}

func (t *colourTable) index(c color.RGBA) uint8 {
	slot := slotOf(c)
	if known := uint8(t.nearest[slot/4].Load() >> (slot % 4 * 8)); known != 0 {
		return known - 1
	}
	// The middle of the slot stands for it, so that the answer is the same whoever asks first.
	index := t.search(color.RGBA{R: c.R&^3 | 2, G: c.G&^3 | 2, B: c.B&^3 | 2})
	t.remember(slot, index)
	return uint8(index)
}

func (t *colourTable) search(c color.RGBA) (best int) {
	least := math.MaxInt
	for i, entry := range t.entries {
		if d := difference(c, entry); d < least {
			best, least = i, d
		}
	}
	return best
}

func difference(a, b color.RGBA) int {
	r, g, bl := int(a.R)-int(b.R), int(a.G)-int(b.G), int(a.B)-int(b.B)
	return r*r + g*g + bl*bl
}

// triples gives all 256 colours as PNG and GIF store them.
func (t *colourTable) triples() []byte {
	out := make([]byte, 0, 3*256)
	for _, c := range t.entries {
		out = append(out, c.R, c.G, c.B)
	}
	return out[:cap(out)]
}
