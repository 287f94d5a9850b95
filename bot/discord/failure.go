package discord

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"net/url"
	"strings"
	"time"

	"umpire/app/delivery"
	"umpire/internal/text"
)

type errorCode int

const (
	codeUnknownHook    errorCode = 10015
	codeExplicit       errorCode = 20009
	codeTooLarge       errorCode = 40005
	codeAcknowledged   errorCode = 40060
	codeNoAccess       errorCode = 50001
	codeNoPermission   errorCode = 50013
	codeExpiredHook    errorCode = 50027
	codeArchived       errorCode = 50083
	codeLocked         errorCode = 160005
	codeUploadsLimited errorCode = 400001
)

var knownFaults = map[errorCode]delivery.Fault{
	10003:  {Kind: delivery.ChannelGone, Why: "The channel or thread has been deleted."},
	10004:  {Kind: delivery.ChannelGone, Why: "Umpire is no longer in that server."},
	10008:  {Kind: delivery.MessageGone, Why: "The message has been deleted."},
	30003:  {Kind: delivery.Rejected, Why: "The channel has as many pins as Discord allows."},
	50007:  {Kind: delivery.Forbidden, Why: "That person does not accept direct messages from Umpire."},
	50008:  {Kind: delivery.Forbidden, Why: "That kind of channel takes no messages. Games and leagues need a text channel."},
	50024:  {Kind: delivery.Forbidden, Why: "That kind of channel has no threads. Games and leagues need a text channel."},
	50278:  {Kind: delivery.Forbidden, Why: "That person no longer shares a server with Umpire."},
	160006: {Kind: delivery.Forbidden, Why: "The server has as many active threads as Discord allows. A moderator can close some."},
	200000: {Kind: delivery.Rejected, Why: "The server's AutoMod blocked the message."},

	codeExplicit:       {Kind: delivery.Rejected, Why: "Discord's content filter blocked it."},
	codeTooLarge:       {Kind: delivery.Rejected, Why: "The files are larger than Discord allows."},
	codeUploadsLimited: {Kind: delivery.Rejected, Why: "Discord has limited uploads in this server."},
	codeNoAccess:       {Kind: delivery.Forbidden, Why: "Umpire cannot see the channel. It needs the View Channel permission there."},
	codeArchived:       {Kind: delivery.Passing, Why: "The thread is archived."},
	codeLocked:         {Kind: delivery.Forbidden, Why: "The thread is locked. A moderator can unlock it."},
}

// failure is a fault, with the details that only this package acts on.
type failure struct {
	delivery.Fault
	status   int
	code     errorCode
	badToken bool
}

// fault gives the error that callers see, which is nil for no failure.
func (f *failure) fault() error {
	if f == nil {
		return nil
	}
	return &f.Fault
}

// deadHook reports whether an interaction's token must not be used again.
func (f *failure) deadHook() bool { return f.code == codeUnknownHook || f.code == codeExpiredHook }

func rateLimited(wait time.Duration) *failure {
	return &failure{Fault: delivery.Fault{Kind: delivery.Passing, Why: "Discord asked Umpire to slow down.", RetryAfter: wait}}
}

func (r *rest) unreachable(c call, err error) *failure {
	return &failure{Fault: delivery.Fault{Kind: delivery.Passing, Why: "Discord could not be reached: " + redact(err, r.token, c.token)}}
}

// explain reads an answer that is neither a success nor a rate limit.
func (r *rest) explain(c call, status int, body []byte) *failure {
	var refusal struct{ Code errorCode }
	_ = json.Unmarshal(body, &refusal) // A proxy's answer is not JSON, and has no code.
	f, err := &failure{status: status, code: refusal.Code}, fmt.Errorf("HTTP %d, %s", status, bytes.TrimSpace(body))
	if status == http.StatusRequestEntityTooLarge {
		f.code = codeTooLarge
	}
	known, found := knownFaults[f.code]
	switch {
	case found:
		f.Fault = known
	case status == http.StatusUnauthorized && c.token == "":
		// The post keeps its place until the bot is restarted with a good token.
		f.Fault, f.badToken = delivery.Fault{Kind: delivery.Passing, Why: ErrBadToken.Error(), RetryAfter: time.Hour}, true
	case f.code == codeNoPermission:
		f.Fault = delivery.Fault{Kind: delivery.Forbidden, Why: "Umpire lacks a permission there. It needs " + cmp.Or(c.needs, "View Channel") + "."}
	case f.code == 0 || status >= http.StatusInternalServerError:
		// With no code, the answer is from a proxy on the way, and says nothing of this message.
		f.Fault = delivery.Fault{Kind: delivery.Passing, Why: fmt.Sprintf("Discord is having trouble (HTTP %d).", status)}
	case status == http.StatusForbidden:
		f.Fault = delivery.Fault{Kind: delivery.Forbidden, Why: "Discord forbade it: " + redact(err, r.token, c.token)}
	default:
		f.Fault = delivery.Fault{Kind: delivery.Rejected, Why: "Discord refused it: " + redact(err, r.token, c.token)}
	}
	return f
}

// redact gives an error's text without the address that it was for, or any of the secrets.
func redact(err error, secrets ...string) string {
	if addressed, ok := errors.AsType[*url.Error](err); ok {
		err = addressed.Err
	}
	words := err.Error()
	for _, secret := range secrets {
		if secret != "" {
			words = strings.ReplaceAll(words, secret, "[token]")
		}
	}
	return text.Clip(words, 500)
}
