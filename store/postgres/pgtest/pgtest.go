// Package pgtest gives each test a PostgreSQL store of its own, in the database that Variable names.
package pgtest

import (
	"context"
	"crypto/rand"
	"errors"
	"net/url"
	"os"
	"strings"
	"testing"

	"github.com/jackc/pgx/v5"
)

// Variable holds the address of a database for tests. .ci/postgres starts one.
const Variable = "UMPIRE_TEST_DATABASE_URL"

// Address gives that of a new, empty schema, which goes with the test. It is empty if there is no database.
func Address(t testing.TB) string {
	t.Helper()
	if os.Getenv(Variable) == "" {
		return ""
	}
	schema := "test_" + strings.ToLower(rand.Text())
	Exec(t, os.Getenv(Variable), "CREATE SCHEMA "+schema)
	t.Cleanup(func() { Exec(t, os.Getenv(Variable), "DROP SCHEMA "+schema+" CASCADE") })
	return With(t, os.Getenv(Variable), "search_path", schema)
}

// Need is Address, for a test that skips without a database.
func Need(t testing.TB) string {
	t.Helper()
	address := Address(t)
	if address == "" {
		t.Skip("it needs " + Variable)
	}
	return address
}

// With adds a setting to an address.
func With(t testing.TB, address, setting, value string) string {
	parsed, err := url.Parse(address)
	if err != nil {
		t.Fatal(Variable + " is not an address")
	}
	query := parsed.Query()
	query.Set(setting, value)
	parsed.RawQuery = query.Encode()
	return parsed.String()
}

// Exec runs some SQL.
func Exec(t testing.TB, address, sql string) {
	t.Helper()
	use(t, address, func(conn *pgx.Conn) error {
		_, err := conn.Exec(context.Background(), sql)
		return err
	})
}

// Files gives the bytes on disk of every table and index in an address's schema. It needs a superuser.
func Files(t testing.TB, address string) (all []byte) {
	t.Helper()
	Exec(t, address, "CHECKPOINT")
	use(t, address, func(conn *pgx.Conn) error {
		return conn.QueryRow(context.Background(), `WITH own AS (SELECT oid, reltoastrelid FROM pg_class WHERE relnamespace = current_schema()::regnamespace)
			SELECT string_agg(pg_read_binary_file(pg_relation_filepath(file), 0, 1 << 28, true), '')
			FROM own, unnest(ARRAY[oid, reltoastrelid]) AS file WHERE file <> 0`).Scan(&all)
	})
	return all
}

func use(t testing.TB, address string, do func(*pgx.Conn) error) {
	t.Helper()
	conn, err := pgx.Connect(context.Background(), address)
	if err == nil {
		err = errors.Join(do(conn), conn.Close(context.Background()))
	}
	if err != nil {
		t.Fatal(err)
	}
}
