package roster

import (
	"strconv"

	"umpire/internal/yamlfile"
)

// WriteFaction gives a file that ReadFaction reads back.
func WriteFaction(f Faction) []byte {
	var file, limits block
	file.text("name", f.Name)
	file.text("rules", f.Rules.Text)
	file.text("about", f.About)
	file.list("sources", each(f.Sources, func(line string) block { return block{yamlfile.Scalar(line)} }))
	file.words("abilities", f.Abilities)
	for i, limit := range []*int{f.Limits.Quick, f.Limits.Standard, f.Limits.Characters, f.Limits.Large} {
		if limit != nil {
			limits.raw(limitKeys[i], strconv.Itoa(*limit))
		}
	}
	file.raw("limits", limits.inline())
	file.list("weapons", each(f.Weapons, writeListedWeapon))
	file.list("gear", each(f.Gear, writeGear))
	file.list("model_types", each(f.Models, writeModelType))
	file.list("unit_types", each(f.Units, writeUnitType))
	file.list("forces", each(f.Forces, func(force Force) block {
		force.Rules, force.Faction = Word{}, Word{}
		return writeForce(force)
	}))
	return file.bytes()
}

func (b *block) flag(key string, set bool) {
	if set {
		b.raw(key, "true")
	}
}

func writeListedWeapon(weapon ListedWeapon) block {
	var b block
	b.text("name", weapon.Name.Text)
	b = writeStats(b, weapon.Stats)
	b.words("abilities", weapon.Abilities)
	b.number("points", weapon.Points)
	return block{b.inline()}
}

func writeGear(gear Gear) block {
	var b block
	b.text("name", gear.Name.Text)
	b.words("weapons", gear.Weapons)
	b.words("abilities", gear.Abilities)
	b.number("points", gear.Points)
	return block{b.inline()}
}

func writeModelType(model ModelType) block {
	var b block
	b.text("name", model.Name.Text)
	b.words("also", model.Also)
	b.raw("profile", writeStats(nil, model.Profile).inline())
	b.text("role", model.Role.Text)
	b.text("kind", model.Kind.Text)
	b.flag("large", model.Large)
	b.words("abilities", model.Abilities)
	b.words("weapons", model.Weapons)
	b.words("keeps", model.Keeps)
	return b
}

func writeUnitType(unit UnitType) block {
	var b block
	b.text("name", unit.Name.Text)
	b.raw("points", strconv.Itoa(unit.Points))
	b.flag("core", unit.Core)
	if unit.Scoring != unit.Core {
		b.raw("scoring", strconv.FormatBool(unit.Scoring))
	}
	b.number("most", unit.Most)
	b.list("models", each(unit.Ranks, writeRank))
	return b
}

func writeRank(rank Rank) block {
	var b block
	b.text("type", rank.Type.Text)
	if rank.Least != 1 || rank.Most != 1 {
		b.raw("least", strconv.Itoa(rank.Least))
		b.number("most", rank.Most)
	}
	if rank.Most > rank.Least {
		b.raw("extra", strconv.Itoa(rank.Extra))
	}
	b.words("options", rank.Options)
	b.list("loadouts", each(rank.Loadouts, writeLoadout))
	return b
}

func writeLoadout(loadout Loadout) block {
	if loadout.Take == 0 {
		return block{inlineList(each(Texts(loadout.From), yamlfile.Scalar))}
	}
	var b block
	b.number("take", loadout.Take)
	b.words("from", loadout.From)
	b.words("once", loadout.Once)
	b.number("most", loadout.Most)
	b.flag("different", loadout.Different)
	b.flag("free", loadout.Free)
	return block{b.inline()}
}
