package services_test

import (
	"errors"
	"testing"

	"umpire/app"
	"umpire/app/apptest"
)

var (
	ann, bob = apptest.Member("Annabel"), apptest.Member("Bob")
	// cat plays in nothing, and olga organises.
	cat, olga = apptest.Member("Cat"), apptest.Manager(apptest.Member("Olga"))
)

func errOf[T any](_ T, err error) error { return err }

func equal[T comparable](t *testing.T, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("%s: got %v, want %v", what, got, want)
	}
}

func refused(t *testing.T, err error, want app.Code) {
	t.Helper()
	if refusal, ok := errors.AsType[*app.Error](err); !ok || refusal.Code != want {
		t.Errorf("got %v, want a refusal that is %s", err, want)
	}
}

// useCases are requests by name, with all but who asks filled in.
type useCases map[string]func(app.Request) error

// refuse checks that each use-case refuses each actor for who they are, and stores nothing.
func (all useCases) refuse(t *testing.T, h *apptest.Harness, actors ...app.Actor) {
	t.Helper()
	before := h.Contents()
	for name, try := range all {
		for _, who := range actors {
			err := try(h.From(who))
			refusal, ok := errors.AsType[*app.Error](err)
			// To someone on another server, a thing may as well be gone.
			if !ok || refusal.Code != app.Forbidden && (who.Server == apptest.Home || refusal.Code != app.NotFound && refusal.Code != app.Stale) {
				t.Errorf("%s by %s of %s gave %v", name, who.Name, who.Server, err)
			}
			if after := h.Contents(); after != before {
				before = after
				t.Errorf("%s by %s of %s changed the store", name, who.Name, who.Server)
			}
		}
	}
}
