package season

import (
	"fmt"
	"math"
	"slices"
	"time"

	"umpire/engine/game"
)

// The constants of Mark Glickman's Glicko-2 system.
const (
	startingRating     = 1500
	startingDeviation  = 350
	startingVolatility = 0.06
	glickoScale        = 173.7178
	tau                = 0.5
	convergence        = 1e-6
)

// ratingPeriod is the idle time over which a deviation grows by one step of volatility.
const ratingPeriod = 7 * 24 * time.Hour

// provisionalGames is how many rated games it takes to lose the question mark.
const provisionalGames = 5

// Rating is a Glicko-2 rating. The zero value is a player who has no rated game.
type Rating struct {
	Value      float64 `json:"value"`
	Deviation  float64 `json:"deviation"`
	Volatility float64 `json:"volatility"`
	Games      int     `json:"games"`
	latest     time.Time
}

// Provisional reports whether there are too few games to trust the rating.
func (r Rating) Provisional() bool { return r.Games < provisionalGames }

// Rounded is the figure that people see and ladders rank by.
func (r Rating) Rounded() int { return int(math.Round(r.orStarting().Value)) }

// String marks a provisional rating with a question mark.
func (r Rating) String() string {
	if r.Provisional() {
		return fmt.Sprint(r.Rounded(), "?")
	}
	return fmt.Sprint(r.Rounded())
}

func (r Rating) orStarting() Rating {
	if r == (Rating{}) {
		return Rating{Value: startingRating, Deviation: startingDeviation, Volatility: startingVolatility}
	}
	return r
}

// RatedGame is a result between two people.
type RatedGame[Who comparable] struct {
	Time    time.Time         `json:"time"`
	Players game.PerSide[Who] `json:"players"`
	Winner  game.Winner       `json:"winner"`
}

// Has reports whether someone played in it.
func (g RatedGame[Who]) Has(who Who) bool { return g.Players.Red == who || g.Players.Blue == who }

func (g RatedGame[Who]) same(other RatedGame[Who]) bool {
	return g.Time.Equal(other.Time) && g.Players == other.Players && g.Winner == other.Winner
}

// Rate gives everyone's rating after the games, taken one at a time from the earliest.
func Rate[Who comparable](games []RatedGame[Who]) map[Who]Rating {
	return rate(games, func(RatedGame[Who], map[Who]Rating) {})
}

// DatedRating is a rating as a game left it.
type DatedRating struct {
	Time time.Time
	Rating
}

// RatingHistory gives someone's rating after each of their games. Those in unseen move it, but are not listed.
func RatingHistory[Who comparable](games []RatedGame[Who], who Who, unseen []RatedGame[Who]) (history []DatedRating) {
	rate(games, func(g RatedGame[Who], ratings map[Who]Rating) {
		if g.Has(who) && !slices.ContainsFunc(unseen, g.same) {
			history = append(history, DatedRating{g.Time, ratings[who]})
		}
	})
	return history
}

func rate[Who comparable](games []RatedGame[Who], after func(RatedGame[Who], map[Who]Rating)) map[Who]Rating {
	games = slices.Clone(games)
	slices.SortStableFunc(games, func(a, b RatedGame[Who]) int { return a.Time.Compare(b.Time) })
	ratings := map[Who]Rating{}
	for _, g := range games {
		red, blue := ratings[g.Players.Red].at(g.Time), ratings[g.Players.Blue].at(g.Time)
		score := map[game.Winner]float64{game.RedWins: 1, game.Draw: 0.5}[g.Winner]
		ratings[g.Players.Red] = red.after([]encounter{{blue, score}})
		ratings[g.Players.Blue] = blue.after([]encounter{{red, 1 - score}})
		after(g, ratings)
	}
	return ratings
}

// at widens the deviation for the whole periods since the latest game.
func (r Rating) at(now time.Time) Rating {
	r = r.orStarting()
	if r.Games > 0 {
		idle := float64(now.Sub(r.latest) / ratingPeriod)
		r.Deviation = min(math.Hypot(r.Deviation, math.Sqrt(idle)*r.Volatility*glickoScale), startingDeviation)
	}
	r.latest = now
	return r
}

type encounter struct {
	opponent Rating
	score    float64
}

// after applies one rating period's games. The Greek names are the paper's.
func (r Rating) after(games []encounter) Rating {
	var information, surprise float64
	for _, e := range games {
		theirPhi := e.opponent.Deviation / glickoScale
		g := 1 / math.Sqrt(1+3*theirPhi*theirPhi/(math.Pi*math.Pi))
		expected := 1 / (1 + math.Exp(-g*(r.Value-e.opponent.Value)/glickoScale))
		information += g * g * expected * (1 - expected)
		surprise += g * (e.score - expected)
	}
	phi := r.Deviation / glickoScale
	r.Volatility = nextVolatility(r.Volatility, phi, 1/information, surprise/information)
	phi = 1 / math.Sqrt(1/(phi*phi+r.Volatility*r.Volatility)+information)
	r.Value += phi * phi * surprise * glickoScale
	r.Deviation = phi * glickoScale
	r.Games += len(games)
	return r
}

// nextVolatility finds the root of the paper's f by the Illinois method.
func nextVolatility(sigma, phi, variance, delta float64) float64 {
	start, spread := math.Log(sigma*sigma), phi*phi+variance
	f := func(x float64) float64 {
		ex := math.Exp(x)
		return ex*(delta*delta-spread-ex)/(2*(spread+ex)*(spread+ex)) - (x-start)/(tau*tau)
	}
	a, b := start, start-tau
	if delta*delta > spread {
		b = math.Log(delta*delta - spread)
	} else {
		for f(b) < 0 {
			b -= tau
		}
	}
	for fa, fb := f(a), f(b); math.Abs(b-a) > convergence; {
		c := a + (a-b)*fa/(fb-fa)
		fc := f(c)
		if fc*fb <= 0 {
			a, fa = b, fb
		} else {
			fa /= 2
		}
		b, fb = c, fc
	}
	return math.Exp(a / 2)
}
