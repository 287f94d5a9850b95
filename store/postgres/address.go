package postgres

import (
	"errors"
	"fmt"
	"net/url"
	"regexp"
	"strconv"
	"strings"
	"time"

	"github.com/jackc/pgx/v5/pgxpool"
)

const (
	usualConnections = 16
	// usualLease is how long a process may be silent before the others take over its work.
	usualLease   = 20 * time.Second
	longestLease = 120
	connectLimit = 10 * time.Second
)

// No error repeats any of an address, since a mistake can put the password anywhere in it.
var errAddress = errors.New("a database's address has the form postgres://USER:PASSWORD@HOST:5432/DATABASE?sslmode=verify-full, " +
	"with any @ : / ? # % or space in the password escaped, as in %40 for @")

var addressLike = regexp.MustCompile(`(?i)://|^\s*postgres(ql)?:|:.*@|\b(password|host|dbname)\s*=`)

// IsAddress reports whether some text was meant for a database's address, and so must not be shown.
func IsAddress(text string) bool { return addressLike.MatchString(text) }

// settings is what an address says.
type settings struct {
	pool *pgxpool.Config
	// name is fit to show.
	name  string
	lease time.Duration
}

func parseAddress(address string) (settings, error) {
	address = strings.TrimSpace(address)
	parsed, err := url.Parse(address)
	if err != nil || parsed.Scheme != "postgres" && parsed.Scheme != "postgresql" || !unambiguous(address) {
		return settings{}, errAddress
	}
	pool, err := pgxpool.ParseConfig(address)
	if err != nil {
		return settings{}, errors.Join(errAddress, errors.New("one of this one's settings is wrong, or names a file that cannot be read"))
	}
	conn := pool.ConnConfig
	s := settings{pool: pool, name: fmt.Sprintf("the database %s at %s", conn.Database, conn.Host), lease: usualLease}
	if given, has := conn.RuntimeParams["lease_seconds"]; has {
		seconds, err := strconv.Atoi(given)
		if err != nil || seconds < 2 || seconds > longestLease {
			return settings{}, fmt.Errorf("lease_seconds in the database's address must be from 2 to %d", longestLease)
		}
		s.lease = time.Duration(seconds) * time.Second
		delete(conn.RuntimeParams, "lease_seconds")
	}
	if !parsed.Query().Has("pool_max_conns") {
		pool.MaxConns = usualConnections
	}
	if conn.ConnectTimeout == 0 {
		conn.ConnectTimeout = connectLimit
	}
	// endStuck reads this.
	conn.RuntimeParams["application_name"] = fmt.Sprintf("umpire, lease %d s", s.lease/time.Second)
	// This frees the locks of a process that freezes, or whose machine dies, in the midst of a change.
	conn.RuntimeParams["idle_in_transaction_session_timeout"] = milliseconds(s.lease)
	// Every query has one good plan, and planning afresh costs more than running it.
	conn.RuntimeParams["plan_cache_mode"] = "force_generic_plan"
	conn.RuntimeParams["enable_seqscan"] = "off"
	conn.RuntimeParams["enable_bitmapscan"] = "off"
	conn.RuntimeParams["jit"] = "off"
	conn.RuntimeParams["default_transaction_isolation"] = "read committed"
	return s, nil
}

// unambiguous is false where part of a password could be read as the host or the database, which errors name.
func unambiguous(address string) bool {
	_, rest, has := strings.Cut(address, "://")
	before, after, hasUser := strings.Cut(rest, "@")
	return has && !strings.Contains(rest, "#") && (!hasUser || !strings.ContainsAny(before, "/?") && !strings.Contains(after, "@"))
}

func milliseconds(d time.Duration) string { return strconv.FormatInt(d.Milliseconds(), 10) }
