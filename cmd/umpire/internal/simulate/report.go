package simulate

import (
	"fmt"
	"maps"
	"math"
	"slices"
	"strings"

	"umpire/engine"
	"umpire/engine/game"
)

// mostMapsNamed is how many maps a report lists by name.
const mostMapsNamed = 6

// balance is the report of a simulation.
type balance struct {
	Games int `json:"games"`
	// Red, Blue and Draws count games by how they ended.
	Red   int `json:"red"`
	Blue  int `json:"blue"`
	Draws int `json:"draws"`

	Rules   game.RulesetID           `json:"rules"`
	Mission game.MissionID           `json:"mission"`
	Seed    uint64                   `json:"seed"`
	Swap    bool                     `json:"swap"`
	Players game.PerSide[game.Level] `json:"players"`
	Forces  game.PerSide[string]     `json:"forces"`
	Maps    map[string]int           `json:"maps"`

	// RedShare and FirstShare are of the decided games, and the other two of all games.
	RedShare        share    `json:"red_share"`
	FirstShare      share    `json:"first_share"`
	DrawShare       share    `json:"draw_share"`
	RedPlayerPoints share    `json:"red_player_points"`
	Rescues         *rescues `json:"rescues,omitempty"`

	title string
	terms game.HouseTerms
}

// rescues counts prisoners: those that got home, by turn from turn 1, and those still on the way with their own side.
type rescues struct {
	ByTurn []int `json:"by_turn"`
	Held   int   `json:"held"`
}

// share is a proportion, with its 95% confidence interval.
type share struct {
	Count float64 `json:"count"`
	Of    int     `json:"of"`
	Low   float64 `json:"low"`
	High  float64 `json:"high"`
}

// newShare uses Wilson's score interval, which holds up for few games and near 0 and 1.
func newShare(count float64, of int) share {
	const z, places = 1.96, 1000
	if of == 0 {
		return share{High: 1}
	}
	n := float64(of)
	middle, margin := (count+z*z/2)/(n+z*z), z*math.Sqrt(count*(n-count)/n+z*z/4)/(n+z*z)
	return share{count, of, math.Round(max(middle-margin, 0)*places) / places, math.Round(min(middle+margin, 1)*places) / places}
}

func (s share) String() string {
	if s.Of == 0 {
		return "no game was decided"
	}
	return fmt.Sprintf("%3.0f%% (%.0f%% to %.0f%%)", 100*s.Count/float64(s.Of), 100*s.Low, 100*s.High)
}

func newBalance(o Options, t engine.Tally) balance {
	decided := t.Games - t.Draws
	b := balance{
		Games: t.Games, Red: t.Wins.Red, Blue: t.Wins.Blue, Draws: t.Draws,
		Rules: t.Start.Rules, Mission: t.Start.Mission, Seed: o.Seed, Swap: o.Swap, Players: o.Players, Forces: t.Start.Forces, Maps: t.Maps,
		RedShare: newShare(float64(t.Wins.Red), decided), FirstShare: newShare(float64(t.FirstWins), decided), DrawShare: newShare(float64(t.Draws), t.Games),
		RedPlayerPoints: newShare(float64(t.PlayerWins.Red)+float64(t.Draws)/2, t.Games), title: t.Start.Title, terms: t.Start.HouseTerms,
	}
	if t.Prisoners > 0 {
		b.Rescues = &rescues{append([]int{}, t.Home...), t.Held}
	}
	return b
}

func (b balance) String() string {
	where := fmt.Sprint(len(b.Maps), " maps")
	if len(b.Maps) <= mostMapsNamed {
		where = strings.Join(slices.Sorted(maps.Keys(b.Maps)), ", ")
	}
	players := fmt.Sprintf("Red is %s with %s, and blue is %s with %s.", b.Players.Red, b.Forces.Red, b.Players.Blue, b.Forces.Blue)
	if b.Swap {
		players = fmt.Sprintf("Red has %s and blue has %s. The players, %s and %s, take each seat in turn.", b.Forces.Red, b.Forces.Blue, b.Players.Red, b.Players.Blue)
	}
	lines := slices.Concat(
		[]string{fmt.Sprintf("%s under %s, on %s, with seed %d.", b.title, b.Rules, where, b.Seed), players},
		b.terms.Lines(),
		[]string{"", fmt.Sprintf("Games: %d. Red won %d, blue won %d, and %d ended level.", b.Games, b.Red, b.Blue, b.Draws), ""},
	)
	row := func(label string, s share) { lines = append(lines, fmt.Sprintf("%-34s%v", label, s)) }
	row("Red's share of decided games", b.RedShare)
	row("Decided games won by going first", b.FirstShare)
	row("Draws", b.DrawShare)
	if b.Players.Red != b.Players.Blue {
		row(fmt.Sprintf("Points to %s (a draw is half)", b.Players.Red), b.RedPlayerPoints)
	}
	lines = append(lines, "The brackets are 95% confidence intervals.")
	if b.Rescues != nil {
		lines = append(lines, "", "Prisoners rescued:")
		for i, count := range b.Rescues.ByTurn {
			if count > 0 {
				lines = append(lines, fmt.Sprintf("  home in turn %d  %6d", i+1, count))
			}
		}
		lines = append(lines, fmt.Sprintf("  held at the end %6d", b.Rescues.Held))
	}
	return strings.Join(lines, "\n")
}
