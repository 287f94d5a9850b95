package league

import (
	"regexp"
	"slices"
	"strings"

	"umpire/engine/game"
	"umpire/internal/names"
)

// placeholders are what people write where there is no opponent, once folded and out of any brackets. A dash folds to nothing.
var placeholders = []string{"", "bye", "bye round", "bye week", "n/a", "n.a", "none", "nobody", "no one", "no opponent", "no player"}

func vacant(cell string) bool {
	return slices.Contains(placeholders, strings.Trim(names.Fold(cell), "()[]<>*./− "))
}

// sheetError matches what a spreadsheet shows for a formula that failed, in any language.
var sheetError = regexp.MustCompile(`^(#[¡¿]?\p{Lu}[\p{Lu}\d/_]+[!?]|#N[/.]?[ABDV]|#{3,}|Err:\d{3})$`)

// readOutcome checks a result against its players' cells. It gives a bye's player first, and alone.
func readOutcome(cell, red, blue string) (result Result, first, second string, err error) {
	for _, name := range []string{red, blue} {
		if sheetError.MatchString(name) {
			return result, "", "", refuse("%s is a spreadsheet's error, not a player. Mend that cell.", names.Quote(name))
		}
	}
	if vacant(red) != vacant(blue) {
		result, first, err = readBye(cell, red, blue)
		return result, first, "", err
	}
	switch result, err = readResult(cell); {
	case err != nil:
	case result.Basis == Bye:
		err = refuse("a bye needs exactly one player.")
	case vacant(red):
		err = refuse("a game needs two players, and this row names none.")
	}
	return result, red, blue, err
}

// readBye reads the result of a row that has one player.
func readBye(cell, red, blue string) (bye Result, player string, err error) {
	bye = Result{Basis: Bye, Winner: game.RedWins}
	player, other, win := red, blue, game.RedWins
	if vacant(red) {
		player, other, win = blue, red, game.BlueWins
	}
	if cell == "" && other != "" {
		return bye, player, nil
	}
	switch result, err := readResult(cell); {
	case err != nil || result == bye:
		return bye, player, err
	case other == "":
		// An empty cell may as well be a name that was forgotten.
		return bye, player, refuse("a game needs two players. For a bye, write “bye” as the result.")
	case result.Winner != win:
		return bye, player, refuse("%s means no opponent, and a bye is a win, which the result %s is not. Name the opponent, or leave the row out.",
			names.Quote(other), names.Quote(cell))
	}
	return bye, player, nil
}

// formula matches what a spreadsheet would run.
var formula = regexp.MustCompile(`^[=+\-@＝＋－＠]`)

// mistakable reports whether a name could be taken for something else, even behind apostrophes.
func mistakable(name string) bool {
	bare := strings.TrimLeft(name, "'")
	return bare != "" && (formula.MatchString(bare) || vacant(bare) || sheetError.MatchString(bare))
}

// guard marks a name as no more than a name, and unguard undoes that.
func guard(name string) string {
	if mistakable(name) {
		return "'" + name
	}
	return name
}

func unguard(cell string) string {
	if mistakable(cell) {
		return strings.TrimPrefix(cell, "'")
	}
	return cell
}
