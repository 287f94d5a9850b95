package discord

import (
	"cmp"
	"context"
	"errors"
	"net/http"
	"time"

	"github.com/bwmarrin/discordgo"
	"github.com/gorilla/websocket"
	"golang.org/x/time/rate"
)

// spareIdentifies are never used. Discord resets the token of a bot that spends all 1,000 in a day.
const spareIdentifies = 50

// A session is resumed at once, up to resumeBurst times in quick succession. It is given up after resumeTries fail in a row.
const (
	resumeBurst = 10
	resumeTries = 4
)

type shard struct{ id, count int }

// fatalCloses are the gateway's reasons that no reconnection will mend.
var fatalCloses = map[int]error{
	4004: ErrBadToken,
	4010: errors.New("the gateway refused the shard numbers: take shards out of the config, and Umpire will use Discord's figure"),
	4011: errors.New("the bot is in too many servers for its shards: raise shards in the config or take it out, and restart"),
	4012: errors.New("the gateway no longer speaks this version of Discord's API: upgrade Umpire"),
	4013: errors.New("the gateway refused Umpire's intents as invalid: upgrade Umpire"),
	4014: errors.New("the gateway refused Umpire's intents as privileged: upgrade Umpire"),
}

func gatewayInfo(into *discordgo.GatewayBotResponse) call {
	return call{method: http.MethodGet, path: "gateway/bot", answer: into}
}

// keepShard keeps one session after another. Only a new one costs an Identify, so only that backs off.
func (r *run) keepShard(ctx context.Context, s shard) error {
	var wait time.Duration
	for {
		address, err := r.awaitIdentify(ctx, s)
		if err != nil {
			return err
		}
		began := time.Now()
		latest := &session{shard: s, address: address}
		err = r.keepSession(ctx, latest)
		// A refusal is believed only in answer to an Identify, so that a stray one does not end the process.
		if fatal := fatalCloses[closeCode(err)]; fatal != nil && latest.id == "" {
			return fatal
		}
		if ctx.Err() != nil {
			return ctx.Err()
		}
		wait = r.options.Timing.reconnectWait(wait, time.Since(began))
		r.log.Warn("the gateway session ended", "shard", s.id, "why", redact(err, r.options.Token), "retry_in", wait)
		if err := sleep(ctx, wait); err != nil {
			return err
		}
	}
}

// keepSession resumes a session for as long as Discord will have it, and says why it ended.
func (r *run) keepSession(ctx context.Context, s *session) error {
	resumes := rate.NewLimiter(rate.Every(r.options.Timing.IdentifyGap), resumeBurst)
	for failures := 0; ; failures++ {
		opened, err := r.attend(ctx, s)
		if opened {
			failures = 0
		}
		if s.id == "" || failures == resumeTries || !resumable(err) || ctx.Err() != nil {
			return err
		}
		r.log.Info("resuming the gateway session", "shard", s.shard.id, "why", redact(err, r.options.Token))
		if err := cmp.Or(sleep(ctx, time.Duration(failures)*r.options.Timing.FirstReconnect), resumes.Wait(ctx)); err != nil {
			return err
		}
	}
}

func resumable(err error) bool {
	const badSequence, timedOut = 4007, 4009
	code := closeCode(err)
	return !errors.Is(err, errInvalidSession) && fatalCloses[code] == nil && code != badSequence && code != timedOut
}

func closeCode(err error) int {
	if closed, ok := errors.AsType[*websocket.CloseError](err); ok {
		return closed.Code
	}
	return 0
}

// awaitIdentify goes by Discord's own count, which also holds across restarts of the process.
func (r *run) awaitIdentify(ctx context.Context, s shard) (address string, err error) {
	for {
		var info discordgo.GatewayBotResponse
		if err := r.persist(ctx, "reaching Discord", gatewayInfo(&info)); err != nil {
			return "", err
		}
		limit := info.SessionStartLimit
		if limit.Remaining >= spareIdentifies+s.count {
			return info.URL, r.identifies.Wait(ctx)
		}
		wait := max(time.Duration(limit.ResetAfter)*time.Millisecond, r.options.Timing.FirstReconnect)
		r.log.Error("nearly all of today's gateway logins are spent, so Umpire waits; is it being restarted in a loop?",
			"shard", s.id, "remaining", limit.Remaining, "retry_in", wait)
		if err := sleep(ctx, wait); err != nil {
			return "", err
		}
	}
}
