package text

import "testing"

func TestClip(t *testing.T) {
	for in, want := range map[string]string{"abcd": "abcd", "abcde": "abc…", "ab🎲": "ab🎲", "ab🎲c": "ab…"} {
		if got := Clip(in, 4); got != want {
			t.Errorf("%q became %q", in, got)
		}
	}
}
