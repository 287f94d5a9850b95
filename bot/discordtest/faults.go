package discordtest

import (
	"context"
	"math"
	"net/http"
	"strconv"
	"time"
)

// Fault is a way for a request to go wrong.
type Fault int

// The faults.
const (
	noFault Fault = iota
	// RateLimited and GloballyLimited answer 429, with InjectedWait.
	RateLimited
	GloballyLimited
	BadGateway
	Unavailable
	// LostReply does what was asked and then drops the connection.
	LostReply
	// Silence never answers.
	Silence
	AutoModBlock
)

// InjectedWait is the retry_after of an injected 429.
const InjectedWait = 50 * time.Millisecond

var injected = map[Fault]*apiError{
	BadGateway:   {status: http.StatusBadGateway, message: "Bad Gateway"},
	Unavailable:  {status: http.StatusServiceUnavailable, message: "Service Unavailable"},
	AutoModBlock: errAutoMod,
}

// Inject spoils the next calls to a route, one fault each.
func (d *Discord) Inject(route Route, faults ...Fault) {
	d.mu.Lock()
	defer d.mu.Unlock()
	d.faults[route] = append(d.faults[route], faults...)
}

// FailEveryCall answers 503 on every route, while the gateway stays up, until mend is called.
func (d *Discord) FailEveryCall() (mend func()) {
	set := func(fault Fault) {
		d.mu.Lock()
		defer d.mu.Unlock()
		d.outage = fault
	}
	set(Unavailable)
	return func() { set(noFault) }
}

func (d *Discord) nextFault(route Route) Fault {
	d.mu.Lock()
	defer d.mu.Unlock()
	d.requests[route]++
	d.changed.raise()
	if len(d.faults[route]) == 0 {
		return d.outage
	}
	fault := d.faults[route][0]
	d.faults[route] = d.faults[route][1:]
	return fault
}

// AwaitRequests waits until a route has been called n times.
func (d *Discord) AwaitRequests(ctx context.Context, route Route, n int) error {
	return d.await(ctx, &d.changed, string(route), func() bool { return d.requests[route] >= n })
}

// RevokeToken makes the bot's token worthless, as resetting it does.
func (d *Discord) RevokeToken() {
	d.mu.Lock()
	defer d.mu.Unlock()
	d.revoked = true
}

// Ban answers every route with a 429 for a while, as Cloudflare does. Only its
// Retry-After says how long: the body is plain text, or JSON with no retry_after.
func (d *Discord) Ban(length time.Duration, inJSON bool) {
	d.mu.Lock()
	defer d.mu.Unlock()
	d.bannedUntil, d.banInJSON = d.now().Add(length), inJSON
}

func (d *Discord) refuseBanned(w http.ResponseWriter) bool {
	d.mu.Lock()
	defer d.mu.Unlock()
	left := d.bannedUntil.Sub(d.now())
	if left <= 0 {
		return false
	}
	body := "error code: 1015"
	if d.banInJSON {
		body = `{"code": 0, "message": "You are being blocked from accessing our API temporarily."}`
	}
	w.Header().Set("Retry-After", strconv.Itoa(int(math.Ceil(left.Seconds()))))
	http.Error(w, body, http.StatusTooManyRequests)
	return true
}

// window counts uses of something in a fixed span of time.
type window struct {
	ends time.Time
	used int
}

// spend counts one use. It gives the uses left, which is negative past the limit, and when they return.
func (d *Discord) spend(key string, limit int, per time.Duration) (left int, reset time.Duration) {
	now, w := d.now(), d.windows[key]
	if w == nil || !now.Before(w.ends) {
		w = &window{ends: now.Add(per)}
		d.windows[key] = w
	}
	w.used++
	return limit - w.used, w.ends.Sub(now)
}

// throttle sets the rate-limit headers, and gives the wait if the call is over a limit.
func (d *Discord) throttle(header http.Header, c *call, fault Fault) (wait time.Duration, global bool) {
	switch {
	case fault == RateLimited || fault == GloballyLimited:
		wait, global = InjectedWait, fault == GloballyLimited
	case d.config.RateLimits:
		wait, global = d.meter(header, c)
	}
	if wait > 0 {
		header.Set("Retry-After", strconv.Itoa(int(wait.Seconds())+1))
		header.Set("X-RateLimit-Scope", map[bool]string{true: "global", false: "user"}[global])
	}
	return wait, global
}

func (d *Discord) meter(header http.Header, c *call) (wait time.Duration, global bool) {
	const burst = 5
	if !c.usesToken() {
		if left, reset := d.spend("global", 50, time.Second); left < 0 {
			d.violate("more than 50 requests in a second")
			return reset, true
		}
	}
	major, per := c.PathValue("channel_id"), 5*time.Second
	if token := c.PathValue("webhook_token"); token != "" {
		major, per = token, 2*time.Second
	}
	if major == "" {
		return 0, false
	}
	left, reset := d.spend(string(c.route)+major, burst, per)
	header.Set("X-RateLimit-Bucket", string(c.route))
	header.Set("X-RateLimit-Limit", strconv.Itoa(burst))
	header.Set("X-RateLimit-Remaining", strconv.Itoa(max(left, 0)))
	header.Set("X-RateLimit-Reset-After", strconv.FormatFloat((reset+time.Millisecond).Seconds(), 'f', 3, 64))
	if left < 0 {
		return reset, false
	}
	return 0, false
}
