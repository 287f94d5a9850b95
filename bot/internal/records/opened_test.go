package records

import "testing"

func TestOpenGamesKeepToTheirBudget(t *testing.T) {
	o := newOpenGames()
	key := func(n int) openKey { return openKey{id: GameID{Number: n}} }
	for n := range 1000 {
		o.keep(key(n/2), openGame{size: openBudget / 100})
	}
	if _, kept := o.find(key(499)); !kept || o.games.Len() != 100 {
		t.Errorf("%d games are open; the latest is among them: %t", o.games.Len(), kept)
	}
	o.keep(key(0), openGame{size: 2 * openBudget})
	if _, kept := o.find(key(0)); !kept || o.games.Len() != alwaysOpen {
		t.Errorf("%d games are open; the large one is among them: %t", o.games.Len(), kept)
	}
}
