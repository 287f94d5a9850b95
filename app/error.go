package app

import (
	"errors"
	"fmt"
	"strings"
	"time"
	"unicode/utf8"

	"umpire/engine/game"
	"umpire/internal/names"
)

var (
	// ErrConflict says that something changed after it was read. It stands in for a lock: read again, and try again.
	ErrConflict = errors.New("the game changed meanwhile")
	// ErrRepeated says that a request has been acted on before.
	ErrRepeated = errors.New("the request was acted on before")
)

// Code is the kind of a refusal.
type Code string

// The kinds of refusal.
const (
	NotFound  Code = "not-found"
	Forbidden Code = "forbidden"
	Stale     Code = "stale"
	Limit     Code = "limit"
	Invalid   Code = "invalid"
)

// Error turns a request down for a reason that is no rule of the game. The engine's are *game.Refusal.
type Error struct {
	Code   Code
	Reason string
	// Remedy is what would help, which each front end words in its own terms. Subject is what it applies to.
	Remedy  Remedy
	Subject string
	// Rule is the entry of the rules reference that explains it, if one does.
	Rule game.Slug
	// Due is the deadline to wait for.
	Due time.Time
}

func (e *Error) Error() string { return e.Reason }

// Errorf makes a refusal of this kind.
func (c Code) Errorf(format string, args ...any) *Error {
	return &Error{Code: c, Reason: fmt.Sprintf(format, args...)}
}

// With names the remedy, and what it applies to if that matters.
func (e *Error) With(remedy Remedy, subject ...string) *Error {
	e.Remedy, e.Subject = remedy, strings.Join(subject, " ")
	return e
}

// IsRefusal tells an error that is fit to show from a failure of Umpire's own.
func IsRefusal(err error) bool {
	_, byRule := errors.AsType[*game.Refusal](err)
	_, byUs := errors.AsType[*Error](err)
	return byRule || byUs
}

// AsRefusal marks an error that the engine worded for players, such as a file's problems, as fit to show.
func AsRefusal(err error) error {
	if err == nil {
		return nil
	}
	if refusal, ok := errors.AsType[*game.Refusal](err); ok {
		return &game.Refusal{Rule: refusal.Rule, Why: err.Error()}
	}
	return Invalid.Errorf("%v", err)
}

const longestReason = 300

// Reason tidies what someone typed to explain a change.
func Reason(typed string) (string, error) {
	reason := names.Clean(typed)
	if length := utf8.RuneCountInString(reason); length > longestReason {
		return "", Limit.Errorf("That reason has %d characters, and the limit is %d.", length, longestReason)
	}
	return reason, nil
}
