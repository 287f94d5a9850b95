package render

import (
	"maps"
	"slices"

	"umpire/engine/game"
)

// legend has a sample of each sign, by what it means.
type legend map[string]chip

// key lists what the reader cannot know already: the tints of this board, and the signs that
// were not on the table before. FullKey lists every sign.
func (b *board) key() []row {
	signs := legend{}
	switch {
	case b.FullKey:
		signs = signsOf(&b.View)
		signs.addMarks(b.Marks)
	case b.story != nil:
		signs = signsOf(&b.View)
		for meaning := range signsOf(&b.story.before) {
			delete(signs, meaning)
		}
		// Who holds an objective decides the game, so its signs are always explained.
		for _, o := range b.View.Objectives {
			if b.view.shows(o.At) {
				signs.addState(o)
			}
		}
		// A deed that shows a sign beside its meaning has explained it.
		for _, d := range b.story.deeds {
			if last := d.parts[len(d.parts)-1]; !last.outcome {
				delete(signs, last.text)
			}
		}
	case isDiagram(&b.View):
		signs = signsOf(&b.View)
		for _, zone := range b.View.Zones {
			signs[zone.Side.Title()+" deploys"] = swatch(material{light: over(*zoneTint.Of(zone.Side), sand), dark: liveryOf(zone.Side).strong})
		}
	case b.View.Title == "" && len(b.Marks) == 0:
		// A map by itself is being seen for the first time.
		signs = signsOf(&b.View)
	}
	rows := b.areaKey()
	for _, meaning := range slices.Sorted(maps.Keys(signs)) {
		rows = append(rows, keyEntry(signs[meaning], meaning))
	}
	return rows
}

func keyEntry(sample chip, meaning string) row {
	return row{sample, words(" "+smallText.shorten(meaning, 2*maxNameWidth), silver)}
}

func swatch(m material) chip {
	return chip{plate: plate{shape: square, fill: m.light, rim: m.dark, rimWidth: 3}, size: 20}
}

func (b *board) areaKey() (rows []row) {
	areas := 0
	for _, m := range b.Marks {
		if m.Kind != game.AreaMark {
			continue
		}
		if m.Label != "" {
			rows = append(rows, keyEntry(swatch(material{light: over(areaShade(areas, b.areaCount()), sand), dark: violet}), m.Label))
		}
		areas++
	}
	return rows
}

func (k legend) add(s sign) { k[s.meaning] = bareIcon(s.icon, white) }

func signsOf(v *game.View) legend {
	k := legend{}
	for _, u := range v.Units {
		if u.Where == game.Embarked {
			k.add(sign{riderIcon, "aboard"})
		}
		if u.Where == game.OnTable {
			k.addUnit(u)
		}
	}
	for _, o := range v.Objectives {
		if _, listed := k[objectiveKind(o)]; !listed {
			k[objectiveKind(o)] = token(o)
		}
		k.addState(o)
		if o.Rescued && !o.Home {
			k["counts as rescued"] = solid(rounded, green, smallText, tickIcon, "")
		}
	}
	for _, t := range v.Map.Terrain {
		var meanings []string
		for _, trait := range traitsOf(t) {
			if meanings = append(meanings, trait.meaning); t.Name != "" {
				k.add(trait)
			}
		}
		if t.Name == "" && meanings != nil {
			k["unnamed: "+joined(", ", meanings...)] = swatch(lookOf(t).floor)
		}
	}
	return k
}

func (k legend) addState(o game.Objective) {
	if state, colour := objectiveState(o); state.icon != "" {
		k[state.meaning] = solid(rounded, colour, smallText, state.icon, "")
	}
}

func (k legend) addUnit(u game.Unit) {
	for _, m := range u.Models {
		if role, ok := roleSigns[m.Role]; ok {
			k.add(role)
		}
		if m.Injuries > 0 {
			k.add(sign{woundsIcon, "wounds left"})
		}
	}
	for _, badge := range u.Badges {
		k.add(sign{badgeIcon(badge.Icon), badge.Name})
	}
	if u.Suppression > 0 {
		k["suppression"] = bareIcon(suppressionIcon, gold)
	}
	if u.Acted {
		k.add(sign{tickIcon, "has acted"})
	}
}

func (k legend) addMarks(marks []game.Mark) {
	for _, m := range marks {
		switch m.Kind {
		case game.CasualtyMark:
			k.add(sign{skullIcon, "casualty"})
		case game.FightMark:
			k["fight"] = fightChip()
		case game.TemplateMark:
			k["template"] = swatch(material{light: over(areaTint[1], sand), dark: violet})
		}
	}
}
