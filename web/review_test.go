package web

import (
	"net/http"
	"strings"
	"testing"

	"umpire/app/games"
	"umpire/engine/game"
	"umpire/web/internal/wire"
)

func TestARatedGameOffersNoHelp(t *testing.T) {
	r := newRig(t, "")
	r.begin(game.Setup{})
	for _, v := range []visitor{r.visit("Ann"), r.visit("Bea")} {
		if s := v.state(); s.Hints || s.HasReview {
			t.Error("the board offers help")
		}
		v.refused(http.StatusForbidden, "games/1/hint", none{})
		v.refused(http.StatusForbidden, "games/1/review", none{})
		v.refused(http.StatusForbidden, "games/1/play-on", wire.PlayOn{Key: "a-key-of-some-length"})
	}
}

func TestAHintIsPlayedAndItsGameReviewedAndPlayedOn(t *testing.T) {
	r := newRig(t, "")
	r.begin(game.Setup{Position: []byte(strings.Replace(skirmish, "turn: 1", "turn: 7", 1))})
	red, blue := r.visit("Ann"), r.visit("Bea")
	blue.refused(http.StatusUnprocessableEntity, "games/1/hint", none{})
	red.change(play(ask[wire.Hint](red, "games/1/hint", none{}).Order))
	if !blue.change(wire.Change{Deed: wire.Resign}).HasReview {
		t.Error("no review is offered")
	}
	ask[wire.Review](red, "games/1/review", none{})
	r.must(r.app.Queue.Idle(t.Context()))
	if review := ask[wire.Review](blue, "games/1/review", none{}); !review.Done || len(review.Swings) != 2 || review.Swings[1].Side != game.Red {
		t.Errorf("the review is %+v", review)
	}
	for range 2 {
		made := ask[wire.Heading](blue, "games/1/play-on", wire.PlayOn{Key: "a-key-of-some-length"})
		if made.Number != 2 || made.Stage != games.Playing || made.Seat != game.Red {
			t.Errorf("playing on gives %+v", made)
		}
	}
}
