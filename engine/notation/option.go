package notation

import (
	"regexp"
	"strconv"

	"umpire/engine/game"
)

// option ties an option's name to a part of an order.
type option struct {
	name string
	read func(view *game.View, order *game.Order, text string) error
	// write gives "" for a part that is left out.
	write func(view *game.View, order *game.Order) string
}

func (o option) called(name string) option {
	o.name = name
	return o
}

// unwritten makes o a second name for a part that another option writes.
func (o option) unwritten() option {
	o.write = func(*game.View, *game.Order) string { return "" }
	return o
}

// form is how one type of value is read and written. Its zero is written as "".
type form[T any] struct {
	read  func(*game.View, string) (T, error)
	write func(*game.View, T) string
}

func field[T any](name string, f form[T], of func(*game.Order) *T) option {
	return option{
		name: name,
		read: func(view *game.View, order *game.Order, text string) (err error) {
			*of(order), err = f.read(view, text)
			return err
		},
		write: func(view *game.View, order *game.Order) string { return f.write(view, *of(order)) },
	}
}

var (
	placeForm  = form[game.Place]{placeOf, formatPlace}
	facingForm = form[game.Place]{facingOf, formatFacing}
	friendForm = unitForm(ownSide)
	enemyForm  = unitForm(func(view *game.View) game.Side { return ownSide(view).Other() })
	eitherForm = unitForm(func(*game.View) game.Side { return game.Nobody })
)

func unitForm(likely func(*game.View) game.Side) form[game.UnitID] {
	return form[game.UnitID]{
		read:  func(view *game.View, text string) (game.UnitID, error) { return unitOf(view, likely(view), text) },
		write: func(_ *game.View, id game.UnitID) string { return formatUnit(id) },
	}
}

var onlySquaresPattern = regexp.MustCompile(`^(?:[a-z]{1,2}\d{1,3}[,; ]+)+[a-z]{1,2}\d{1,3}$`)

// several makes a list of a form whose items may hold commas. Squares hold none, so commas or spaces may part those.
func several[T any](item form[T]) form[[]T] {
	return form[[]T]{
		read: func(view *game.View, text string) ([]T, error) {
			separators := ";"
			if onlySquaresPattern.MatchString(tidy(text)) {
				separators = ",; "
			}
			return list(text, separators, func(text string) (T, error) { return item.read(view, text) })
		},
		write: func(view *game.View, items []T) string {
			return joined(items, func(value T) string { return item.write(view, value) })
		},
	}
}

// orNothing lets a word stand for the form's zero.
func orNothing[T any](word string, f form[T]) form[T] {
	return form[T]{
		read: func(view *game.View, text string) (zero T, err error) {
			if tidy(text) == word {
				return zero, nil
			}
			return f.read(view, text)
		},
		write: f.write,
	}
}

func wordForm[Word ~string](words ...Word) form[Word] {
	return form[Word]{
		read:  func(_ *game.View, text string) (Word, error) { return oneOf(text, words...) },
		write: func(_ *game.View, word Word) string { return string(word) },
	}
}

func numberForm(least, most int) form[int] {
	return form[int]{
		read: func(_ *game.View, text string) (int, error) { return number(text, least, most) },
		write: func(_ *game.View, n int) string {
			if n == 0 {
				return ""
			}
			return strconv.Itoa(n)
		},
	}
}

// flagForm is for a field that is set when its option is given as when.
func flagForm(when bool) form[bool] {
	return form[bool]{
		read: func(_ *game.View, text string) (bool, error) {
			given, err := Flag(text)
			return given == when, err
		},
		write: func(_ *game.View, set bool) string {
			if !set {
				return ""
			}
			return strconv.FormatBool(when)
		},
	}
}
