package render

import (
	"fmt"
	"image"
	"slices"
	"strconv"

	"umpire/engine/game"
)

// maxNameWidth keeps a name that a player typed from crowding out the table.
const maxNameWidth = 220

// wantedLabels lists the labels, most important first, with a legend of their symbols.
func (b *board) wantedLabels() ([]label, legend) {
	var labels []label
	var objectives, units, marks, terrain legend
	for _, o := range b.View.Objectives {
		if b.view.shows(o.At) {
			labels = append(labels, b.pinned(string(o.ID), objectiveRow(o, &objectives), o.At, dot{pinRadius, gold, ink}))
		}
	}
	for _, u := range b.View.Units {
		if l := b.unitLabel(u); len(l.anchors) > 0 {
			l.rows = unitRows(&b.View, u, &units)
			labels = append(labels, l)
		}
	}
	labels = slices.Concat(labels, b.markLabels(&marks), b.terrainLabels(&terrain), b.inchLabels())
	return labels, slices.Concat(marks, objectives.sorted(), units.sorted(), terrain.sorted())
}

func (b *board) pinned(name string, chips row, at game.Point, pin dot) label {
	return label{
		name: name, rows: []row{chips}, anchors: []image.Rectangle{around(b.view.pixel(at), pinRadius)},
		reach: anywhere, pin: pin, leader: pin.rim,
	}
}

// unitLabel has no anchors unless some of the unit is on show and it leads its own group.
func (b *board) unitLabel(u game.Unit) label {
	l := label{name: number(u.ID), reach: anywhere, lean: 1, leader: liveryOf(u.Side).strong}
	if u.Side == game.Blue {
		l.lean = -1
	}
	for _, p := range b.pieces {
		if p.group == u.ID {
			l.anchors = append(l.anchors, p.box().Intersect(b.view.table))
		}
	}
	return l
}

func number(id game.UnitID) string { return strconv.Itoa(int(id)) }

// groupOf gives the unit whose label stands for u: the one that it has joined, or itself.
func groupOf(v *game.View, u game.Unit) game.UnitID {
	if host, ok := v.Unit(u.Joined); ok && host.Where == u.Where && len(host.Models) > 0 {
		return host.ID
	}
	return u.ID
}

func unitRows(v *game.View, u game.Unit, key *legend) []row {
	colours := liveryOf(u.Side)
	badge := colours.chip(largeText, number(u.ID))
	injuries := injuriesOf(u)
	var riders row
	for _, other := range v.Units {
		switch {
		case other.ID != u.ID && groupOf(v, other) == u.ID:
			badge.text += "&" + number(other.ID)
			injuries += injuriesOf(other)
			key.add(solid(rounded, ink, smallText, "", starIcon), "joined character")
		case other.Carrier == u.ID && other.Where == game.Embarked:
			riders = append(riders, colours.chip(plainText, number(other.ID), riderIcon))
			key.add(solid(rounded, ink, smallText, "", riderIcon), "aboard")
		}
	}
	if u.Acted {
		badge.icons, badge.colour, badge.plate.fill, badge.plate.rim = []*icon{tickIcon}, ink, colours.pale, colours.strong
		key.add(chip{plate{shape: rounded, fill: silver}, "", badge.icons, smallText, ink}, "has acted")
	}
	chips := slices.Concat(row{badge}, conditionChips(u, injuries, key), riders)
	const perRow = 3
	return slices.Collect(slices.Chunk(chips, perRow))
}

func injuriesOf(u game.Unit) (total int) {
	for _, m := range u.Models {
		total += m.Injuries
	}
	return total
}

func conditionChips(u game.Unit, injuries int, key *legend) (chips row) {
	count := func(n int, c chip, meaning string) {
		if n > 0 {
			key.add(c, meaning)
			c.text, c.size = strconv.Itoa(n), plainText
			chips = append(chips, c)
		}
	}
	count(u.Suppression, solid(rounded, ink, smallText, "", suppressionIcon), "suppression")
	count(injuries, solid(rounded, blood, smallText, "", injuryIcon), "injuries")
	if len(u.Badges) == 0 {
		return chips
	}
	badges := solid(rounded, ink, plainText, "")
	for _, badge := range u.Badges {
		sign := badgeIcon(badge.Icon)
		if !slices.Contains(badges.icons, sign) {
			badges.icons = append(badges.icons, sign)
		}
		key.add(solid(rounded, ink, smallText, "", sign), badge.Name)
	}
	return append(chips, badges)
}

func token(owner game.Side, size textSize, text string) chip {
	colours := liveryOf(owner)
	return chip{plate{shape: colours.shape, fill: gold, rim: colours.strong, rimWidth: int(size) / 6}, text, nil, size, ink}
}

func objectiveRow(o game.Objective, key *legend) row {
	chips := row{token(o.Owner, largeText, largeText.shorten(string(o.ID), maxNameWidth))}
	key.add(token(o.Owner, smallText, ""), objectiveKind(o))
	add := func(c chip, meaning string) {
		key.add(c, meaning)
		c.size = plainText
		chips = append(chips, c)
	}
	switch o.State {
	case game.Controlled:
		add(liveryOf(o.Holder).chip(smallText, "", flagIcon), o.Holder.Title()+" controls")
	case game.Guarded:
		add(liveryOf(o.Holder).chip(smallText, "", guardIcon), o.Holder.Title()+" guards")
	case game.Contested:
		add(solid(rounded, ink, smallText, "", contestedIcon), "contested")
	}
	switch {
	case o.Home:
		add(solid(rounded, green, smallText, "", homeIcon), "home")
	case o.Rescued:
		add(solid(rounded, green, smallText, "", tickIcon), "counts as rescued")
	}
	return chips
}

func objectiveKind(o game.Objective) string {
	if o.Owner == game.Nobody {
		return "marker"
	}
	return o.Owner.Title() + "'s prisoner"
}

func (b *board) terrainLabels(key *legend) (labels []label) {
	for _, t := range b.View.Map.Terrain {
		box := boundsOf(b.view.points(t.Polygon)).Intersect(b.view.table)
		if box.Empty() {
			continue
		}
		if t.Name == "" {
			key.addLook(t)
			continue
		}
		traits := words("", smallText, umber)
		for _, trait := range traitsOf(t) {
			traits.icons = append(traits.icons, trait.icon)
			key.add(chip{icons: []*icon{trait.icon}, size: plainText, colour: white}, trait.meaning)
		}
		name := words(smallText.shorten(t.Name, maxNameWidth), smallText, umber)
		l := label{
			name: name.text, rows: []row{{name}, {traits}}, backing: plate{shape: rounded, fill: paper},
			anchors: []image.Rectangle{box}, inside: true, reach: 120, leader: umber,
		}
		if len(traits.icons) < 2 || box.Dy() < 2*int(smallText) {
			l.rows = []row{{name, words(" ", smallText/2, umber), traits}}
		}
		// A label on a thin or small piece would hide it.
		size := l.measure()
		l.inside = box.Dy() > size.Y+12 && box.Dx() > size.X || box.Dy() > 2*size.Y && 3*box.Dx() > 2*size.X
		labels = append(labels, l)
	}
	return labels
}

// inchLabels give coordinates along the south and west edges, where there is room.
func (b *board) inchLabels() (labels []label) {
	v := b.view
	step := game.SquareSize
	for v.span(step) < 160 {
		step *= 2
	}
	add := func(inches game.Length, at func(size image.Point) image.Point) {
		l := label{rows: []row{{words(fmt.Sprint(inches), smallText-2, umber)}}, inside: true}
		l.anchors = []image.Rectangle{around(at(l.measure()), 1)}
		labels = append(labels, l)
	}
	for x := (v.low.X/step + 1) * step; x < v.high.X; x += step {
		add(x, func(size image.Point) image.Point {
			return v.pixel(game.Point{X: x, Y: v.low.Y}).Sub(image.Pt(0, size.Y/2+1))
		})
	}
	for y := (v.low.Y/step + 1) * step; y < v.high.Y; y += step {
		add(y, func(size image.Point) image.Point {
			return v.pixel(game.Point{X: v.low.X, Y: y}).Add(image.Pt(size.X/2+4, -size.Y/2-1))
		})
	}
	return labels
}
