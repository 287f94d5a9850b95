package e2e

import (
	"bytes"
	"fmt"
	"os"
	"path/filepath"
	"testing"

	"umpire/server"
	"umpire/store/postgres/pgtest"
)

// storeFile gives a file of the bytes that either kind of store has on disk.
func storeFile(t testing.TB, config server.Config) string {
	if config.Database == "" {
		return config.StorePath()
	}
	path := filepath.Join(t.TempDir(), "database")
	if err := os.WriteFile(path, pgtest.Files(t, config.Database), 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

// loseStore leaves no file, or an empty database.
func loseStore(t testing.TB, config server.Config) {
	if config.Database != "" {
		pgtest.Exec(t, config.Database, "DROP TABLE umpire_records, umpire_marks, umpire_leases, umpire_pace, umpire_migrations; DROP SEQUENCE umpire_numbers, umpire_sessions")
	} else if err := os.Remove(config.StorePath()); err != nil {
		t.Fatal(err)
	}
}

// wreckStore leaves nothing readable in a stopped store.
func (c *club) wreckStore(config server.Config) {
	if config.Database != "" {
		pgtest.Exec(c.t, config.Database, "UPDATE umpire_records SET frame = 'wrecked'")
	} else {
		c.ok(os.Truncate(config.StorePath(), 100))
	}
}

// spoilStore changes some bytes wherever a stopped store has them, as a failing disk might.
func (c *club) spoilStore(config server.Config, was, now string) {
	if config.Database != "" {
		pgtest.Exec(c.t, config.Database, fmt.Sprintf("UPDATE umpire_records SET frame = overlay(frame PLACING '%s' FROM position('%s' IN frame)) WHERE position('%[2]s' IN frame) > 0", now, was))
		return
	}
	data, err := os.ReadFile(config.StorePath())
	c.ok(err)
	c.ok(os.WriteFile(config.StorePath(), bytes.ReplaceAll(data, []byte(was), []byte(now)), 0o600))
}
