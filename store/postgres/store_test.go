package postgres

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"umpire/store"
	"umpire/store/postgres/pgtest"
	"umpire/store/storetest"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// process opens the store as one of several does. It is closed with the test, if not before.
func process(t *testing.T, address string) (*Store, func()) {
	t.Helper()
	s, err := Open(address, Bot)
	must(t, err)
	stop := sync.OnceFunc(func() { must(t, s.Close()) })
	t.Cleanup(stop)
	return s, stop
}

func pair(t *testing.T) (a, b *Store, address string) {
	t.Parallel()
	address = pgtest.Need(t)
	a, _ = process(t, address)
	b, _ = process(t, address)
	return a, b, address
}

func put(s *Store, key, value string) error {
	return s.Update("server", func(tx store.Tx) error { return tx.Put(key, []byte(value)) })
}

func get(s *Store, key string) (value string, err error) {
	err = s.View(func(tx store.Reader) error {
		data, _, err := tx.Get(key)
		value = string(data)
		return err
	})
	return value, err
}

func eventually(t *testing.T, what string, holds func() bool) {
	t.Helper()
	for began := time.Now(); !holds(); time.Sleep(10 * time.Millisecond) {
		if time.Since(began) > time.Minute {
			t.Fatal("never came to pass:", what)
		}
	}
}

// cutOff has the database end a process's session, as it does that of one which has frozen.
func cutOff(t *testing.T, address string, s *Store) {
	pgtest.Exec(t, address, fmt.Sprintf("SELECT pg_terminate_backend(%d, 60000)", s.session.Load().conn.PgConn().PID()))
}

func TestTheSuite(t *testing.T) {
	t.Parallel()
	storetest.Run(t, func(t *testing.T) storetest.Opener {
		address := pgtest.Need(t)
		return func() (store.Store, error) { return Open(address, Bot) }
	})
}

func TestSeveralStartersMigrateAndShareAScope(t *testing.T) {
	t.Parallel()
	const starters, changes = 4, 25
	address := pgtest.Need(t)
	var all sync.WaitGroup
	for i := range starters {
		all.Go(func() {
			s, err := Open(address, Bot)
			if err != nil {
				t.Error(err)
				return
			}
			defer s.Close()
			for range changes {
				err = errors.Join(err, s.Update([]store.Scope{"server", "server", store.Everything}[i%3], func(tx store.Tx) error {
					tally, _, err := tx.Get("tally")
					return errors.Join(err, tx.Put("tally", append(tally, 'I')))
				}))
			}
			if err != nil {
				t.Error(err)
			}
		})
	}
	all.Wait()
	s, _ := process(t, address)
	if tally, err := get(s, "tally"); err != nil || len(tally) != starters*changes {
		t.Errorf("the tally is %d: %v", len(tally), err)
	}
}

func TestWhatALaterVersionWroteIsRefused(t *testing.T) {
	for _, later := range []string{"UPDATE umpire_marks SET format = '99'", "INSERT INTO umpire_migrations (version_id, is_applied) VALUES (99, true)"} {
		address := pgtest.Need(t)
		_, stop := process(t, address)
		stop()
		pgtest.Exec(t, address, later)
		if _, err := Open(address, Bot); err == nil || !strings.Contains(err.Error(), "upgrade Umpire") {
			t.Errorf("after %s: %v", later, err)
		}
	}
}

func TestOnlyLikeProcessesShareJobs(t *testing.T) {
	address := pgtest.Need(t)
	for _, c := range []struct {
		first, second Kind
		share         bool
	}{{Bot, Bot, true}, {Bot, Tool, true}, {Guests, Guests, true}, {Bot, Guests, false}, {Bot, Terminal, false}, {Terminal, Terminal, false}} {
		first, err := Open(address, c.first)
		must(t, err)
		second, err := Open(address, c.second)
		if err == nil {
			must(t, second.Close())
		}
		if must(t, first.Close()); (err == nil) != c.share || err != nil && !errors.Is(err, store.ErrInUse) {
			t.Errorf("%+v: %v", c, err)
		}
	}
}

func TestALeaseEndsWithItsProcess(t *testing.T) {
	t.Parallel()
	address := pgtest.Need(t)
	a, stop := process(t, address)
	b, _ := process(t, address)
	var missed atomic.Bool
	b.Hear(store.Missed, func(string) { missed.Store(true) })
	_, err := a.Lease("lane", time.Now(), time.Hour)
	must(t, err)
	if _, err := b.Lease("lane", time.Now(), time.Hour); !errors.Is(err, store.ErrLeased) {
		t.Errorf("a second lease gave %v", err)
	}
	stop()
	_, err = b.Lease("lane", time.Now(), time.Hour)
	must(t, err)
	eventually(t, "the other is told to look for work", missed.Load)
}

func TestAProcessThatWasCutOffStoresNothingUntilItsWorkHasEnded(t *testing.T) {
	a, b, address := pair(t)
	arrivals := make(chan bool, 2)
	must(t, a.Attend(func(alone bool) error {
		arrivals <- alone
		return nil
	}))
	must(t, b.Attend(func(alone bool) error {
		if alone {
			t.Error("the second to arrive was alone")
		}
		return nil
	}))
	lease, err := a.Lease("lane", time.Now(), time.Hour)
	must(t, err)
	working, cancel := a.WhileLeased(context.Background())
	defer cancel()

	cutOff(t, address, a)
	_, err = b.Lease("lane", time.Now(), time.Hour)
	must(t, err)
	for range 3 {
		if err := errors.Join(put(a, "key", "stale"), a.Pace(0).Wait(t.Context())); !errors.Is(err, store.ErrUnavailable) || a.Trouble() == nil {
			t.Errorf("a change gave %v, and the trouble is %v", err, a.Trouble())
		}
		time.Sleep(retryAfter)
	}
	<-working.Done()
	must(t, a.Release(lease))
	eventually(t, "it serves again", func() bool { return a.Trouble() == nil })
	if first, again := <-arrivals, <-arrivals; !first || again {
		t.Errorf("it was alone at first: %v, and later: %v", first, again)
	}
	if value, err := get(a, "key"); value != "" || err != nil {
		t.Errorf("the key has %q: %v", value, err)
	}
	if _, err := a.Lease("lane", time.Now(), time.Hour); !errors.Is(err, store.ErrLeased) {
		t.Errorf("releasing the old lease freed the new: %v", err)
	}
}

func TestNewsReachesTheOthers(t *testing.T) {
	a, b, _ := pair(t)
	heard := make(chan string, 4)
	a.Hear("topic", func(words string) { heard <- "a heard " + words })
	b.Hear("topic", func(words string) { heard <- "b heard " + words })
	for _, c := range []struct {
		from *Store
		want string
	}{{a, "b heard two words"}, {b, "a heard two words"}} {
		c.from.Announce("another", "words")
		c.from.Announce("topic", "two words")
		if got := <-heard; got != c.want {
			t.Errorf("got %q, want %q", got, c.want)
		}
	}
}

func TestAPaceIsShared(t *testing.T) {
	a, b, _ := pair(t)
	must(t, a.Pace(time.Hour).Wait(t.Context()))
	ctx, cancel := context.WithTimeout(t.Context(), 100*time.Millisecond)
	defer cancel()
	if err := b.Pace(time.Hour).Wait(ctx); !errors.Is(err, context.DeadlineExceeded) {
		t.Errorf("the second call of the hour gave %v", err)
	}
}

func TestScrubbingLeavesNoTraceAndLosesNoChange(t *testing.T) {
	a, b, address := pair(t)
	must(t, errors.Join(put(a, "zebedee", "quokka"), put(a, "doomed", ""), put(a, "tally", "")))
	must(t, a.Update("server", func(tx store.Tx) error {
		tx.Erase()
		return tx.Delete("zebedee")
	}))
	if a.Scrubbed() || !bytes.Contains(pgtest.Files(t, address), []byte("quokka")) {
		t.Fatal("there is nothing to scrub")
	}
	scrubbed := make(chan error, 2)
	go func() { scrubbed <- a.Scrub() }()
	go func() { scrubbed <- b.Scrub() }()
	count := 0
	for ; len(scrubbed) < 2; count++ {
		must(t, b.Update("server", func(tx store.Tx) error {
			return errors.Join(tx.Delete(fmt.Sprint("only/", count)), tx.Put(fmt.Sprint("only/", count+1), nil))
		}))
		must(t, a.View(func(tx store.Reader) error {
			if keys := slices.Collect(tx.Keys("only/")); len(keys) != 1 || keys[0] != fmt.Sprint("only/", count+1) {
				t.Errorf("after change %d there is %q", count+1, keys)
			}
			return nil
		}))
	}
	must(t, errors.Join(<-scrubbed, <-scrubbed))
	if files := pgtest.Files(t, address); !a.Scrubbed() || bytes.Contains(files, []byte("quokka")) || bytes.Contains(files, []byte("zebedee")) {
		t.Error("a trace is left")
	}
}

func TestADamagedRecordIsNoticed(t *testing.T) {
	a, b, address := pair(t)
	must(t, errors.Join(put(a, "spoilt", "words"), put(a, "sound", "words")))
	pgtest.Exec(t, address, `UPDATE umpire_records SET frame = frame || 'x' WHERE key = 'spoilt'`)
	if _, err := get(a, "spoilt"); !errors.Is(err, store.ErrDamaged) || a.Damage() == nil || !errors.Is(b.Check(), store.ErrDamaged) {
		t.Errorf("reading gave %v", err)
	}
	_, err := get(a, "sound")
	must(t, err)
}

func TestNoErrorShowsThePassword(t *testing.T) {
	// Nothing listens in this folder.
	nowhere := "host=" + t.TempDir()
	for _, address := range []string{
		"postgres://ann:hunter2@/games?" + nowhere, "postgres:///games?password=hunter2&" + nowhere, "postgres://ann:hunter2@/games?sslmode=hunter2&" + nowhere,
		"postgres://ann:1/hunter2@/games?" + nowhere, "postgres://ann:a@hunter2@/games?" + nowhere, "postgres://ann:1?hunter2@/games?" + nowhere,
		"postgres://ann:1#hunter2@/games?" + nowhere, "postgres://ann:%hunter2@/games?" + nowhere, "postgre://ann:hunter2@/games", "postgres:ann:hunter2@/games",
		"password=hunter2 " + nowhere, "ann:hunter2@/games", "postgres://ann:hunter2@/games?lease_seconds=hunter2&" + nowhere,
	} {
		if _, err := Open(address, Tool); err == nil || strings.Contains(err.Error(), "hunter2") || !IsAddress(address) {
			t.Errorf("%s gave %v", address, err)
		}
	}
	for _, folder := range []string{"umpire-data", "postgres", "/var/lib/umpire", `C:\umpire`, "ann@home"} {
		if IsAddress(folder) {
			t.Errorf("%s is taken for an address", folder)
		}
	}
}
