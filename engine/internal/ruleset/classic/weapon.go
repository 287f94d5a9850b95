package classic

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"umpire/engine/game"
	"umpire/engine/internal/roster"
	"umpire/engine/notation"
	"umpire/internal/names"
)

// The limits on a weapon's profile.
const (
	mostShots    = 40
	longestRange = 480 * game.Inch
)

var (
	typePattern     = regexp.MustCompile(`^(?:(rapid ?fire|pistol|melee)|(assault|heavy) ?(\d{1,2})?)$`)
	strengthPattern = regexp.MustCompile(`^(?:user|(?:user)?([-+x×])(\d))$`)
)

// readWeapon takes a weapon from the catalogue, or from its profile in place.
func readWeapon(spec roster.Weapon) (Weapon, error) {
	w := Weapon{Name: spec.Name.Text}
	f := &figures{stats: spec.Stats, at: spec.Name.Source}
	if spec.Stats == nil {
		var err error
		if w.Name, f.stats, err = catalogue().Weapons.find(spec.Name, "a weapon"); err != nil {
			return w, err
		}
	}
	f.only("a figure of a weapon", "range", "S", "AP", "type")
	w.readType(f)
	for _, word := range spec.Abilities {
		f.note(w.set(word))
	}
	w.AP = int(f.face("AP", 1))
	if w.Type == Melee {
		w.readMeleeStrength(f)
	} else if w.Type != "" {
		w.S = f.number("S", 1, greatest)
		w.readRange(f)
	}
	if w.Type != Melee && (w.PowerWeapon || w.PowerFist || w.LightningClaw) {
		f.note(f.at.Problemf("%s is a power weapon or fist, so its type must be Melee", names.Quote(w.Name)))
	}
	if w.Barrage && (w.Type == Melee || w.Template) {
		f.note(f.at.Problemf("%s is a Barrage weapon, so it needs a range in inches", names.Quote(w.Name)))
	}
	if w.OneShot && w.Type == Melee {
		f.note(f.at.Problemf("%s is a melee weapon, and One Shot is for guns", names.Quote(w.Name)))
	}
	return w, errors.Join(f.problems...)
}

// readType also reads any rules that follow the type, as in "Assault 1, Melta".
func (w *Weapon) readType(f *figures) {
	word, given := f.word("type")
	if !given {
		return
	}
	first, rest, _ := strings.Cut(word.Text, ",")
	parts := typePattern.FindStringSubmatch(names.Fold(first))
	if parts == nil {
		f.note(word.Problemf("%s is not a type of weapon in classic. It may be Rapid Fire, Assault N, Heavy N, Pistol or Melee.%s",
			names.Quote(first), names.DidYouMean(strings.TrimRight(first, "0123456789 "), []string{"Rapid Fire", "Assault", "Heavy", "Pistol", "Melee"})))
		return
	}
	w.Type, w.Shots = WeaponType(parts[1]+parts[2]), 1
	if strings.HasPrefix(parts[1], "rapid") {
		w.Type = RapidFire
	}
	if parts[3] != "" {
		w.Shots, _ = strconv.Atoi(parts[3]) // The pattern admits only digits.
	}
	if w.Shots < 1 || w.Shots > mostShots {
		f.note(word.Problemf("a weapon has from 1 to %d shots, not %d", mostShots, w.Shots))
	}
	for rule := range strings.SplitSeq(rest, ",") {
		if rule = strings.TrimSpace(rule); rule != "" {
			f.note(w.set(roster.Word{Text: rule, Source: word.Source}))
		}
	}
}

func (w *Weapon) readRange(f *figures) {
	if w.Template || names.Same(f.stats["RANGE"].Text, "template") {
		w.Template, w.Blast, w.LargeBlast = true, false, false
		return
	}
	word, given := f.word("range")
	if !given {
		return
	}
	length, err := notation.Length(word.Text)
	if err != nil || length <= 0 || length > longestRange {
		f.note(word.Problemf("the range is %s, and must be template or a length up to %v", names.Quote(word.Text), longestRange))
	}
	w.Range = length
}

// readMeleeStrength reads a number, or "user", "+1" or "x2" for the bearer's own S.
func (w *Weapon) readMeleeStrength(f *figures) {
	parts := strengthPattern.FindStringSubmatch(strings.ToLower(strings.ReplaceAll(f.stats["S"].Text, " ", "")))
	switch {
	case f.blank("S"):
		w.Bearer = 1
	case parts == nil:
		w.S = f.number("S", 1, greatest)
	case parts[1] == "x" || parts[1] == "×":
		// A fist's own rule already doubles.
		if w.Bearer, _ = strconv.Atoi(parts[2]); w.PowerFist {
			w.Bearer = 1
		}
	default:
		w.Bearer = 1
		w.S, _ = strconv.Atoi(parts[1] + parts[2]) // "user" alone is rightly 0.
	}
}

// written gives the figures that readWeapon reads back as the same weapon.
func (w *Weapon) written() []figure {
	kind, strength, ap := strings.ToUpper(string(w.Type[:1]))+string(w.Type[1:]), strconv.Itoa(w.S), "-"
	if w.Type == Assault || w.Type == Heavy {
		kind += " " + strconv.Itoa(w.Shots)
	}
	if w.AP != 0 {
		ap = strconv.Itoa(w.AP)
	}
	switch {
	case w.PowerFist && w.Bearer == 1 && w.S == 0:
		strength = "x2"
	case w.Bearer > 1:
		strength = "x" + strconv.Itoa(w.Bearer)
	case w.Bearer == 1 && w.S == 0:
		strength = "user"
	case w.Bearer == 1:
		strength = fmt.Sprintf("%+d", w.S)
	}
	list := []figure{{"S", strength}, {"AP", ap}, {"type", kind}}
	if w.Range == 0 {
		return list
	}
	return append([]figure{{"range", notation.FormatLength(w.Range)}}, list...)
}

// shown gives the figures for a card, on which a fist's S is always the doubled one.
func (w *Weapon) shown() []figure {
	list := w.written()
	switch strength := &list[slices.IndexFunc(list, func(f figure) bool { return f.name == "S" })].text; {
	case w.PowerFist && w.Bearer == 0:
		*strength = strconv.Itoa(w.strength(0))
	case w.PowerFist && w.S != 0:
		*strength += " then x2"
	}
	return list
}
