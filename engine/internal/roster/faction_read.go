package roster

import (
	"cmp"
	"slices"

	"umpire/engine/game"
	"umpire/internal/names"
	"umpire/internal/yamlfile"
)

// The limits on a faction. Most are what one menu of the force builder can list.
const (
	MaxFactionBytes = 256 << 10
	// MaxWaysToArm is for the models of one rank.
	MaxWaysToArm = 25

	maxFactionWeapons = 100 // and as many pieces of gear
	maxModelTypes     = 60
	maxUnitTypes      = 25
	maxRanks          = 6
	maxTypeModels     = 25
	maxLoadouts       = 10
	maxTaken          = 6
	maxChoices        = 12
	maxOptions        = 6
	maxFactionForces  = 12
	maxSources        = 10
	maxTypeName       = 40
	leastPrice        = -99
)

var (
	factionKeys   = []string{"name", "rules", "about", "sources", "abilities", "limits", "weapons", "gear", "model_types", "unit_types", "forces"}
	limitKeys     = []string{"quick", "standard", "characters", "large"}
	gearKeys      = []string{"name", "weapons", "abilities", "points"}
	modelTypeKeys = []string{"name", "also", "profile", "role", "kind", "large", "abilities", "weapons", "keeps"}
	unitTypeKeys  = []string{"name", "points", "core", "scoring", "most", "models"}
	rankKeys      = []string{"type", "least", "most", "extra", "options", "loadouts"}
	loadoutKeys   = []string{"take", "from", "once", "most", "different", "free"}
	readyMadeKeys = []string{"name", "size", "objective", "units"}
)

func factionSign(root value) (string, bool) {
	for _, key := range []string{"unit_types", "model_types"} {
		if root.Get(key).Given() {
			return "the key " + key, true
		}
	}
	return "", false
}

// ReadFaction reads a faction file. The error names every problem, with its line.
func ReadFaction(file []byte) (Faction, error) {
	return read(file, game.FactionFile, func(root value) Faction {
		if len(file) > MaxFactionBytes {
			root.Failf("A faction file may be %d KB at most, and this is %d KB.", MaxFactionBytes>>10, len(file)>>10+1)
			return Faction{}
		}
		root.Only(factionKeys...)
		limits := root.Get("limits").Only(limitKeys...)
		limit := func(key string, least int) *int {
			if !limits.Get(key).Given() {
				return nil
			}
			return new(limits.Get(key).Int(least, maxNumber))
		}
		f := Faction{
			Name: root.Get("name").Name().Text, Rules: root.Get("rules").Word(), About: root.Get("about").Word().Text,
			Sources:   each(root.Get("sources").List(maxSources), func(v value) string { return v.Word().Text }),
			Abilities: root.Get("abilities").Words(maxListed),
			Limits:    FactionLimits{limit("quick", 1), limit("standard", 1), limit("characters", 0), limit("large", 0)},
			Weapons:   each(root.Get("weapons").List(maxFactionWeapons), readListedWeapon),
			Gear:      each(root.Get("gear").List(maxFactionWeapons), readGear),
			Models:    each(atLeastOne(root.Get("model_types"), maxModelTypes), readModelType),
			Units:     each(atLeastOne(root.Get("unit_types"), maxUnitTypes), readUnitType),
		}
		for _, item := range root.Get("forces").List(maxFactionForces) {
			force := readForce(item.Only(readyMadeKeys...))
			item.Get("name").Required()
			item.Get("size").Required()
			if slices.ContainsFunc(f.Forces, func(other Force) bool { return names.Same(other.Name, force.Name) }) {
				item.Get("name").Failf("Two forces are called %s. Rename one.", names.Quote(force.Name))
			}
			f.Forces = append(f.Forces, force)
		}
		return f
	})
}

// Called gives the faction under a name, with its ready-made forces made its own.
func (f Faction) Called(name string) *Faction {
	f.Name, f.Forces = name, slices.Clone(f.Forces)
	for i := range f.Forces {
		f.Forces[i].Rules, f.Forces[i].Faction, f.Forces[i].List = Word{Text: f.Rules.Text}, Word{Text: name}, &f
	}
	return &f
}

func atLeastOne(v value, limit int) []value {
	if v.Required().IsList() && len(v.List(yamlfile.MaxBytes)) == 0 {
		v.Failf("This list is empty. Give it at least one entry.")
	}
	return v.List(limit)
}

func readTypeName(v value) Word {
	name := v.Get("name").Required().Name()
	if n := len([]rune(name.Text)); n > maxTypeName {
		v.Get("name").Failf("This name has %d characters; the limit is %d.", n, maxTypeName)
	}
	return name
}

func readListedWeapon(v value) ListedWeapon {
	weapon := Weapon{Name: readTypeName(v), Stats: readStats(v, "name", "abilities", "points"), Abilities: v.Get("abilities").Words(maxListed)}
	return ListedWeapon{weapon, v.Get("points").Int(leastPrice, maxNumber)}
}

func readGear(v value) Gear {
	v.Only(gearKeys...)
	return Gear{readTypeName(v), v.Get("weapons").Words(maxTaken), v.Get("abilities").Words(maxListed), v.Get("points").Int(leastPrice, maxNumber)}
}

func readModelType(v value) ModelType {
	v.Only(modelTypeKeys...)
	return ModelType{
		Name: readTypeName(v), Also: v.Get("also").Words(maxOptions), Profile: readStats(v.Get("profile").Required()),
		Role: v.Get("role").Word(), Kind: v.Get("kind").Word(), Large: v.Get("large").Bool(), Abilities: v.Get("abilities").Words(maxListed),
		Weapons: v.Get("weapons").Words(maxTaken), Keeps: v.Get("keeps").Words(maxTaken),
	}
}

func readUnitType(v value) UnitType {
	v.Only(unitTypeKeys...)
	unit := UnitType{
		Name: readTypeName(v), Points: v.Get("points").Required().Int(0, maxNumber), Core: v.Get("core").Bool(),
		Most: v.Get("most").Int(1, MaxUnits), Ranks: each(atLeastOne(v.Get("models"), maxRanks), readRank),
	}
	if unit.Scoring = unit.Core; v.Get("scoring").Given() {
		unit.Scoring = v.Get("scoring").Bool()
	}
	least, most := 0, 0
	for _, rank := range unit.Ranks {
		least, most = least+rank.Least, most+rank.Most
	}
	if least == 0 && len(unit.Ranks) > 0 {
		v.Get("models").Failf("This unit could have no models. Give one of them a least of 1 or more.")
	}
	if most > maxTypeModels {
		v.Get("models").Failf("This unit could have %d models; the limit is %d.", most, maxTypeModels)
	}
	return unit
}

func readRank(v value) Rank {
	v.Only(rankKeys...)
	rank := Rank{
		Source: v.Source, Type: v.Get("type").Required().Word(), Least: 1, Extra: v.Get("extra").Int(0, maxNumber),
		Options: v.Get("options").Words(maxOptions), Loadouts: each(v.Get("loadouts").List(maxLoadouts), readLoadout),
	}
	if least := v.Get("least"); least.Given() {
		rank.Least = least.Int(0, maxTypeModels)
	}
	if rank.Most = cmp.Or(v.Get("most").Int(1, maxTypeModels), max(rank.Least, 1)); rank.Most < rank.Least {
		v.Get("most").Failf("The most, %d, is below the least, %d. Swap them.", rank.Most, rank.Least)
	}
	if rank.Most > rank.Least && !v.Get("extra").Given() {
		v.Failf("Say what each model beyond the least costs, as in extra: 1.")
	}
	return rank
}

func readLoadout(v value) Loadout {
	if !v.IsMapping() {
		loadout := Loadout{Source: v.Source, From: v.Words(maxTaken)}
		if len(loadout.From) == 0 {
			v.Failf("This loadout is empty. List what the model carries.")
		}
		return loadout
	}
	v.Only(loadoutKeys...)
	loadout := Loadout{
		Source: v.Source, Take: v.Get("take").Required().Int(1, maxTaken), From: v.Get("from").Words(maxChoices), Once: v.Get("once").Words(maxChoices),
		Most: v.Get("most").Int(1, maxTypeModels), Different: v.Get("different").Bool(), Free: v.Get("free").Bool(),
	}
	if len(loadout.From) == 0 {
		v.Failf("Say what the model may take, as in from: [Slug Rifle, Torch].")
	}
	return loadout
}
