package sessions

import (
	"crypto/rand"
	"net/url"
	"strconv"
	"time"

	"umpire/app"
)

// LinkLife is how long a link that is given to its own user works.
const LinkLife = 10 * time.Minute

// maxSpent is how many links a person may use within their lifetime.
const maxSpent = 100

// ErrDeadLink refuses a link that cannot be used.
var ErrDeadLink error = app.Forbidden.Errorf("This link has been used, or has expired.")

// Link gives a token that signs someone in once, at a game that the caller has found they may look at.
func (s *Service) Link(who app.Actor, number int, life time.Duration) (token Token, err error) {
	err = s.edit(who, func(a *Access) error {
		a.admit(who, number)
		token = claim{linkKind, who.Server, who.ID, number, rand.Text(), s.env.Clock.Now().Add(life).Unix()}.sign(a.Key)
		return nil
	})
	return token, err
}

// Redeem spends a link, and gives a session of that life and the link's game.
func (s *Service) Redeem(link Token, life time.Duration) (session Token, number int, err error) {
	c, _, err := s.verify(link, linkKind, ErrDeadLink)
	if err != nil {
		return "", 0, err
	}
	err = s.edit(c.actor(), func(a *Access) error {
		switch {
		case !c.signed(link, a.Key) || has(a.Spent, c.ID):
			return ErrDeadLink
		case len(a.Spent) >= maxSpent:
			return app.Limit.Errorf("You have used %d links in a few minutes, which is the limit. Try again later.", maxSpent)
		}
		a.Spent, session = append(a.Spent, c.ticket()), s.open(a, c.actor(), life)
		return nil
	})
	return session, c.Game, err
}

// Page is a screen of the web board that anyone on a server may look at. It is no secret, and no part of a token.
type Page string

// ChampionsPage lists the server's champions.
const ChampionsPage Page = "champions/1"

// LeaguePage is a league's.
func LeaguePage(number int) Page { return Page("league/" + strconv.Itoa(number)) }

// PlayerPage is a member's.
func PlayerPage(user app.UserID) Page { return Page("player/" + url.PathEscape(string(user))) }
