package privacy

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"umpire/app"
	"umpire/app/games"
	"umpire/app/leagues"
	"umpire/app/records"
	"umpire/internal/lists"
	"umpire/store"
)

const (
	// removedName takes the place of one that is removed. It is a plain word, so that a file with it still reads.
	removedName = "Removed"
	// shortestRemoval keeps a removal from the letters that name squares and markers.
	shortestRemoval, longestRemoval = 2, 300
)

// NameRemoval asks for a name to go from one game, or from one league and its games.
type NameRemoval struct {
	Server app.ServerID
	Game   int
	// League is its name.
	League string
	Name   string
}

// OnReword adds something to do, in the same transaction, when a name is taken out of a game.
func (s *Service) OnReword(also func(store.Tx, games.ID) error) {
	s.reworded = append(s.reworded, also)
}

// RemoveName replaces a name, as whole words in any case, and counts the records that held it.
func (s *Service) RemoveName(r NameRemoval) (changed int, err error) {
	name := strings.Map(unicode.ToLower, strings.TrimSpace(r.Name))
	e := Erasure{Server: records.DigestOf(r.Server), Game: r.Game, Name: records.DigestOf(name), Letters: utf8.RuneCountInString(name), At: s.env.Clock.Now()}
	if e.Letters < shortestRemoval || e.Letters > longestRemoval {
		return 0, fmt.Errorf("the name must have from %d to %d characters", shortestRemoval, longestRemoval)
	}
	if r.League != "" {
		e.League, err = s.leagueNumber(r.Server, r.League)
	} else if _, err = s.games.Get(games.ID{Server: r.Server, Number: r.Game}); app.IsRefusal(err) {
		err = fmt.Errorf("server %s has no game %d", r.Server, r.Game)
	}
	if err != nil {
		return 0, err
	}
	changed, err = s.removeName(r.Server, e)
	return changed, s.announce(err)
}

func (s *Service) leagueNumber(server app.ServerID, typed string) (int, error) {
	all, err := s.leagues.List(server)
	if err != nil {
		return 0, err
	}
	var known []string
	for _, l := range slices.Backward(all) {
		known = append(known, fmt.Sprintf("%d (%s)", l.ID.Number, l.Name))
	}
	fits := lists.Filter(all, func(l leagues.Heading) bool { return fmt.Sprint(l.ID.Number) == typed })
	if len(fits) == 0 {
		fits = lists.Filter(all, func(l leagues.Heading) bool { return strings.EqualFold(l.Name, typed) })
	}
	switch {
	case len(all) == 0:
		return 0, fmt.Errorf("server %s has no league", server)
	case len(fits) != 1:
		return 0, fmt.Errorf("no one league of server %s is called %q: give one of the numbers %s", server, typed, strings.Join(known, ", "))
	}
	return fits[0].ID.Number, nil
}

// removeName gives each game a transaction of its own, to keep them short.
func (s *Service) removeName(server app.ServerID, e Erasure) (changed int, err error) {
	change := nameRemover(e)
	reword := func(do func(*records.Rewording) error) error {
		return s.env.Change(server, func(tx store.Tx) error {
			r := &records.Rewording{Tx: tx, Change: change}
			tx.Erase()
			tx.OnCommit(func() { changed += r.Changed })
			return do(r)
		})
	}
	its := []games.ID{{Server: server, Number: e.Game}}
	if e.League != 0 {
		err = reword(func(r *records.Rewording) (err error) {
			its, err = s.leagues.Reword(r, leagues.ID{Server: server, Number: e.League})
			return err
		})
	}
	for _, id := range its {
		err = errors.Join(err, reword(func(r *records.Rewording) error { return s.rewordGame(r, id) }))
	}
	if err == nil {
		err = s.env.Change(server, e.Keep)
	}
	return changed, err
}

func (s *Service) rewordGame(r *records.Rewording, id games.ID) error {
	err := games.Reword(r, id)
	for _, also := range s.reworded {
		err = errors.Join(err, also(r.Tx, id))
	}
	return err
}

// nameRemover works from the name's digest, which is all that a restore has of it.
func nameRemover(e Erasure) func(string) string {
	done := map[string]string{}
	return func(text string) string {
		if after, seen := done[text]; seen {
			return after
		}
		var after strings.Builder
		letters, lower := []rune(text), []rune(strings.Map(unicode.ToLower, text))
		for i := 0; i < len(letters); i++ {
			end := i + e.Letters
			if end <= len(letters) && wordBreak(letters, i) && wordBreak(letters, end) && records.DigestOf(string(lower[i:end])) == e.Name {
				after.WriteString(removedName)
				i = end - 1
			} else {
				after.WriteRune(letters[i])
			}
		}
		done[text] = after.String()
		return after.String()
	}
}

func wordBreak(letters []rune, i int) bool {
	spaced := func(r rune) bool {
		return unicode.IsLetter(r) && !unicode.In(r, unicode.Han, unicode.Hiragana, unicode.Katakana, unicode.Hangul, unicode.Thai)
	}
	if i == 0 || i == len(letters) {
		return true
	}
	a, b := letters[i-1], letters[i]
	return (!spaced(a) || !spaced(b)) && (!unicode.IsDigit(a) || !unicode.IsDigit(b))
}
