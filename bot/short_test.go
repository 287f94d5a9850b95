package bot

import "testing"

// skipIfShort is for a test that takes over a third of a second.
func skipIfShort(t *testing.T) {
	t.Helper()
	if testing.Short() {
		t.Skip("it is slow")
	}
}
