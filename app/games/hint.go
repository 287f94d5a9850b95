package games

import (
	"context"
	"fmt"
	"time"

	"golang.org/x/time/rate"

	"umpire/app"
	"umpire/app/records"
	"umpire/engine/game"
	"umpire/internal/cache"
)

// A person may have hintBurst hints in a row, and then one every hintEvery.
const (
	hintBurst = 20
	hintEvery = 10 * time.Second
	// hintPatience is how long one waits for its turn.
	hintPatience = 10 * time.Second
	// hintAskers is how many people's rations are tracked.
	hintAskers = 10000
)

// hints rations the processor that hints take.
type hints struct {
	rations *cache.Cache[records.Key, *rate.Limiter]
	// thinking has room for as many as are worked out at once.
	thinking chan struct{}
}

func newHints() hints {
	return hints{cache.New[records.Key, *rate.Limiter](hintAskers, 0), make(chan struct{}, thinkers)}
}

func (h hints) ration(who app.Actor) *rate.Limiter {
	fresh := rate.NewLimiter(rate.Every(hintEvery), hintBurst)
	if known, found := h.rations.GetOrAdd(who.Key(), fresh, 1); found {
		return known
	}
	return fresh
}

// Rationing says whether a hint counts against its asker's ration. A script on their own machine has none.
type Rationing bool

// Rationed is the usual.
const Rationed Rationing = true

// Rated reports whether a game's result counts, in the ratings or in a league.
func (g Game) Rated() bool {
	return g.Arranged || g.BetweenPeople() && !g.FromPosition && !g.Substituted
}

// Hint suggests an order to the side to act in an unrated game, from what its seat may know.
func (s *Service) Hint(ctx context.Context, actor app.Actor, g Seen, rationed Rationing) (game.Advice, error) {
	side, err := g.m.seatOf(actor)
	switch {
	case err != nil:
		return game.Advice{}, err
	case g.Rated():
		return game.Advice{}, app.Forbidden.Errorf("This game is rated, so it has no hints. Games against the computer do, and any game has a review once it is over.")
	case side != g.ToAct:
		return game.Advice{}, app.Invalid.Errorf("It is not your move, so there is nothing to suggest yet.")
	}
	if bool(rationed) && !s.hints.ration(actor).AllowN(s.env.Clock.Now(), 1) {
		return game.Advice{}, app.Limit.Errorf("That is a lot of hints at once. You can have another in %.0f seconds.", hintEvery.Seconds())
	}
	ctx, cancel := context.WithTimeout(ctx, hintPatience)
	defer cancel()
	select {
	case s.hints.thinking <- struct{}{}:
		defer func() { <-s.hints.thinking }()
	case <-ctx.Done():
		return game.Advice{}, app.Limit.Errorf("The computer is busy with other hints. Ask again in a moment.")
	}
	return g.m.table.SeenBy(side).Advise(g.m.publicSeed())
}

// HintWords says why an order is suggested, and where it would leave its side.
func HintWords(advice game.Advice, side game.Side) string {
	return fmt.Sprintf("%s Your chance would be %v, counting a draw as half.", advice.Reason, advice.Prospects.Of(side))
}
