// Package storetest is the suite that every backend of store.Store must pass.
package storetest

import (
	"slices"
	"testing"

	"umpire/store"
)

// Opener opens one store, which is empty the first time. It is called again only after Close.
type Opener func() (store.Store, error)

// Run tests a backend. It calls fresh for each test's own store.
func Run(t *testing.T, fresh func(*testing.T) Opener) {
	for name, test := range map[string]func(*suite){
		"keys come in byte order":             keysComeInByteOrder,
		"a prefix is only bytes":              aPrefixIsOnlyBytes,
		"branches come once each":             branchesComeOnceEach,
		"a change reads what it wrote":        aChangeReadsWhatItWrote,
		"values are copied":                   valuesAreCopied,
		"a scan may write":                    aScanMayWrite,
		"a failed change leaves nothing":      aFailedChangeLeavesNothing,
		"OnCommit follows the commit":         onCommitFollowsTheCommit,
		"Written counts one change":           writtenCountsOneChange,
		"contents survive reopening":          contentsSurviveReopening,
		"a new store is sound":                aNewStoreIsSound,
		"a change is alone in its scope":      aChangeIsAloneInItsScope,
		"a view is of one moment":             aViewIsOfOneMoment,
		"a sequence rises across scopes":      aSequenceRisesAcrossScopes,
		"a lease has one holder":              aLeaseHasOneHolder,
		"a lease that runs out is taken over": aLeaseThatRunsOutIsTakenOver,
		"a held lease is not taken over":      aHeldLeaseIsNotTakenOver,
	} {
		t.Run(name, func(t *testing.T) {
			s := &suite{t: t, opener: fresh(t)}
			s.open()
			t.Cleanup(func() { s.must(s.Close()) })
			test(s)
		})
	}
}

type suite struct {
	store.Store
	t      *testing.T
	opener Opener
}

// scope is that of a test which needs only one.
const scope store.Scope = "server"

func (s *suite) open() {
	opened, err := s.opener()
	s.must(err)
	s.Store = opened
}

func (s *suite) must(err error) {
	s.t.Helper()
	if err != nil {
		s.t.Fatal(err)
	}
}

// check is must for other goroutines, on which a backend may run a change.
func (s *suite) check(err error) {
	s.t.Helper()
	if err != nil {
		s.t.Error(err)
	}
}

func (s *suite) equal(got []string, want ...string) {
	s.t.Helper()
	if !slices.Equal(got, want) {
		s.t.Errorf("got %.30q, want %.30q", got, want)
	}
}

func (s *suite) change(change func(store.Tx)) {
	s.t.Helper()
	s.must(s.Update(scope, func(tx store.Tx) error {
		change(tx)
		return nil
	}))
}

func (s *suite) view(read func(store.Reader)) {
	s.t.Helper()
	s.check(s.View(func(tx store.Reader) error {
		read(tx)
		return nil
	}))
}

// fill stores keys with empty values.
func (s *suite) fill(keys ...string) {
	s.change(func(tx store.Tx) {
		for _, key := range keys {
			s.check(tx.Put(key, nil))
		}
	})
}

// pairs lists all that there is, as "key=value".
func (s *suite) pairs(tx store.Reader) (all []string) {
	for key := range tx.Keys("") {
		value, found, err := tx.Get(key)
		if !found || err != nil {
			s.t.Errorf("%q is listed but not found: %v", key, err)
		}
		all = append(all, key+"="+string(value))
	}
	return all
}

func (s *suite) holds(want ...string) {
	s.t.Helper()
	s.view(func(tx store.Reader) { s.equal(s.pairs(tx), want...) })
}
