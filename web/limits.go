package web

import (
	"net/http"
	"net/netip"
	"strings"
	"sync"

	"golang.org/x/time/rate"

	"umpire/app"
	"umpire/internal/cache"
)

const (
	// maxConnections allows for 2,000 open boards, each awaiting news while it asks something else.
	maxConnections = 8000
	maxHeader      = 16 << 10
	maxBody        = 256 << 10
	// maxInHand is how many of one person's requests are answered at once, counting those that await news.
	maxInHand = 12
	// remembered is how many callers' rates are tracked.
	remembered = 10000
)

// pace is a rate a second, and the burst allowed above it.
type pace struct {
	each  rate.Limit
	burst int
}

var (
	// personPace allows for a drag, which asks up to 30 times a second.
	personPace   = pace{50, 200}
	strangerPace = pace{2, 60}
	// newcomerPace is for all guests together, since each is stored.
	newcomerPace = pace{1.0 / 10, 100}
)

var errTooFast = app.Limit.Errorf("That is more requests than Umpire takes at once. Wait a moment; nothing was changed.")

type caller struct {
	*rate.Limiter
	inHand chan struct{}
}

type limits struct {
	mu      sync.Mutex
	callers *cache.Cache[string, caller]
}

func newLimits() *limits { return &limits{callers: cache.New[string, caller](remembered, 0)} }

func (l *limits) of(name string, p pace) caller {
	l.mu.Lock()
	defer l.mu.Unlock()
	c, known := l.callers.Get(name)
	if !known {
		c = caller{rate.NewLimiter(p.each, p.burst), make(chan struct{}, maxInHand)}
		l.callers.Add(name, c, 1)
	}
	return c
}

// enter admits a request, which must then leave.
func (c caller) enter() bool {
	if !c.Allow() {
		return false
	}
	select {
	case c.inHand <- struct{}{}:
		return true
	default:
		return false
	}
}

func (c caller) leave() { <-c.inHand }

// stranger names whoever is not signed in. Behind TLS a nearby peer is the proxy, and the last address that it forwards is the caller's.
func (b *Board) stranger(r *http.Request) caller {
	peer, _ := netip.ParseAddrPort(r.RemoteAddr)
	address := peer.Addr()
	if b.options.Public.Scheme == "https" && (address.IsLoopback() || address.IsPrivate()) {
		chain := strings.Join(r.Header.Values("X-Forwarded-For"), ",")
		if forwarded, err := netip.ParseAddr(strings.TrimSpace(chain[strings.LastIndex(chain, ",")+1:])); err == nil {
			address = forwarded
		}
	}
	return b.limits.of("at "+address.String(), strangerPace)
}
