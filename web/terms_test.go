package web

import (
	"net/http"
	"strings"
	"testing"

	"umpire/engine/game"
	"umpire/web/internal/wire"
)

func TestAnInvitationShowsItsTerms(t *testing.T) {
	host := newRig(t, club).visit("Ann")
	host.refused(http.StatusUnprocessableEntity, "games", wire.NewGame{Key: "a-key-of-some-length", Values: "short-range=far"})
	host.refused(http.StatusUnprocessableEntity, "games", wire.NewGame{Key: "a-key-of-some-length", Tiebreak: "toss"})
	ask[wire.Heading](host, "games", wire.NewGame{Key: "a-key-of-some-length", Tiebreak: game.ByLosses, Values: "jailbreak.prisoner-spacing=5"})
	if terms := host.state().Terms; len(terms) != 2 || terms[0] != game.ByLosses.Rule() || !strings.Contains(terms[1], "prisoner-spacing is 5") {
		t.Errorf("the invitation says %q", terms)
	}
}
