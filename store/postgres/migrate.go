package postgres

import (
	"context"
	"embed"
	"errors"
	"fmt"
	"io/fs"

	"github.com/jackc/pgx/v5/stdlib"
	"github.com/pressly/goose/v3"
	"github.com/pressly/goose/v3/lock"
)

//go:embed migrations/*.sql
var migrations embed.FS

// migrate brings the tables up to date. Of several starters, one does so while the rest wait.
func (s settings) migrate(ctx context.Context) error {
	const secondsOfPatience = 600
	db := stdlib.OpenDB(*s.pool.ConnConfig)
	defer db.Close()
	var schema *string
	if err := db.QueryRowContext(ctx, `SELECT current_schema()`).Scan(&schema); err != nil {
		return err
	} else if schema == nil {
		return errors.New("its search_path names no schema that Umpire may use")
	}
	files, filesErr := fs.Sub(migrations, "migrations")
	locker, lockErr := lock.NewPostgresSessionLocker(lock.WithLockID(lockKey("migrations", *schema)), lock.WithLockTimeout(1, secondsOfPatience))
	if err := errors.Join(filesErr, lockErr); err != nil {
		return err
	}
	provider, err := goose.NewProvider(goose.DialectPostgres, db, files, goose.WithSessionLocker(locker), goose.WithTableName("umpire_migrations"))
	if err != nil {
		return err
	}
	if _, err := provider.Up(ctx); err != nil {
		return err
	}
	found, known, err := provider.GetVersions(ctx)
	if err == nil && found > known {
		err = fmt.Errorf("its tables are of version %d, and this version of Umpire knows up to %d: upgrade Umpire", found, known)
	}
	return err
}
