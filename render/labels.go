package render

import (
	"fmt"
	"image"
	"image/color"
	"slices"
	"strconv"

	"umpire/engine/game"
)

const (
	// maxNameWidth keeps a name that a player typed from crowding out the table.
	maxNameWidth = 230
	// mostNamed is the most units on show whose labels give their names.
	mostNamed = 6
)

// wantedLabels lists the labels, most important first.
func (b *board) wantedLabels() []label {
	labels := b.unitLabels()
	for _, o := range b.View.Objectives {
		if b.view.shows(o.At) {
			labels = append(labels, b.pinned(string(o.ID), objectiveChip(o), o.At, dot{pinRadius, gold, ink}))
		}
	}
	labels = slices.Concat(labels, b.markLabels(), b.outcomeLabels(), b.terrainLabels())
	if len(b.Focus) > 0 || b.FullKey {
		labels = append(labels, b.view.inchLabels()...)
	}
	return labels
}

func (b *board) pinned(name string, c chip, at game.Point, pin dot) label {
	return label{
		name: name, rows: []row{{c}}, anchors: []image.Rectangle{around(b.view.pixel(at), pinRadius)},
		reach: anywhere, pin: pin, leader: pin.rim,
	}
}

// unitLabels has one label for each unit on show, which also stands for the characters that have joined it.
func (b *board) unitLabels() (labels []label) {
	anchors := map[game.UnitID][]image.Rectangle{}
	for i := range b.pieces {
		p := &b.pieces[i]
		anchors[p.group] = append(anchors[p.group], p.box().Intersect(b.view.table))
	}
	for _, u := range b.View.Units {
		if anchors[u.ID] == nil {
			continue
		}
		l := label{name: number(u.ID), anchors: anchors[u.ID], reach: anywhere, lean: 1, leader: unitLivery(u.Side, u.ID).strong}
		if u.Side == game.Blue {
			l.lean = -1
		}
		l.rows = []row{{unitChip(&b.View, u, false)}}
		if b.view.roomy() && len(anchors) <= mostNamed {
			l.prefer(row{unitChip(&b.View, u, true)})
		}
		labels = append(labels, l)
	}
	return labels
}

func number(id game.UnitID) string { return strconv.Itoa(int(id)) }

// groupOf gives the unit whose label stands for u: the one that it has joined, or itself.
func groupOf(v *game.View, u game.Unit) game.UnitID {
	if u.Joined == 0 {
		return u.ID
	}
	if host, ok := v.Unit(u.Joined); ok && host.Where == u.Where && len(host.Models) > 0 {
		return host.ID
	}
	return u.ID
}

func numberChip(u game.Unit, size textSize) chip {
	return unitLivery(u.Side, u.ID).chip(size, number(u.ID))
}

// unitChip is a unit's number and who is with it, and then its state. It is pale once the unit has acted.
func unitChip(v *game.View, u game.Unit, named bool) chip {
	c, colours := numberChip(u, plainText), unitLivery(u.Side, u.ID)
	if named {
		c.size, c.head[0].text = smallText, number(u.ID)+" "+smallText.shorten(u.Name, maxNameWidth)
	}
	models := u.Models
	for _, other := range v.Units {
		switch {
		case other.ID != u.ID && groupOf(v, other) == u.ID:
			c.head = append(c.head, span{roleSigns[game.CharacterRole].icon, number(other.ID), gold})
			models = slices.Concat(models, other.Models)
		case other.Carrier == u.ID && other.Where == game.Embarked && groupOf(v, other) == other.ID:
			c.head = append(c.head, span{riderIcon, number(other.ID), white})
		}
	}
	c.plate.tailFill, c.tail = ink, stateSpans(u, models)
	if u.Acted {
		c.plate.fill, c.plate.rim = colours.pale, colours.strong
		c.head = append(c.head, span{icon: tickIcon})
		for i := range c.head {
			c.head[i].colour = ink
		}
	}
	return c
}

func stateSpans(u game.Unit, models []game.Model) (spans []span) {
	if u.Suppression > 0 {
		spans = append(spans, span{suppressionIcon, strconv.Itoa(u.Suppression), gold})
	}
	if left := woundsLeft(models); left != "" {
		spans = append(spans, span{woundsIcon, left, redShades[3].pale})
	}
	for _, badge := range u.Badges {
		if s := (span{icon: badgeIcon(badge.Icon), colour: white}); !slices.Contains(spans, s) {
			spans = append(spans, s)
		}
	}
	return spans
}

// woundsLeft gives what the wounded models have left, as in "2/4", or nothing if all are whole.
func woundsLeft(models []game.Model) string {
	left, whole := 0, 0
	for _, m := range models {
		if wounds := max(m.Wounds, m.Injuries+1); m.Injuries > 0 {
			left, whole = left+wounds-m.Injuries, whole+wounds
		}
	}
	if whole == 0 {
		return ""
	}
	return fmt.Sprintf("%d/%d", left, whole)
}

// token is gold, in the shape and rim of its owner. A marker that can be carried is a box.
func token(o game.Objective) chip {
	colours := liveryOf(o.Owner)
	c := words(smallText.shorten(string(o.ID), maxNameWidth), ink)
	c.plate = plate{shape: colours.shape, fill: gold, rim: colours.strong, rimWidth: 3}
	if o.Carried {
		c.plate.shape = rounded
	}
	return c
}

func objectiveChip(o game.Objective) chip {
	c := token(o)
	if state, colour := objectiveState(o); state.icon != "" {
		c.plate.tailFill, c.tail = colour, []span{{icon: state.icon, colour: white}}
	}
	if o.Rescued && !o.Home {
		c.head = append(c.head, span{icon: tickIcon, colour: green})
	}
	return c
}

func objectiveState(o game.Objective) (sign, color.RGBA) {
	switch {
	case o.Home:
		return sign{homeIcon, "home"}, green
	case o.State == game.Controlled:
		return sign{flagIcon, o.Holder.Title() + " controls"}, liveryOf(o.Holder).strong
	case o.State == game.Guarded:
		return sign{guardIcon, o.Holder.Title() + " guards"}, liveryOf(o.Holder).strong
	case o.State == game.Contested:
		return sign{swordsIcon, "contested"}, ink
	default:
		return sign{}, ink
	}
}

func objectiveKind(o game.Objective) string {
	if o.Carried {
		return "carried marker"
	}
	if o.Owner == game.Nobody {
		return "marker"
	}
	return o.Owner.Title() + "'s prisoner"
}

// onTable is text that needs no plate.
func onTable(text string, c color.RGBA) chip {
	written := words(text, c)
	written.plate = plate{shape: haloed, fill: paper}
	return written
}

// terrainLabels give each piece's name and what it does: in words where there is room, and else in signs.
func (b *board) terrainLabels() (labels []label) {
	for _, t := range b.View.Map.Terrain {
		if t.Name == "" {
			continue
		}
		whole := boundsOf(b.view.points(t.Polygon))
		box := whole.Intersect(b.view.table)
		if 3*box.Dx() < whole.Dx() && box.Dx() < 130 || 3*box.Dy() < whole.Dy() && box.Dy() < 130 || box.Empty() {
			continue
		}
		name := row{onTable(smallText.shorten(t.Name, maxNameWidth), umber)}
		l := label{rows: []row{name}, terrain: true, anchors: []image.Rectangle{box}, reach: 24, leader: noLeader}
		// A name would hide a wall or a hut.
		l.inside = min(box.Dx(), box.Dy()) > 2*int(smallText)
		if traits := traitsOf(t); len(traits) > 0 {
			l.rows = []row{{traitSigns(traits)}}
			l.prefer(name, l.rows[0])
			if spelt := append([]row{name}, traitWords(traits)...); b.view.roomy() && l.inside && box.Dy() > len(spelt)*int(largeText) {
				l.prefer(spelt...)
			}
		}
		labels = append(labels, l)
	}
	return labels
}

// traitSigns has no text, so it may be smaller than any.
func traitSigns(traits []sign) chip {
	c := chip{plate: plate{shape: pill, fill: umber}, size: 25}
	for _, trait := range traits {
		c.head = append(c.head, span{icon: trait.icon, colour: paper})
	}
	return c
}

func traitWords(traits []sign) (rows []row) {
	for _, trait := range traits {
		rows = append(rows, row{traitSigns([]sign{trait}), onTable(trait.meaning, umber)})
	}
	return rows
}
