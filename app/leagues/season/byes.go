package season

import (
	"regexp"
	"strings"

	"golang.org/x/text/width"

	"umpire/engine/game"
	"umpire/internal/names"
)

// What people write where there is no opponent, as bareWords gives it.
const (
	// A dash has no words.
	nobodyWords = `|n ?a|none|nobody|no ?one|n(?:o|ot any) (?:opponent|opp|player|partner)|null|odd (?:one|man|player) out|free (?:win|round|point)|` +
		`walk ?over|w o|(?:win |won )?by (?:default|forfeit)|forfeit(?:ed)?|spielfrei|freilos|exempt|descansa`
	absentWords = `(?:not|non|un) ?(?:paired|matched|played|playing|present|assigned|scheduled)|no ?(?:pairing|game|match|show)|` +
		`did(?: not|n t) (?:play|show|attend|come|turn)(?: up)?|dn[ps]|absent|away|unavailable|excused|sick|on holiday|` +
		`dropped(?: out)?|drop ?out|withdr(?:awn|ew|awal)|(?:sat|sits?|sitting)(?: this one)? out|skipped|rest(?:ing| day| round| week)|` +
		`late (?:entry|join)|joined late|nicht ausgelost`
	byeDetail = `(?:half|full|zero|no|\d+|point|pts?|requested|pairing|allocated|assigned|auto|round|week|win|free|player|has|had|gets|a)`
	byeWords  = `(?:` + byeDetail + ` )*bye\d*(?: ` + byeDetail + `)*|hpb|zpb`
	thisRound = `(?: (?:for |in )?(?:this |the )?(?:round|week)(?: \d+)?)?`
)

var (
	oneVacancy = `(?:` + nobodyWords + `|` + absentWords + `|` + byeWords + `)` + thisRound
	vacancy    = regexp.MustCompile(`^` + oneVacancy + `(?: ` + oneVacancy + `)?$`)
	absence    = regexp.MustCompile(`^(?:` + absentWords + `)` + thisRound + `$`)
	byeNote    = regexp.MustCompile(`^(?:` + byeWords + `)$`)
	halfPoint  = regexp.MustCompile(`\b(?:half|hpb|1 2|0 50?)\b`)
	noPoint    = regexp.MustCompile(`\b(?:zero|zpb|no|0)\b`)
	// stranger stands for an opponent whom the file does not name.
	stranger = regexp.MustCompile(`^(?:\?+|\(.*\)|tb[acd]|unknown|to be (?:announced|confirmed|decided|determined)|pending|postponed|cancell?ed)$`)
	// denial is a remark such as “not in town”. A name such as “No Mercy” has its capitals.
	denial      = regexp.MustCompile(`^(?i:no|not|none|nobody)(?: \p{Ll}+)+\.?$`)
	punctuation = regexp.MustCompile(`[\s()\[\]<>*.,:;!/⁄−']+`)
)

// bareWords gives a cell's words without case, brackets or punctuation. A leading apostrophe stays, since it marks a name.
func bareWords(cell string) string {
	if strings.HasPrefix(cell, "'") {
		return cell
	}
	return strings.TrimSpace(punctuation.ReplaceAllString(names.Fold(cell), " "))
}

// vacant reports whether a player's cell says that there was no opponent.
func vacant(cell string) bool { return vacancy.MatchString(bareWords(cell)) }

// unnamed reports whether a player's cell holds a note that leaves open whether there was one.
func unnamed(cell string) bool {
	return stranger.MatchString(names.Fold(cell)) || denial.MatchString(cell)
}

// worth is what a round without an opponent gives.
type worth int

const (
	unsaid worth = iota
	noPoints
	asDraw
	asWin
)

// loneResults are the results that speak of one player, as the replacer spelling leaves them.
var loneResults = map[string]worth{
	"1": asWin, "1.0": asWin, "1,0": asWin, "+": asWin, "w": asWin, "win": asWin,
	"½": asDraw, "½0": asDraw, "½-0": asDraw, "0-½": asDraw, "½-": asDraw, "=": asDraw, "h": asDraw, "half": asDraw, "halfpoint": asDraw, "half-point": asDraw,
	"0": noPoints, "0.0": noPoints, "0,0": noPoints, "0-0": noPoints, "z": noPoints,
}

// worthNoted reads a note such as "half-point bye" or "not paired".
func worthNoted(cell string) worth {
	switch words := bareWords(cell); {
	case absence.MatchString(words):
		return noPoints
	case !byeNote.MatchString(words):
		return unsaid
	case halfPoint.MatchString(words):
		return asDraw
	case noPoint.MatchString(words):
		return noPoints
	}
	return unsaid
}

// readBye reads the result of a row that has one player.
func readBye(cell, red, blue string) (bye Result, player string, err error) {
	player, other, side := red, blue, game.Red
	if vacant(red) {
		player, other, side = blue, red, game.Blue
	}
	given, err := worthGiven(cell, other, side)
	noted := worthNoted(other)
	switch {
	case err != nil:
		return bye, player, err
	case given == unsaid && byeNote.MatchString(bareWords(cell)) && absence.MatchString(bareWords(other)):
		given = asWin
	case given == unsaid:
		given = noted
	case noted != unsaid && noted != given && !absence.MatchString(bareWords(other)):
		return bye, player, refuse("%s does not fit the result %s. Mend one of them.", names.Quote(other), names.Quote(cell))
	}
	switch given {
	case noPoints:
		return Result{}, player, nil
	case asDraw:
		return Result{Basis: Bye, Winner: game.Draw}, player, nil
	}
	return Result{Basis: Bye, Winner: game.RedWins}, player, nil
}

// worthGiven reads the result's cell for a player on a side, whose opponent's cell holds other.
func worthGiven(cell, other string, side game.Side) (worth, error) {
	if lone, is := loneResults[spelling.Replace(strings.ToLower(width.Fold.String(cell)))]; is && (other != "" || lone == asDraw) {
		return lone, nil
	}
	if words := bareWords(cell); words == "" && other != "" || words != "" && vacant(cell) {
		return worthNoted(cell), nil
	}
	switch result, err := readResult(cell); {
	case err != nil:
		return unsaid, err
	case other == "":
		// An empty cell may as well be a name that was forgotten.
		return unsaid, refuse("a game needs two players. For a bye, write “bye” or “half-point bye” as the result.")
	case result.Winner == game.Draw:
		return asDraw, nil
	case result.Winner == WinFor(side):
		return asWin, nil
	}
	return unsaid, refuse("%s means no opponent, so the result cannot be %s. Name the opponent, or leave the row out.", names.Quote(other), names.Quote(cell))
}
