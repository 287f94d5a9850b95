package commands

import (
	"errors"
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"

	"umpire/bot/internal/chat"
	"umpire/bot/internal/records"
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
	Server chat.ServerID
	Game   int
	// League is its name.
	League string
	Name   string
}

// RemoveName replaces a name, as whole words in any case, and counts the records that held it.
func (s *Service) RemoveName(r NameRemoval) (int, error) {
	name := strings.Map(unicode.ToLower, strings.TrimSpace(r.Name))
	e := records.Erasure{
		Server: records.DigestOf(r.Server), Game: r.Game,
		Name: records.DigestOf(name), Letters: utf8.RuneCountInString(name), At: s.Clock.Now(),
	}
	if e.Letters < shortestRemoval || e.Letters > longestRemoval {
		return 0, fmt.Errorf("the name must have from %d to %d characters", shortestRemoval, longestRemoval)
	}
	err := s.Store.View(func(tx *store.Tx) (err error) {
		if r.League != "" {
			e.League, err = leagueNumber(tx, r.Server, r.League)
			return err
		}
		_, found, err := records.Games.Find(tx, records.GameID{Server: r.Server, Number: r.Game}.Key())
		if err == nil && !found {
			err = fmt.Errorf("server %s has no game %d", r.Server, r.Game)
		}
		return err
	})
	if err != nil {
		return 0, err
	}
	changed, err := s.removeName(r.Server, e)
	return changed, s.announce(err)
}

func leagueNumber(tx *store.Tx, server chat.ServerID, typed string) (int, error) {
	all, err := records.Leagues.All(tx, records.KeyOf(server))
	if err != nil {
		return 0, err
	}
	var known []string
	for _, l := range all {
		known = append(known, fmt.Sprintf("%d (%s)", l.ID.Number, l.Name))
	}
	fits := filter(all, func(l records.League) bool { return fmt.Sprint(l.ID.Number) == typed })
	if len(fits) == 0 {
		fits = filter(all, func(l records.League) bool { return strings.EqualFold(l.Name, typed) })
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
func (s *Service) removeName(server chat.ServerID, e records.Erasure) (changed int, err error) {
	change := nameRemover(e)
	reword := func(do func(*records.Rewording) error) error {
		return s.Store.Update(func(tx *store.Tx) error {
			r := &records.Rewording{Tx: tx, Change: change}
			tx.Erase()
			tx.OnCommit(func() { changed += r.Changed })
			return do(r)
		})
	}
	games := []records.GameID{{Server: server, Number: e.Game}}
	if e.League != 0 {
		err = reword(func(r *records.Rewording) (err error) {
			games, err = s.rewordLeague(r, records.LeagueID{Server: server, Number: e.League})
			return err
		})
	}
	for _, id := range games {
		err = errors.Join(err, reword(func(r *records.Rewording) error { return rewordGame(r, id) }))
	}
	if err == nil {
		err = s.Store.Update(e.Keep)
	}
	return changed, err
}

// rewordLeague gives the league's games.
func (s *Service) rewordLeague(r *records.Rewording, id records.LeagueID) (games []records.GameID, err error) {
	if _, found, err := records.Leagues.Find(r.Tx, id.Key()); !found {
		return nil, err
	}
	if err := r.League(id); err != nil {
		return nil, err
	}
	for key, f := range records.Fixtures.Readable(r.Tx, records.KeyOf(id.Server)) {
		if f.League != id {
			continue
		}
		g, err := records.Games.Get(r.Tx, key)
		if err != nil {
			return nil, err
		}
		games = append(games, g.ID)
	}
	l, err := records.Leagues.Get(r.Tx, id.Key())
	if err != nil || r.Changed == 0 {
		return games, err
	}
	return games, s.redraw(r.Tx, l)
}

func rewordGame(r *records.Rewording, id records.GameID) error {
	if err := r.Game(id); err != nil {
		return err
	}
	g, _, err := records.Games.Find(r.Tx, id.Key())
	if err != nil || g.Stage != records.Playing && g.Stage != records.Finished {
		return err
	}
	if _, err := records.State(r.Tx, id, g.Head); err != nil {
		return fmt.Errorf("game %d would not open without that word, so it is as it was: %w", id.Number, err)
	}
	return nil
}

// nameRemover works from the name's digest, which is all that a restore has of it.
func nameRemover(e records.Erasure) func(string) string {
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

// wordBreak reports whether a word can end before letters[i]. In scripts without spaces, one can anywhere.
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
