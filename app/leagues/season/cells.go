package season

import (
	"regexp"
	"strconv"
	"strings"

	"golang.org/x/text/width"

	"umpire/engine/game"
	"umpire/internal/names"
)

const (
	// lastFileRound is above MaxRounds because a ladder's export counts each player's games as rounds.
	lastFileRound = 9999
	highestScore  = 999
)

// A spreadsheet may give a whole number decimal places.
var (
	roundCell = regexp.MustCompile(`(?i)^(?:round|rd|r)? ?(\d+)(?:[.,]0{0,2})?(?:e\+00)?$`)
	scoreCell = regexp.MustCompile(`(?i)^(\d+)(?:[.,]0{1,2})?(?:e\+00)?$`)
)

func wholeNumber(form *regexp.Regexp, cell string, most int) (int, bool) {
	parts := form.FindStringSubmatch(width.Fold.String(cell))
	if parts == nil {
		return 0, false
	}
	n, err := strconv.Atoi(parts[1])
	return n, err == nil && n <= most
}

func readRound(cell string) (int, error) {
	round, ok := wholeNumber(roundCell, cell, lastFileRound)
	if !ok || round == 0 {
		return 0, refuse("the round must be a number from 1 to %d, not %s.", lastFileRound, names.Quote(cell))
	}
	return round, nil
}

func readScores(red, blue string) (score game.Score, err error) {
	if red == "" && blue == "" {
		return score, nil
	}
	var redOK, blueOK bool
	score.Red, redOK = wholeNumber(scoreCell, red, highestScore)
	score.Blue, blueOK = wholeNumber(scoreCell, blue, highestScore)
	if !redOK || !blueOK {
		return score, refuse("scores must be whole numbers from 0 to %d, not %s and %s.", highestScore, names.Quote(red), names.Quote(blue))
	}
	return score, nil
}

// spelling brings the many ways to write a result down to a few.
var spelling = strings.NewReplacer(
	" ", "", "'", "", "(", "", ")", "", "–", "-", "—", "-", "−", "-", "‑", "-", ":", "-",
	"1/2", "½", "0.5", "½", "0,5", "½", ".5", "½",
)

// ParseScore reads a score such as 2-1.
func ParseScore(typed string) (first, second int, err error) {
	a, b, _ := strings.Cut(spelling.Replace(typed), "-")
	score, err := readScores(a, b)
	if err != nil {
		return 0, 0, refuse("Write the score as two numbers, as in 2-1, not %s.", names.Quote(typed))
	}
	return score.Red, score.Blue, nil
}

// written lists each result as an export spells it.
var written = map[Result]string{
	{Basis: FromFile, Winner: game.RedWins}:  "1-0",
	{Basis: FromFile, Winner: game.BlueWins}: "0-1",
	{Basis: FromFile, Winner: game.Draw}:     "draw",
	{Basis: Bye, Winner: game.RedWins}:       "bye",
	{Basis: Bye, Winner: game.Draw}:          "half-point bye",
	{Basis: Forfeit, Winner: game.RedWins}:   "1-0 forfeit",
	{Basis: Forfeit, Winner: game.BlueWins}:  "0-1 forfeit",
	{Basis: Forfeit}:                         "0-0 forfeit",
}

// despiteScore follows a result that its score does not bear out, such as a win by resignation from behind.
const despiteScore = " despite score"

var synonyms = map[string]string{
	"½-½": "draw", "½": "draw", "tie": "draw", "drawn": "draw",
	"+/-": "1-0forfeit", "+-": "1-0forfeit", "-/+": "0-1forfeit", "-+": "0-1forfeit", "-/-": "0-0forfeit",
}

func readResult(cell string) (Result, error) {
	word := spelling.Replace(strings.ToLower(width.Fold.String(cell)))
	if plain, has := synonyms[word]; has {
		word = plain
	}
	for result, spelt := range written {
		if spelling.Replace(spelt) == word {
			return result, nil
		}
	}
	switch {
	case word == "":
		return Result{}, refuse("the result is empty. Leave out games that are still to be played.")
	case word == "0-0":
		return Result{}, refuse("0-0 could be a draw or a double forfeit. Write “draw” or “0-0 forfeit”.")
	case strings.Contains(word, "jan") || strings.Count(word, "/") == 2:
		return Result{}, refuse("the result %s looks like a date. Format the column as text and type it again.", names.Quote(cell))
	}
	return Result{}, refuse("the result must be 1-0, 0-1, draw or bye, not %s.", names.Quote(cell))
}
