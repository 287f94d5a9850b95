package render

import (
	"cmp"
	"errors"
	"fmt"
	"image"
	"image/color"
	"slices"
	"strconv"

	"umpire/engine/game"
)

// A card's layout, in pixels.
const (
	cardBase     = 26
	cardIndent   = margin + 2*cardBase + 18
	figureWidth  = 82
	figuresWidth = 584
	cardLine     = 36
	// A force goes on to another page past pageHeight. One unit's card is cut at tallestCard.
	pageHeight  = 1600
	tallestCard = 2600
	mostPages   = 10
)

// UnitCard draws one unit: its condition, its models' figures and abilities, and its weapons.
func UnitCard(card game.Card) (Picture, error) {
	if len(card.Sheet.Groups) == 0 {
		return Picture{}, errors.New("a card needs at least one model")
	}
	sheet := card.Sheet
	bands := []band{titleBand(sheet, largeText+6, "")}
	if len(card.Lines) > 0 {
		bands = append(bands, textBand(card.Lines[0]))
	}
	bands = slices.Concat(bands, modelBands(sheet), weaponBands([]game.Card{card}))
	return paginate(bands, tallestCard, 1, sentences(append([]string{oneLine(card.Title)}, card.Lines...)...))[0], nil
}

// ForceCards draws every unit of a force and then all their weapons, on as many pages as that takes, up to ten.
func ForceCards(force game.Import) ([]Picture, error) {
	if len(force.Cards) == 0 {
		return nil, errors.New("a force's card needs at least one unit")
	}
	about := joined(" · ", string(force.Rules), string(force.Size), pointsOf(force.Points))
	bands := []band{{height: 94, leads: true, draw: func(s surface, top int) {
		s.fill(image.Rect(0, top, pictureWidth, top+94), ink)
		(largeText + 6).write(s, (largeText+6).shorten(force.Name, pictureWidth-2*margin), image.Pt(margin, top+31), white)
		smallText.write(s, about, image.Pt(margin, top+70), silver)
	}}}
	for i, card := range force.Cards {
		points := ""
		if len(force.Units) == len(force.Cards) {
			points = pointsOf(force.Units[i].Points)
		}
		// A character that starts in a unit has that unit's card.
		if !slices.ContainsFunc(force.Cards[:i], func(c game.Card) bool { return c.Sheet.Unit == card.Sheet.Unit }) {
			bands = slices.Concat(bands, []band{titleBand(card.Sheet, plainText, points)}, modelBands(card.Sheet))
		}
	}
	return paginate(append(bands, weaponBands(force.Cards)...), pageHeight, mostPages, sentences(oneLine(force.Name), about)), nil
}

func pointsOf(n int) string {
	if n == 0 {
		return ""
	}
	return count(n, "point", "points")
}

func titleBand(sheet game.Datasheet, size textSize, aside string) band {
	height := int(size) * 2
	return band{height: height, leads: true, alt: joined(", ", oneLine(sheet.Name), aside), draw: func(s surface, top int) {
		colours, middle := unitLivery(sheet.Side, sheet.Unit), top+height/2
		s.fill(image.Rect(0, top, pictureWidth, top+height), colours.strong)
		tag := colours.chip(size, number(sheet.Unit))
		tag.draw(s, image.Pt(margin, middle))
		left, right := 2*margin+tag.measure().X, pictureWidth-margin-smallText.width(aside)
		size.write(s, size.shorten(sheet.Name, right-left-margin), image.Pt(left, middle), white)
		smallText.write(s, aside, image.Pt(right, middle), white)
	}}
}

func textBand(text string) band {
	lines := smallText.wrap(text, pictureWidth-2*margin, 4)
	return band{height: len(lines)*cardLine + 2*footerGap, draw: func(s surface, top int) {
		for i, line := range lines {
			smallText.write(s, line, image.Pt(margin, top+footerGap+i*cardLine+cardLine/2), white)
		}
	}}
}

// figureColumns are the names of some profiles' figures, each once.
type figureColumns []string

func (c *figureColumns) add(figures []game.Figure) {
	for i, f := range figures {
		if !slices.Contains(*c, f.Name) {
			*c = slices.Insert(*c, min(i, len(*c)), f.Name)
		}
	}
}

func (c figureColumns) pitch() int { return min(figureWidth, figuresWidth/max(len(c), 1)) }

func (c figureColumns) left() int { return pictureWidth - margin - len(c)*c.pitch() }

func (c figureColumns) middle(i int) int { return c.left() + i*c.pitch() + c.pitch()/2 }

func (c figureColumns) heading(title string) band {
	return band{height: lineHeight + 4, leads: true, draw: func(s surface, top int) {
		s.fill(image.Rect(0, top, pictureWidth, top+lineHeight+4), ink)
		middle := top + lineHeight/2 + 2
		smallText.write(s, title, image.Pt(margin, middle), silver)
		for i, name := range c {
			smallText.writeCentred(s, name, image.Pt(c.middle(i), middle), silver)
		}
	}}
}

// entry is a name and its figures, with lines of notes below. Lead draws what lies left of the name.
func (c figureColumns) entry(name string, figures []game.Figure, notes []row, indent int, lead func(surface, image.Point)) band {
	height := 54 + len(notes)*cardLine + min(len(notes), 1)*4
	return band{height: height, draw: func(s surface, top int) {
		middle := top + 28
		plainText.write(s, plainText.shorten(name, c.left()-indent), image.Pt(indent, middle), white)
		for i, column := range c {
			value := "–"
			if j := slices.IndexFunc(figures, func(f game.Figure) bool { return f.Name == column }); j >= 0 {
				value = figures[j].Value
			}
			plainText.writeCentred(s, value, image.Pt(c.middle(i), middle), white)
		}
		for i, note := range notes {
			note.draw(s, image.Pt(indent, middle+(i+1)*cardLine))
		}
		if lead != nil {
			lead(s, image.Pt(margin+cardBase, top+height/2))
		}
		s.fill(image.Rect(0, top+height-2, pictureWidth, top+height), ink)
	}}
}

func modelBands(sheet game.Datasheet) []band {
	var columns figureColumns
	for _, g := range sheet.Groups {
		columns.add(g.Figures)
	}
	bands := []band{columns.heading("Models")}
	for _, g := range sheet.Groups {
		name := g.Name
		if len(g.Models) > 1 {
			name = fmt.Sprintf("%d× %s", len(g.Models), name)
		}
		colours, role := unitLivery(sheet.Side, sheet.Unit), g.Models[0].Role
		b := columns.entry(name, g.Figures, groupNotes(g, sheet), cardIndent, func(s surface, at image.Point) {
			s.stamp(base{cardBase, role, colours}, at)
		})
		b.alt = oneLine(joined(" with ", name, joined(", ", gearOf(g)...)))
		bands = append(bands, b)
	}
	return section(bands)
}

// groupNotes say which models these are, what they carry and what they can do.
func groupNotes(g game.ModelGroup, sheet game.Datasheet) []row {
	var notes []row
	add := func(texts []string, colour color.RGBA) {
		for i, text := range texts {
			if i < len(texts)-1 {
				text += ","
			}
			notes = append(notes, row{words(smallText.shorten(text, pictureWidth-cardIndent-margin), colour)})
		}
	}
	switch {
	case g.Unit != sheet.Unit:
		notes = append(notes, row{unitLivery(sheet.Side, sheet.Unit).chip(smallText, number(g.Unit))})
	case len(sheet.Groups) > 1:
		add([]string{agree(len(g.Models), "model ", "models ") + modelNumbers(g.Models) + ":"}, silver)
	}
	add(gearOf(g), white)
	if left := woundsLeft(g.Models); left != "" {
		notes = append(notes, row{solid(rounded, blood, smallText, woundsIcon, left)})
	}
	add(g.Abilities, gold)
	return flow(notes, gapOf(1), pictureWidth-cardIndent-margin, 5)
}

// modelNumbers writes runs as ranges, as in "1, 3–6".
func modelNumbers(models []game.Model) string {
	var runs []string
	for first, last := 0, 0; first < len(models); first = last + 1 {
		for last = first; last+1 < len(models) && models[last+1].Number == models[last].Number+1; {
			last++
		}
		run := strconv.Itoa(models[first].Number)
		if last > first {
			run += "–" + strconv.Itoa(models[last].Number)
		}
		runs = append(runs, run)
	}
	return joined(", ", runs...)
}

func gearOf(g game.ModelGroup) (gear []string) {
	counts := map[string]int{}
	for _, w := range g.Weapons {
		if w.Destroyed {
			w.Name += " (destroyed)"
		}
		if counts[w.Name]++; counts[w.Name] == 1 {
			gear = append(gear, w.Name)
		}
	}
	for i, name := range gear {
		if counts[name] > 1 {
			gear[i] = fmt.Sprintf("%d× %s", counts[name], name)
		}
	}
	return gear
}

func weaponBands(cards []game.Card) []band {
	var weapons []game.Weapon
	var columns figureColumns
	seen := map[string]bool{}
	for _, card := range cards {
		for _, g := range card.Sheet.Groups {
			for _, w := range g.Weapons {
				if key := fmt.Sprint(w.Name, w.Figures, w.Abilities); !seen[key] {
					seen[key], weapons = true, append(weapons, w)
					columns.add(w.Figures)
				}
			}
		}
	}
	if len(weapons) == 0 {
		return nil
	}
	slices.SortStableFunc(weapons, func(a, b game.Weapon) int { return cmp.Compare(a.Name, b.Name) })
	bands := []band{columns.heading("Weapons")}
	for _, w := range weapons {
		var notes []row
		for _, line := range smallText.wrap(joined(", ", w.Abilities...), pictureWidth-2*margin, 2) {
			notes = append(notes, row{words(line, gold)})
		}
		b := columns.entry(w.Name, w.Figures, notes, margin, nil)
		b.alt = oneLine(w.Name)
		bands = append(bands, b)
	}
	return section(bands)
}
