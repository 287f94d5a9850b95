package discord

import (
	"bytes"
	"context"
	"encoding/json"
	"io"
	"mime"
	"net/http"
	"path"
	"time"

	"github.com/bwmarrin/discordgo"

	"umpire/app"
	"umpire/app/delivery"
	"umpire/bot/chat"
)

// longestHold is the longest rate-limit wait that a call sits out. Past it, the caller is told to come back.
const longestHold = 5 * time.Second

// userAgent has the form that Discord asks for.
const userAgent = "DiscordBot (https://github.com/bwmarrin/discordgo, v" + discordgo.VERSION + ")"

// call is one request to the API.
type call struct {
	method, path string
	body         any
	files        []chat.File
	// answer, if set, is what the response is decoded into.
	answer any

	// token is set where an interaction's token authorises the call, which exempts it from the global limit.
	token  string
	server app.ServerID
	urgent bool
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

type rest struct {
	client   *http.Client
	token    string
	pacer    *pacer
	limits   *limits
	failures failureRun
	// retry is doWithRetries's first wait.
	retry time.Duration
}

func newREST(options Options) *rest {
	client := &http.Client{
		Transport:     options.Network.Transport,
		Timeout:       options.Timing.Request,
		CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse },
	}
	return &rest{client: client, token: options.Token, pacer: newPacer(options.Timing.Requests), limits: newLimits(options.Now), retry: options.Timing.Retry}
}

// do tries a call once.
func (r *rest) do(ctx context.Context, c call) (outcome *failure) {
	defer func() { r.failures.note(outcome) }()
	request, err := r.request(ctx, c)
	if err != nil {
		return &failure{Fault: delivery.Fault{Kind: delivery.Rejected, Why: redact(err, c.token)}}
	}
	if failed := r.awaitTurn(ctx, c); failed != nil {
		return failed
	}
	response, err := r.client.Do(request)
	if err != nil {
		return r.unreachable(c, err)
	}
	defer response.Body.Close()
	body, err := io.ReadAll(response.Body)
	wait := r.limits.obey(c, response, body)
	switch {
	case response.StatusCode == http.StatusTooManyRequests:
		return rateLimited(wait)
	case response.StatusCode >= http.StatusMultipleChoices:
		return r.explain(c, response.StatusCode, body)
	case err == nil && c.answer != nil:
		err = json.Unmarshal(body, c.answer)
	}
	if err != nil {
		return r.unreachable(c, err)
	}
	return nil
}

// request is made here because discordgo hides the headers of a 429, and only those time a ban.
func (r *rest) request(ctx context.Context, c call) (*http.Request, error) {
	contentType, body, err := c.encode()
	if err != nil {
		return nil, err
	}
	request, err := http.NewRequestWithContext(ctx, c.method, discordgo.EndpointAPI+c.path, bytes.NewReader(body))
	if err != nil {
		return nil, err
	}
	request.Header.Set("Authorization", "Bot "+r.token)
	request.Header.Set("User-Agent", userAgent)
	if body != nil {
		request.Header.Set("Content-Type", contentType)
	}
	return request, nil
}

func (r *rest) awaitTurn(ctx context.Context, c call) *failure {
	wait := max(r.limits.heldFor(c), r.limits.bannedFor())
	if wait > longestHold {
		return rateLimited(wait)
	}
	err := sleep(ctx, wait)
	if err == nil && c.token == "" {
		err = r.pacer.wait(ctx, turn{c.server, c.urgent})
	}
	if err != nil {
		return r.unreachable(c, err)
	}
	// A ban may have begun while the call waited.
	if ban := r.limits.bannedFor(); ban > 0 {
		return rateLimited(ban)
	}
	return nil
}

// awaitLull waits until a call would be neither held up nor hold another up.
func (r *rest) awaitLull(ctx context.Context, c call) *failure {
	wait := max(r.limits.heldFor(c), r.limits.bannedFor())
	if wait > longestHold {
		return rateLimited(wait)
	}
	if sleep(ctx, wait) != nil || r.pacer.awaitLull(ctx) != nil {
		return rateLimited(0)
	}
	return nil
}

// doWithRetries repeats a call that is safe to repeat, up to a number of tries, while its failure may pass within patience.
func (r *rest) doWithRetries(ctx context.Context, c call, tries int, patience time.Duration) *failure {
	for try, wait := 1, r.retry; ; try, wait = try+1, 2*wait {
		failed := r.do(ctx, c)
		if failed != nil && failed.code == codeAcknowledged && try > 1 {
			return nil // An earlier try arrived, and only its answer was lost.
		}
		if failed == nil || failed.Kind != delivery.Passing || failed.badToken || failed.code == codeArchived ||
			try == tries || failed.RetryAfter > patience || sleep(ctx, max(wait, failed.RetryAfter)) != nil {
			return failed
		}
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
