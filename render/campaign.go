package render

import (
	"cmp"
	"fmt"
	"image"
	"image/color"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/fogleman/gg"

	"umpire/internal/text"
)

// Campaign is a map of territories.
type Campaign struct {
	Title, Subtitle string
	// Holders are in the order of the key.
	Holders     []Holder
	Territories []Territory
	Attacks     []Attack
}

// Holder is a player in a campaign.
type Holder struct {
	// Number, from 1, gives them the same colours in every picture.
	Number int
	Name   string
}

// Territory is a hexagon, point upwards, that reaches 1 from its centre to a corner. Y grows downwards.
type Territory struct {
	Name string
	X, Y float64
	// Holder is a Holder's Number, or 0.
	Holder int
}

// Attack is a game that is being played for a territory. Territories count from 1, and From is 0 for an attacker with no land.
type Attack struct {
	Attacker, From, To int
}

// banner is how a holder's land looks. The tag tells holders apart without colour, and the pattern parts those who share one.
type banner struct {
	colour  color.RGBA
	pattern int
	tag     string
}

var bannerColours = []color.RGBA{
	redShades[0].strong, blueShades[0].strong, green, gold, violet, blueShades[2].strong, redShades[3].strong, redShades[2].strong, blueShades[1].strong, umber,
}

const landPatterns = 4

func (b banner) land() color.RGBA {
	if b.tag == "" {
		return sand
	}
	return over(translucent(b.colour, 0.42), white)
}

func (b banner) chip() chip {
	c := solid(pill, b.colour, smallText, "", b.tag)
	if b.colour == gold {
		c.head[0].colour = ink
	}
	return c
}

func (c Campaign) banners() map[int]banner {
	all, taken := map[int]banner{}, map[string]bool{}
	for _, h := range slices.SortedFunc(slices.Values(c.Holders), func(a, b Holder) int { return a.Number - b.Number }) {
		n := h.Number - 1
		all[h.Number] = banner{bannerColours[n%len(bannerColours)], (n + n/len(bannerColours)) % landPatterns, freeTag(h, taken)}
	}
	return all
}

// freeTag gives the start of a name or, if that is taken, its initials, its first and last letters, or else the holder's number.
func freeTag(h Holder, taken map[string]bool) string {
	const tagWidth = 62
	words := strings.FieldsFunc(oneLine(h.Name), func(r rune) bool { return !unicode.In(r, unicode.L, unicode.M, unicode.N, unicode.So) })
	var initials []rune
	for _, word := range words {
		if first := []rune(word)[0]; unicode.IsLetter(first) {
			initials = append(initials, unicode.ToUpper(first))
		}
	}
	choices := slices.Clone(words[:min(len(words), 1)])
	if len(initials) > 1 {
		choices = append(choices, string(initials))
	}
	if len(words) > 0 {
		letters := []rune(words[0])
		choices = append(choices, string(letters[0])+string(letters[len(letters)-1]))
	}
	for _, choice := range choices {
		tag, rest := smallText.cut(choice, tagWidth)
		if letters := []rune(tag); rest != "" {
			tag = string(letters[:min(len(letters), 3)])
		}
		if shaped := shapeText(tag); len(shaped.glyphs) > 0 && !shaped.boxed && !taken[strings.ToLower(tag)] {
			taken[strings.ToLower(tag)] = true
			return tag
		}
	}
	return "#" + strconv.Itoa(h.Number)
}

const (
	campaignHead = 104
	keyRow       = 48
	// Past these the picture would be too tall, and the text beside it has the rest.
	mostAttacksListed = 8
	mostHoldersListed = 66
)

// DrawCampaign draws the map, a key to its holders, and the attacks.
func DrawCampaign(c Campaign) Picture {
	drawingSlots <- struct{}{}
	defer func() { <-drawingSlots }()
	banners := c.banners()
	land := layOutLand(c, banners, campaignHead)
	holders, columns := c.Holders[:min(len(c.Holders), mostHoldersListed)], 2
	if len(holders) > 16 {
		columns = 3
	}
	rows := (len(holders) + columns - 1) / columns
	var attacks []string
	if len(c.Attacks) <= mostAttacksListed {
		attacks = c.attackLines(func(name string) string { return smallText.shorten(visibleName(name), 270) })
	}
	top := land.sea.Max.Y + margin
	f := newFrame(image.Pt(pictureWidth, top+(rows+len(attacks))*keyRow+2*margin))
	defer f.release()
	drawTitles(f, c.Title, c.Subtitle, pictureWidth-2*margin)
	land.draw(f)
	width := (pictureWidth - margin) / columns
	for i, h := range holders {
		corner := image.Pt(margin+i/rows*width, top+i%rows*keyRow)
		drawHolder(f, h, banners[h.Number], len(c.heldBy(h)), image.Rectangle{corner, corner.Add(image.Pt(width-margin, keyRow-4))})
	}
	for i, line := range attacks {
		y := top + margin + (rows+i)*keyRow + keyRow/2
		f.stamp(symbol{swordsIcon, 30, gold}, image.Pt(margin+20, y))
		smallText.write(f, smallText.shorten(line, pictureWidth-2*margin-50), image.Pt(margin+50, y), white)
	}
	return Picture{Data: f.png(), Alt: c.describe()}
}

func drawHolder(s surface, h Holder, b banner, held int, box image.Rectangle) {
	const swatchWidth, pad = 104, 10
	s.fill(box, ink)
	swatch := image.Rect(box.Min.X, box.Min.Y, box.Min.X+swatchWidth, box.Max.Y)
	s.fill(swatch, b.land())
	s.sketch(swatch, func(p *pen) { b.paintPattern(p, swatch, func(gg.Point) bool { return true }) })
	drawCentred(s, b.chip(), centre(swatch))
	count, y := strconv.Itoa(held), centre(box).Y
	right := box.Max.X - pad - smallText.width(count)
	smallText.write(s, count, image.Pt(right, y), gold)
	smallText.write(s, smallText.shorten(visibleName(h.Name), right-swatch.Max.X-2*pad), image.Pt(swatch.Max.X+pad, y), white)
}

func drawCentred(s surface, c chip, at image.Point) { c.draw(s, at.Sub(image.Pt(c.measure().X/2, 0))) }

func (c Campaign) heldBy(h Holder) (names []string) {
	for _, t := range c.Territories {
		if t.Holder == h.Number {
			names = append(names, t.Name)
		}
	}
	return names
}

func (c Campaign) attackLines(fit func(name string) string) (lines []string) {
	name := func(number int) string {
		if i := slices.IndexFunc(c.Holders, func(h Holder) bool { return h.Number == number }); i >= 0 {
			return fit(c.Holders[i].Name)
		}
		return "nobody"
	}
	for _, a := range c.Attacks {
		t := c.Territories[a.To-1]
		lines = append(lines, fmt.Sprintf("%s attacks %s, held by %s", name(a.Attacker), t.Name, name(t.Holder)))
	}
	return lines
}

func (c Campaign) describe() string {
	var held []string
	for _, h := range c.Holders {
		held = append(held, oneLine(h.Name)+" holds "+cmp.Or(strings.Join(c.heldBy(h), ", "), "nothing"))
	}
	return text.Clip(sentences(oneLine(c.Title), oneLine(c.Subtitle), listed("Attacks", c.attackLines(oneLine)), listed("Map", held)), maxAlt)
}
