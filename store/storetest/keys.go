package storetest

import (
	"fmt"
	"slices"
	"strings"

	"umpire/store"
)

func keysComeInByteOrder(s *suite) {
	keys := []string{"b", "a/2", "a/10", "B", "a-b", "a", "a\x00", "ab", "é", "\xff", "a b", strings.Repeat("k", 2000)}
	s.fill(keys...)
	slices.Sort(keys)
	s.view(func(tx store.Reader) {
		s.equal(slices.Collect(tx.Keys("")), keys...)
		for key := range tx.Keys("a") {
			s.equal([]string{key}, "a")
			break
		}
	})
}

func aPrefixIsOnlyBytes(s *suite) {
	s.fill("a", "a/", "a/1", "a0", "a%", "a%b", "a_", "A/1", "\xff", "\xff\xff")
	s.view(func(tx store.Reader) {
		for prefix, want := range map[string][]string{"a/": {"a/", "a/1"}, "a%": {"a%", "a%b"}, "a_": {"a_"}, "\xff": {"\xff", "\xff\xff"}, "b": nil} {
			s.equal(slices.Collect(tx.Keys(prefix)), want...)
		}
	})
}

func branchesComeOnceEach(s *suite) {
	s.fill("t/a/1", "t/a/2/x", "t/a-b/1", "t/a0/", "t/leaf", "u/c/1")
	s.view(func(tx store.Reader) {
		s.equal(slices.Sorted(tx.Branches("t/")), "a", "a-b", "a0")
		s.equal(slices.Sorted(tx.Branches("")), "t", "u")
		s.equal(slices.Sorted(tx.Branches("v/")))
	})
}

func aChangeReadsWhatItWrote(s *suite) {
	s.fill("gone", "kept")
	s.change(func(tx store.Tx) {
		s.check(tx.Put("new", []byte("first")))
		s.check(tx.Put("new", []byte("second")))
		s.check(tx.Delete("gone"))
		s.check(tx.Delete("never there"))
		if _, found, err := tx.Get("gone"); found || err != nil {
			s.t.Errorf("a deleted key gave %v, %v", found, err)
		}
		s.equal(s.pairs(tx), "kept=", "new=second")
	})
	s.holds("kept=", "new=second")
}

func valuesAreCopied(s *suite) {
	s.change(func(tx store.Tx) {
		value := []byte("as put")
		s.check(tx.Put("key", value))
		clear(value)
	})
	var kept []byte
	s.view(func(tx store.Reader) {
		value, _, err := tx.Get("key")
		s.check(err)
		clear(value)
		kept, _, err = tx.Get("key")
		s.check(err)
	})
	s.fill("key")
	s.equal([]string{string(kept)}, "as put")
}

func aScanMayWrite(s *suite) {
	var many []string
	for i := range 1500 {
		many = append(many, fmt.Sprint("many/", i))
	}
	s.fill(append(many, "few/b", "few/c", "few/e")...)
	s.change(func(tx store.Tx) {
		for key := range tx.Keys("many/") {
			s.check(tx.Delete(key))
		}
		var seen []string
		for key := range tx.Keys("few/") {
			if seen = append(seen, key); key == "few/b" {
				s.check(tx.Put("few/a", nil))
				s.check(tx.Delete("few/c"))
				s.check(tx.Put("few/d", nil))
			}
		}
		s.equal(seen, "few/b", "few/d", "few/e")
	})
	s.holds("few/a=", "few/b=", "few/d=", "few/e=")
}
