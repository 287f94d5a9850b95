package edge

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"umpire/engine/game"
	"umpire/engine/internal/dice"
	"umpire/engine/internal/roster"
	"umpire/internal/names"
)

// ability is how one ability of a model or weapon is read from a file and written back.
type ability[T any] struct {
	name  string
	read  func(into *T, value string) error
	write func(from *T) (value string, has bool)
}

var modelAbilityList = []ability[modelAbilities]{
	flag("Aerial Insertion", func(a *modelAbilities) *bool { return &a.AerialInsertion }),
	flag("Bloodthirsty", func(a *modelAbilities) *bool { return &a.Bloodthirsty }),
	counted("Booby Traps", 1, func(a *modelAbilities) *int { return &a.BoobyTraps }),
	counted("Command", 0, func(a *modelAbilities) *int { return &a.Command }),
	counted("Dodge", 1, func(a *modelAbilities) *int { return &a.Dodge }),
	flag("Fearless", func(a *modelAbilities) *bool { return &a.Fearless }),
	counted("Fearsome", 1, func(a *modelAbilities) *int { return &a.Fearsome }),
	counted("Field", 1, func(a *modelAbilities) *int { return &a.Field }),
	flag("Fire Magnet", func(a *modelAbilities) *bool { return &a.FireMagnet }),
	flag("Forsaken", func(a *modelAbilities) *bool { return &a.Forsaken }),
	flag("Heavy Gunner", func(a *modelAbilities) *bool { return &a.HeavyGunner }),
	flag("Holds Ground", func(a *modelAbilities) *bool { return &a.HoldsGround }),
	flag("Jackal", func(a *modelAbilities) *bool { return &a.Jackal }),
	counted("Marksman", 1, func(a *modelAbilities) *int { return &a.Marksman }),
	flag("Mob Mentality", func(a *modelAbilities) *bool { return &a.MobMentality }),
	flag("Mobile", func(a *modelAbilities) *bool { return &a.Mobile }),
	flag("Regeneration", func(a *modelAbilities) *bool { return &a.Regeneration }),
	flag("SARA", func(a *modelAbilities) *bool { return &a.SARA }),
	flag("Scout", func(a *modelAbilities) *bool { return &a.Scout }),
	flag("Shadow Master", func(a *modelAbilities) *bool { return &a.ShadowMaster }),
	flag("Stoic", func(a *modelAbilities) *bool { return &a.Stoic }),
}

var weaponAbilityList = []ability[weaponAbilities]{
	{"AoE", readAoE, func(a *weaponAbilities) (string, bool) { return string(a.AoE), a.AoE != "" }},
	flag("Beam", func(a *weaponAbilities) *bool { return &a.Beam }),
	onRoll("Burst", func(a *weaponAbilities) *game.Face { return &a.Burst }),
	flag("Capture", func(a *weaponAbilities) *bool { return &a.Capture }),
	flag("CQ Explosive", func(a *weaponAbilities) *bool { return &a.CQExplosive }),
	{"Drag Unit", readDrag, func(a *weaponAbilities) (string, bool) { return a.DragUnit.String(), a.DragUnit > 0 }},
	onRoll("EMP", func(a *weaponAbilities) *game.Face { return &a.EMP }),
	onRoll("Explosive", func(a *weaponAbilities) *game.Face { return &a.Explosive }),
	onRoll("F-PEN", func(a *weaponAbilities) *game.Face { return &a.FixedPen }),
	flag("Grenade", func(a *weaponAbilities) *bool { return &a.Grenade }),
	flag("Guided", func(a *weaponAbilities) *bool { return &a.Guided }),
	flag("Heavy", func(a *weaponAbilities) *bool { return &a.Heavy }),
	flag("Ignore Cover", func(a *weaponAbilities) *bool { return &a.IgnoreCover }),
	flag("Ind Fire", func(a *weaponAbilities) *bool { return &a.IndFire }),
	flag("Large Models Only", func(a *weaponAbilities) *bool { return &a.LargeModelsOnly }),
	{"Long Ranged", readLongRanged, func(a *weaponAbilities) (string, bool) { return bareInches(a.LongRanged), a.LongRanged > 0 }},
	flag("Melee", func(a *weaponAbilities) *bool { return &a.Melee }),
	flag("Phase", func(a *weaponAbilities) *bool { return &a.Phase }),
	flag("Pistol", func(a *weaponAbilities) *bool { return &a.Pistol }),
	onRoll("Poison", func(a *weaponAbilities) *game.Face { return &a.Poison }),
	{"Short Ranged", readShortRanged, writeShortRanged},
	onRoll("Sniper", func(a *weaponAbilities) *game.Face { return &a.Sniper }),
	{"Suppress", readSuppress, writeSuppress},
	flag("Unstable", func(a *weaponAbilities) *bool { return &a.Unstable }),
}

// readAbilities sets each ability, written as "Name" or "Name (value)".
func readAbilities[T any](list []ability[T], words []roster.Word, into *T) error {
	known := make([]string, len(list))
	for i, a := range list {
		known[i] = a.name
	}
	var problems []error
	for _, word := range words {
		name, value, _ := strings.Cut(word.Text, "(")
		i := slices.IndexFunc(known, func(k string) bool { return names.Same(k, name) })
		if i < 0 {
			problems = append(problems, word.Problemf("there is no such ability here as %s.%s", names.Quote(word.Text), names.DidYouMean(name, known)))
		} else if err := list[i].read(into, strings.Trim(value, ") ")); err != nil {
			problems = append(problems, word.Problemf("%s: %v", list[i].name, err))
		}
	}
	return errors.Join(problems...)
}

// gain adds the abilities that gear gives. A number adds to the one that the model has.
func (a *modelAbilities) gain(words []roster.Word) error {
	var given modelAbilities
	problems := []error{readAbilities(modelAbilityList, words, &given)}
	for _, ability := range modelAbilityList {
		value, has := ability.write(&given)
		own, _ := ability.write(a)
		if more, err := strconv.Atoi(value); err == nil {
			had, _ := strconv.Atoi(own)
			value = strconv.Itoa(min(had+more, mostStat))
		}
		if has {
			problems = append(problems, ability.read(a, value))
		}
	}
	return errors.Join(problems...)
}

func writeAbilities[T any](list []ability[T], from *T) []string {
	var words []string
	for _, a := range list {
		if value, has := a.write(from); has && value == "" {
			words = append(words, a.name)
		} else if has {
			words = append(words, a.name+" ("+value+")")
		}
	}
	return words
}

func flag[T any](name string, field func(*T) *bool) ability[T] {
	return ability[T]{name, func(into *T, value string) error {
		if *field(into) = true; value != "" {
			return errors.New("it takes no value")
		}
		return nil
	}, func(from *T) (string, bool) { return "", *field(from) }}
}

func counted[T any](name string, least int, field func(*T) *int) ability[T] {
	return ability[T]{name, func(into *T, value string) (err error) {
		*field(into), err = whole(value, least, mostStat)
		return err
	}, func(from *T) (string, bool) { return strconv.Itoa(*field(from)), *field(from) > 0 }}
}

func onRoll[T any](name string, field func(*T) *game.Face) ability[T] {
	return ability[T]{name, func(into *T, value string) error {
		face, err := whole(strings.TrimSuffix(value, "+"), 1, dice.Sides)
		*field(into) = game.Face(face)
		return err
	}, func(from *T) (string, bool) { return fmt.Sprintf("%d+", *field(from)), *field(from) > 0 }}
}

func readAoE(into *weaponAbilities, value string) error {
	kind := templateKind(strings.ToUpper(value))
	if !slices.Contains([]templateKind{smallBlast, largeBlast, spray}, kind) {
		return fmt.Errorf("%s is not SB, LB or SPR", names.Quote(value))
	}
	into.AoE = kind
	return nil
}

func readDrag(into *weaponAbilities, value string) (err error) {
	into.DragUnit, err = inches(value, mostStat)
	return err
}

func readLongRanged(into *weaponAbilities, value string) (err error) {
	into.LongRanged, err = inches(value, mostRange)
	return err
}

func readShortRanged(into *weaponAbilities, value string) (err error) {
	if into.ShortRanged.Has = true; value != "" {
		into.ShortRanged.Plus, err = whole(value, 1, mostStat)
	}
	return err
}

func writeShortRanged(from *weaponAbilities) (string, bool) {
	if from.ShortRanged.Plus > 0 {
		return fmt.Sprintf("+%d", from.ShortRanged.Plus), true
	}
	return "", from.ShortRanged.Has
}

func readSuppress(into *weaponAbilities, value string) (err error) {
	before, after, psych := strings.Cut(strings.ToLower(value), "psych")
	into.Suppress.Psych = psych
	into.Suppress.Amount, err = dice.ParseAmount(strings.Trim(before+after, " ,()"))
	return err
}

func writeSuppress(from *weaponAbilities) (string, bool) {
	if from.Suppress.Psych {
		return from.Suppress.Amount.String() + " psych", true
	}
	return from.Suppress.Amount.String(), from.Suppress != suppress{}
}

func whole(text string, least, most int) (int, error) {
	n, err := strconv.Atoi(strings.TrimSpace(text))
	if err != nil || n < least || n > most {
		return least, fmt.Errorf("%s is not a whole number from %d to %d", names.Quote(text), least, most)
	}
	return n, nil
}

func inches(text string, most float64) (game.Length, error) {
	n, err := strconv.ParseFloat(strings.TrimRight(text, `"”″' `), 64)
	if inRange := n >= 0 && n <= most; err != nil || !inRange {
		return 0, fmt.Errorf("%s is not a length from 0 to %v inches", names.Quote(text), most)
	}
	return game.Length(math.Round(n * float64(game.Inch))), nil
}
