package web

import (
	"encoding/json"
	"errors"
	"net/http"
	"strconv"
	"strings"

	"umpire/app"
	"umpire/app/games"
	"umpire/app/sessions"
	"umpire/engine/game"
	"umpire/internal/panics"
	"umpire/store"
	"umpire/web/internal/wire"
)

// The page's own kinds of problem.
const (
	signedOut app.Code = "signed-out"
	tooFast   app.Code = "too-fast"
	broken    app.Code = "broken"
)

var statuses = map[app.Code]int{
	app.NotFound: http.StatusNotFound, app.Forbidden: http.StatusForbidden, app.Stale: http.StatusConflict,
	app.Limit: http.StatusUnprocessableEntity, app.Invalid: http.StatusUnprocessableEntity,
	signedOut: http.StatusUnauthorized, tooFast: http.StatusTooManyRequests, broken: http.StatusInternalServerError,
}

var errStale = app.Stale.Errorf("The game has moved on, so nothing was done. The board has caught up.")

// none is the body of a request or an answer that needs none.
type none struct{}

// call is a request from someone who is signed in.
type call struct {
	*http.Request
	sessions.Session
}

func token(r *http.Request) sessions.Token {
	return sessions.Token(strings.TrimPrefix(r.Header.Get("Authorization"), "Bearer "))
}

// number is the one in the path, or else one that nothing has.
func (c call) number() int {
	number, _ := strconv.Atoi(c.PathValue("number"))
	return max(number, 0)
}

func (b *Board) request(c call, key sessions.RetryKey) (app.Request, error) {
	req, err := b.app.Sessions.Request(c.Session, key)
	if b.options.Repeatable {
		req.Nonce = ""
	}
	return req, err
}

func anyone[In, Out any](b *Board, answer func(*http.Request, In) (Out, error)) http.Handler {
	return handle(b, func(r *http.Request) (out Out, err error) {
		if !b.stranger(r).Allow() {
			return out, errTooFast
		}
		in, err := read[In](r)
		if err != nil {
			return out, err
		}
		return answer(r, in)
	})
}

func signedIn[In, Out any](b *Board, answer func(call, In) (Out, error)) http.Handler {
	return handle(b, func(r *http.Request) (out Out, err error) {
		session, err := b.app.Sessions.Check(token(r))
		if err != nil {
			return out, err
		}
		person := b.limits.of(string(session.Key()), personPace)
		if !person.enter() {
			return out, errTooFast
		}
		defer person.leave()
		in, err := read[In](r)
		if err != nil {
			return out, err
		}
		return answer(call{r, session}, in)
	})
}

// inGame answers about a game that has started.
func inGame[In, Out any](b *Board, answer func(call, games.Seen, In) (Out, error)) http.Handler {
	return signedIn(b, func(c call, in In) (out Out, err error) {
		g, err := b.app.Sessions.Open(c.Session, c.number())
		if err != nil {
			return out, err
		}
		if !g.Started() {
			return out, app.NotFound.Errorf("That game has not started.")
		}
		return answer(c, g, in)
	})
}

func read[In any](r *http.Request) (in In, err error) {
	if r.Method != http.MethodPost {
		return in, nil
	}
	decoder := json.NewDecoder(r.Body)
	decoder.DisallowUnknownFields()
	err = decoder.Decode(&in)
	if _, long := errors.AsType[*http.MaxBytesError](err); long {
		return in, app.Limit.Errorf("A request may have up to %d kB.", maxBody>>10)
	} else if err != nil {
		return in, app.Invalid.Errorf("Umpire cannot read that request. If it has just been upgraded, reload the page.")
	}
	return in, nil
}

func handle[Out any](b *Board, answer func(*http.Request) (Out, error)) http.Handler {
	return http.MaxBytesHandler(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Content-Type", "application/json")
		out, err := panics.Catch(func() (Out, error) { return answer(r) })
		if err == nil {
			// Only the caller's leaving can stop a write.
			_ = json.NewEncoder(w).Encode(out)
			return
		}
		problem := explain(err)
		if problem.Code == broken {
			b.app.Log.Error("cannot answer the web board", "route", r.Pattern, "error", err)
		}
		w.WriteHeader(statuses[problem.Code])
		_ = json.NewEncoder(w).Encode(problem)
	}), maxBody)
}

func explain(err error) wire.Problem {
	refusal, byRule := errors.AsType[*game.Refusal](err)
	ours, byUs := errors.AsType[*app.Error](err)
	switch {
	case errors.Is(err, sessions.ErrSignedOut):
		return wire.Problem{Code: signedOut, Why: err.Error()}
	case errors.Is(err, errTooFast):
		return wire.Problem{Code: tooFast, Why: err.Error()}
	case errors.Is(err, app.ErrConflict):
		return explain(errStale)
	case errors.Is(err, store.ErrFull):
		return wire.Problem{Code: broken, Why: "Umpire has no room to store that, so nothing was changed. Tell whoever runs it."}
	case errors.Is(err, store.ErrUnavailable):
		return wire.Problem{Code: broken, Why: "Umpire has lost touch with its database, so that may not have been done. Look again in a minute."}
	case byRule:
		return wire.Problem{Code: app.Invalid, Why: refusal.Error(), Rule: refusal.Rule}
	case byUs:
		return wire.Problem{Code: ours.Code, Why: ours.Reason, Rule: ours.Rule}
	}
	return wire.Problem{Code: broken, Why: "Something went wrong inside Umpire, and it has been logged."}
}
