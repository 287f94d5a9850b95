package discord

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"mime"
	"net/http"
	"path"
	"time"

	"github.com/bwmarrin/discordgo"
	lru "github.com/hashicorp/golang-lru/v2"

	"umpire/bot/internal/chat"
)

// longestHold is the longest rate-limit wait that a call sits out. Past it, the caller is told to come back.
const longestHold = 5 * time.Second

// call is one request to the API.
type call struct {
	method, path string
	body         any
	files        []chat.File
	// answer, if set, is what the response is decoded into.
	answer any

	// token is set where an interaction's token authorises the call, which exempts it from the global limit.
	token  string
	server chat.ServerID
	// needs names the permissions that the call takes, for when it is refused.
	needs string
}

// route is what Discord counts the call against.
func (c call) route() string {
	if c.method == http.MethodPost {
		return c.path
	}
	return c.method + path.Dir(c.path)
}

// everyRoute is the key of a hold under the global limit.
const everyRoute = "*"

type rest struct {
	session  *discordgo.Session
	token    string
	pacer    *pacer
	failures failureRun
	// holds says when each exhausted route may next be used.
	holds *lru.Cache[string, time.Time]
}

func newREST(options Options) *rest {
	return &rest{session: newSession(options), token: options.Token, pacer: newPacer(options.Tempo.Requests), holds: newCache[string, time.Time]()}
}

// newSession turns off all that discordgo would retry, remember or print by itself.
func newSession(options Options) *discordgo.Session {
	s, _ := discordgo.New("Bot " + options.Token) // It cannot fail.
	s.Client = &http.Client{
		Transport:     options.Network.Transport,
		Timeout:       options.Tempo.Request,
		CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse },
	}
	s.ShouldReconnectOnError, s.ShouldRetryOnRateLimit, s.MaxRestRetries = false, false, 0
	s.StateEnabled, s.LogLevel = false, discordgo.LogError-1
	return s
}

// do tries a call once.
func (r *rest) do(ctx context.Context, c call) (outcome *failure) {
	defer func() { r.failures.note(outcome) }()
	contentType, body, err := c.encode()
	if err != nil {
		return &failure{Fault: chat.Fault{Kind: chat.Rejected, Why: err.Error()}}
	}
	if failed := r.awaitTurn(ctx, c); failed != nil {
		return failed
	}
	// discordgo's own limiter never forgets a route and sleeps without a context, so each call has a new one.
	limiter := discordgo.NewRatelimiter()
	bucket := limiter.LockBucket(c.path)
	bucket.Remaining = 1
	answer, err := r.session.RequestWithLockedBucket(c.method, discordgo.EndpointAPI+c.path, contentType, body, bucket, 0, discordgo.WithContext(ctx))
	r.hold(c.route(), limiter.GetWaitTime(bucket, 1))
	if limited, ok := errors.AsType[*discordgo.RateLimitError](err); ok {
		r.hold(c.route(), limited.RetryAfter)
		var scope struct{ Global bool }
		if json.Unmarshal(answer, &scope) == nil && scope.Global {
			r.hold(everyRoute, limited.RetryAfter)
		}
		return rateLimited(limited.RetryAfter)
	}
	if err == nil && c.answer != nil {
		err = json.Unmarshal(answer, c.answer)
	}
	if err != nil {
		return r.explain(c, err)
	}
	return nil
}

func (r *rest) awaitTurn(ctx context.Context, c call) *failure {
	wait := r.heldFor(c.route())
	if c.token == "" {
		wait = max(wait, r.heldFor(everyRoute))
	}
	if wait > longestHold {
		return rateLimited(wait)
	}
	err := sleep(ctx, wait)
	if err == nil && c.token == "" {
		err = r.pacer.wait(ctx, c.server)
	}
	if err != nil {
		return r.explain(c, err)
	}
	return nil
}

func (r *rest) hold(route string, wait time.Duration) {
	if wait > r.heldFor(route) {
		r.holds.Add(route, time.Now().Add(wait))
	}
}

func (r *rest) heldFor(route string) time.Duration {
	until, _ := r.holds.Peek(route)
	return max(time.Until(until), 0)
}

// insist repeats a call that is safe to repeat, up to a number of tries, while its failure may pass.
func (r *rest) insist(ctx context.Context, c call, tries int, wait time.Duration) *failure {
	for try := 1; ; try++ {
		failed := r.do(ctx, c)
		if failed != nil && failed.code == codeAcknowledged && try > 1 {
			return nil // An earlier try arrived, and only its answer was lost.
		}
		if failed == nil || failed.Kind != chat.Passing || failed.badToken || try == tries ||
			sleep(ctx, max(wait, failed.RetryAfter)) != nil {
			return failed
		}
		wait *= 2
	}
}

func (c call) encode() (contentType string, body []byte, err error) {
	if c.body == nil {
		return "", nil, nil
	}
	if len(c.files) == 0 {
		body, err = json.Marshal(c.body)
		return "application/json", body, err
	}
	var files []*discordgo.File
	for _, f := range c.files {
		files = append(files, &discordgo.File{Name: f.Name, ContentType: mime.TypeByExtension(path.Ext(f.Name)), Reader: bytes.NewReader(f.Data)})
	}
	return discordgo.MultipartBodyWithJSON(c.body, files)
}
