package season

import (
	"regexp"
	"strings"

	"umpire/internal/names"
)

// sheetError matches what a spreadsheet shows for a formula that failed, in any language.
var sheetError = regexp.MustCompile(`^(#[¡¿]?\p{Lu}[\p{Lu}\d/_]+[!?]|#N[/.]?[ABDV]|#{3,}|Err:\d{3})$`)

// readOutcome checks a result against its players' cells. It gives a bye's player first, and alone,
// and no result for one who sat the round out.
func readOutcome(cell, red, blue string) (result Result, first, second string, err error) {
	for _, name := range []string{red, blue} {
		if sheetError.MatchString(name) {
			return result, "", "", refuse("%s is a spreadsheet's error, not a player. Mend that cell.", names.Quote(name))
		}
		if unnamed(name) && !vacant(name) {
			return result, "", "", refuse("%s looks like a note, not a player. Name the player, or write “bye”. If it is a name, put ' before it.", names.Quote(name))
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

// signs start what a spreadsheet would run.
const signs = `[=+\-@＝＋－＠]`

var (
	formula = regexp.MustCompile(`^` + signs)
	// A spreadsheet that splits at semicolons or tabs starts a cell inside a name, whatever quotes are round it.
	innerFormula = regexp.MustCompile(`([;\t])([ "']*` + signs + `)`)
	innerGuard   = regexp.MustCompile(`([;\t])'([ "']*` + signs + `)`)
)

// mistakable reports whether a name could be taken for something else, even behind apostrophes.
func mistakable(name string) bool {
	bare := strings.TrimLeft(name, "'")
	return bare != "" && (formula.MatchString(bare) || vacant(bare) || unnamed(bare) || sheetError.MatchString(bare))
}

// guard marks a name as no more than a name, and unguard undoes that.
func guard(name string) string {
	if name = innerFormula.ReplaceAllString(name, "$1'$2"); mistakable(name) {
		return "'" + name
	}
	return name
}

func unguard(cell string) string {
	if mistakable(cell) {
		cell = strings.TrimPrefix(cell, "'")
	}
	return innerGuard.ReplaceAllString(cell, "$1$2")
}
