package discord

import (
	"cmp"
	"encoding/json"
	"net/http"
	"strconv"
	"sync/atomic"
	"time"

	"umpire/internal/cache"
)

const (
	// everyRoute is the key of a hold under the global limit.
	everyRoute = "*"
	// usualBan is taken for a ban that gives no length.
	usualBan = time.Minute
)

// limits remembers how long Discord has asked to be left alone.
type limits struct {
	// holds says when each exhausted route may next be used.
	holds *cache.Cache[string, time.Time]
	// banEnds covers every call, even those that the global limit does not.
	banEnds atomic.Pointer[time.Time]
	now     func() time.Time
	// holdAll, if set, passes a global hold on to the other processes.
	holdAll func(time.Duration)
}

func newLimits(now func() time.Time) *limits {
	return &limits{holds: newCache[string, time.Time](), now: now}
}

// obey notes what an answer says of limits, and gives the wait if it is a 429.
func (l *limits) obey(c call, response *http.Response, body []byte) time.Duration {
	if response.Header.Get("X-RateLimit-Remaining") == "0" {
		l.hold(c.route(), seconds(response.Header.Get("X-RateLimit-Reset-After")))
	}
	if response.StatusCode != http.StatusTooManyRequests {
		return 0
	}
	var limit struct {
		Wait   json.Number `json:"retry_after"`
		Global bool
	}
	if json.Unmarshal(body, &limit) != nil || limit.Wait == "" {
		ban := cmp.Or(seconds(response.Header.Get("Retry-After")), usualBan)
		l.banEnds.Store(new(l.now().Add(ban)))
		return ban
	}
	wait := seconds(limit.Wait.String())
	l.hold(c.route(), wait)
	if limit.Global {
		l.hold(everyRoute, wait)
		if l.holdAll != nil {
			l.holdAll(min(wait, longestHold))
		}
	}
	return wait
}

// seconds gives 0 for what is not a number.
func seconds(text string) time.Duration {
	number, _ := strconv.ParseFloat(text, 64)
	return time.Duration(number * float64(time.Second))
}

func (l *limits) hold(route string, wait time.Duration) {
	if wait > l.left(route) {
		l.holds.Add(route, time.Now().Add(wait), 1)
	}
}

func (l *limits) left(route string) time.Duration {
	until, _ := l.holds.Get(route)
	return max(time.Until(until), 0)
}

func (l *limits) heldFor(c call) time.Duration {
	if c.token != "" {
		return l.left(c.route())
	}
	return max(l.left(c.route()), l.left(everyRoute))
}

func (l *limits) bannedFor() time.Duration {
	if ends := l.banEnds.Load(); ends != nil {
		return max(ends.Sub(l.now()), 0)
	}
	return 0
}

// barredFor is how long no post can be sent anywhere.
func (l *limits) barredFor() time.Duration { return max(l.bannedFor(), l.left(everyRoute)) }
