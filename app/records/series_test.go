package records_test

import (
	"bytes"
	"errors"
	"fmt"
	"path/filepath"
	"strings"
	"testing"

	"umpire/app/records"
	"umpire/store"
	"umpire/store/bolt"
)

const (
	drafts records.Series = "draft"
	owner  records.Key    = "club/"
)

func draft(v records.Version) []byte {
	var words strings.Builder
	for i := range 300 {
		fmt.Fprint(&words, " ", i*i*7919%10007)
	}
	return fmt.Appendf(nil, `{"name":"Gorse","major":%d,"minor":%d,"words":%q}`, v.Major, v.Minor, &words)
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// withDrafts runs a test in a change that has put each version.
func withDrafts(t *testing.T, test func(store.Tx, []records.Version)) {
	db, err := bolt.Open(filepath.Join(t.TempDir(), "store"))
	must(t, err)
	defer db.Close()
	stop := errors.New("the test is over")
	err = db.Update(store.Everything, func(tx store.Tx) error {
		var all []records.Version
		for i := range 60 {
			v := records.Version{Major: uint64(i / 2), Minor: i % 2}
			if _, err := drafts.Put(tx, owner, v, draft(v)); err != nil {
				return err
			}
			all = append(all, v)
		}
		test(tx, all)
		return stop
	})
	if !errors.Is(err, stop) {
		t.Fatal(err)
	}
}

func TestASeriesIsPackedAndReadsBackEvenWhenReworded(t *testing.T) {
	withDrafts(t, func(tx store.Tx, all []records.Version) {
		check := func(name string) {
			for i, v := range all {
				stored, _ := drafts.Stored(tx, owner, v)
				got, err := drafts.Get(tx, owner, v)
				if want := draft(v); err != nil || len(got) != len(want) || !bytes.Contains(got, fmt.Appendf(nil, `"major":%d,"minor":%d`, v.Major, v.Minor)) ||
					!bytes.Contains(got, []byte(name)) || i > 2 && len(stored) > len(want)/10 {
					t.Errorf("%v is stored in %d bytes, and gives %.50s, %v", v, len(stored), got, err)
				}
			}
		}
		check("Gorse")
		r := &records.Rewording{Tx: tx, Change: strings.NewReplacer("Gorse", "Heath").Replace}
		if err := drafts.Rewrite(tx, owner, func() error { return r.Under(owner, string(drafts)) }); err != nil || r.Changed != len(all) {
			t.Errorf("%d of %d were reworded: %v", r.Changed, len(all), err)
		}
		check("Heath")
	})
}

func TestADocumentIsNotMadeFromTheWrongBase(t *testing.T) {
	withDrafts(t, func(tx store.Tx, _ []records.Version) {
		base, later := records.Version{Major: 13}, records.Version{Major: 14}
		if _, err := drafts.Put(tx, owner, base, bytes.ReplaceAll(draft(base), []byte("7"), []byte("8"))); err != nil {
			t.Error(err)
		}
		if got, err := drafts.Get(tx, owner, later); !errors.Is(err, store.ErrDamaged) {
			t.Errorf("got %.50s, %v", got, err)
		}
	})
}
