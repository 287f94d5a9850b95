package notation

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"umpire/engine/game"
	"umpire/internal/names"
)

const (
	none = "none"
	all  = "all"
	// maxNumber bounds model numbers, command points and the values of rulings.
	maxNumber = 999
	maxRuled  = 99
)

var (
	toOption          = field("to", placeForm, func(o *game.Order) *game.Place { return &o.To })
	viaOption         = field("via", several(placeForm), func(o *game.Order) *[]game.Place { return &o.Via })
	spotsOption       = field("at", several(placeForm), func(o *game.Order) *[]game.Place { return &o.Spots })
	faceOption        = field("face", facingForm, func(o *game.Order) *game.Place { return &o.Face })
	fromOption        = field("from", placeForm, func(o *game.Order) *game.Place { return &o.From })
	consolidateOption = field("consolidate", placeForm, func(o *game.Order) *game.Place { return &o.Consolidate })
	prisonerToOption  = field("prisoner-to", placeForm, func(o *game.Order) *game.Place { return &o.PrisonerTo })
	modelsOption      = field("model", several(modelSpotForm), func(o *game.Order) *[]game.ModelSpot { return &o.Models })

	targetOption    = field("target", orNothing(none, enemyForm), func(o *game.Order) *game.UnitID { return &o.Target })
	joinOption      = field("join", friendForm, func(o *game.Order) *game.UnitID { return &o.Join })
	transportOption = field("into", friendForm, func(o *game.Order) *game.UnitID { return &o.Transport })

	farOption   = field("far", flagForm(true), func(o *game.Order) *bool { return &o.AsFarAsItCan })
	aloneOption = field("alone", flagForm(true), func(o *game.Order) *bool { return &o.Alone })
	tossOption  = field("toss", flagForm(false), func(o *game.Order) *bool { return &o.NoToss })
	rallyOption = field("rally", numberForm(0, maxNumber), func(o *game.Order) *int { return &o.Rally })

	weaponsOption = field("weapons", weaponsForm, func(o *game.Order) *[]string { return &o.Weapons })
	escortOption  = field("escort", orNothing(auto, escortForm), func(o *game.Order) *game.Escort { return &o.Escort })
	dragOption    = field("drag", dragForm, func(o *game.Order) **game.Length { return &o.Drag })
	throughOption = field("through", throughForm, func(o *game.Order) *bool { return &o.ThroughTurn })

	formationOption = field("formation", wordForm(game.Block, game.Line, game.Spread),
		func(o *game.Order) *game.Formation { return &o.Formation })
	reserveOption = field("reserve", wordForm(game.ByEdge, game.ByDeepStrike, game.ByOutflank, game.ByShadowStrike),
		func(o *game.Order) *game.Arrival { return &o.Reserve })
	flankOption = field("flank", wordForm(game.Flanks...),
		func(o *game.Order) *game.Flank { return &o.Flank })
	thenOption = field("then", orNothing(none, wordForm(game.RecoverRally, game.RecoverReturn)),
		func(o *game.Order) *game.Recovery { return &o.Then })
)

var standingOptions = []option{
	field("order", standingKindForm, func(o *game.Order) *game.StandingKind { return &o.Standing.Kind }),
	field("unit", orNothing(all, friendForm), func(o *game.Order) *game.UnitID { return &o.Standing.Unit }),
	field("set", orNothing("default", standingValueForm), func(o *game.Order) *string { return &o.Standing.Value }),
}

var rulingOptions = []option{
	field("change", wordForm(game.MoveModel, game.SetSuppression, game.RestoreModel, game.SetScore),
		func(o *game.Order) *game.RulingKind { return &o.Ruling.Kind }),
	field("unit", eitherForm, func(o *game.Order) *game.UnitID { return &o.Ruling.Unit }),
	field("model", numberForm(1, maxNumber), func(o *game.Order) *int { return &o.Ruling.Model }),
	field("to", placeForm, func(o *game.Order) *game.Place { return &o.Ruling.To }),
	field("side", wordForm(game.Red, game.Blue), func(o *game.Order) *game.Side { return &o.Ruling.Side }),
	field("value", numberForm(0, maxRuled), func(o *game.Order) *int { return &o.Ruling.Value }),
}

var unitsOption = option{
	name: "unit",
	read: func(view *game.View, order *game.Order, text string) (err error) {
		if order.All = tidy(text) == all; !order.All {
			order.Units, err = unitsOf(view, ownSide(view), text)
		}
		return err
	},
	write: func(_ *game.View, order *game.Order) string {
		if order.All {
			return all
		}
		return joined(order.Units, formatUnit)
	},
}

var trapOption = option{
	name: "trap",
	read: func(view *game.View, order *game.Order, text string) error {
		if tidy(text) == none {
			return nil
		}
		victims, err := unitsOf(view, ownSide(view).Other(), text)
		if err != nil {
			return err
		}
		order.Trap, order.MoreTraps = victims[0], append([]game.UnitID(nil), victims[1:]...)
		return nil
	},
	write: func(_ *game.View, order *game.Order) string { return joined(order.Traps(), formatUnit) },
}

// vanishersOption also takes "none", which empties the list.
var vanishersOption = option{
	name: unitsOption.name,
	read: func(view *game.View, order *game.Order, text string) error {
		if tidy(text) == none {
			return nil
		}
		return unitsOption.read(view, order, text)
	},
	write: func(view *game.View, order *game.Order) string { return cmp.Or(unitsOption.write(view, order), none) },
}

var modelSpotForm = form[game.ModelSpot]{
	read: func(view *game.View, text string) (game.ModelSpot, error) {
		model, place, _ := strings.Cut(plain(text), "=")
		if tidy(place) == "" {
			return game.ModelSpot{}, refuse("%s is not a model's number and its place, as in 2=F7.", names.Quote(text))
		}
		n, numberErr := number(model, 1, maxNumber)
		at, placeErr := placeOf(view, place)
		return game.ModelSpot{Model: n, At: at}, cmp.Or(numberErr, placeErr)
	},
	write: func(view *game.View, spot game.ModelSpot) string {
		return strconv.Itoa(spot.Model) + "=" + formatPlace(view, spot.At)
	},
}

// weaponsForm splits at commas only in a list with no semicolon, so that a name may hold one.
var weaponsForm = form[[]string]{
	read: func(_ *game.View, text string) ([]string, error) {
		separator := ","
		if strings.Contains(plain(text), ";") {
			separator = ";"
		}
		return list(text, separator, func(name string) (string, error) { return name, within(name, maxItem) })
	},
	write: func(_ *game.View, weapons []string) string {
		if len(weapons) == 1 && strings.Contains(weapons[0], ",") {
			return weapons[0] + ";"
		}
		return strings.Join(weapons, ";")
	},
}

var escortForm = form[game.Escort]{
	read: func(view *game.View, text string) (game.Escort, error) {
		if tidy(text) == none {
			return game.Escort{None: true}, nil
		}
		prisoners, err := list(text, ";, ", func(letter string) (game.ObjectiveID, error) { return prisoner(view, letter) })
		for i, id := range prisoners {
			if slices.Contains(prisoners[:i], id) {
				return game.Escort{}, refuse("Prisoner %s is listed twice.", id)
			}
		}
		return game.Escort{Prisoners: prisoners}, err
	},
	write: func(_ *game.View, escort game.Escort) string {
		if escort.None {
			return none
		}
		return joined(escort.Prisoners, func(id game.ObjectiveID) string { return string(id) })
	},
}

func prisoner(view *game.View, letter string) (game.ObjectiveID, error) {
	if found := objectivesNamed(view, tidy(letter)); found != nil {
		return found[0].Objective, nil
	}
	known := []string{auto, none}
	for _, o := range view.Objectives {
		if o.Owner != game.Nobody || o.Carried {
			known = append(known, string(o.ID))
		}
	}
	return "", refuse("There is no prisoner %s. Give %s, with ; between letters.", names.Quote(letter), names.Or(known))
}

var dragForm = form[*game.Length]{
	read: func(_ *game.View, text string) (*game.Length, error) {
		if tidy(text) == none {
			return new(game.Length), nil
		}
		length, err := Length(text)
		if length < 0 {
			return nil, refuse("A distance cannot be less than 0.")
		}
		return &length, err
	},
	write: func(_ *game.View, length *game.Length) string {
		if length == nil {
			return ""
		}
		return FormatLength(*length)
	},
}

var throughForm = form[bool]{
	read: func(_ *game.View, text string) (bool, error) {
		through, err := oneOf(text, "phase", "turn")
		return through == "turn", err
	},
	write: func(_ *game.View, turn bool) string {
		if turn {
			return "turn"
		}
		return ""
	},
}

// The engine knows which kinds and values of standing order there are.
var (
	standingKindForm = form[game.StandingKind]{
		read: func(_ *game.View, text string) (game.StandingKind, error) {
			return game.StandingKind(strings.ReplaceAll(names.Fold(text), " ", "-")), within(text, maxItem)
		},
		write: func(_ *game.View, kind game.StandingKind) string { return string(kind) },
	}
	standingValueForm = form[string]{
		read:  func(_ *game.View, text string) (string, error) { return tidy(text), within(text, maxItem) },
		write: func(_ *game.View, value string) string { return value },
	}
)
