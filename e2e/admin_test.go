package e2e

import (
	"bytes"
	"io"
	"net"
	"net/http"
	"os"
	"strings"
	"testing"

	"umpire/bot/discord"
	"umpire/bot/discordtest"
	"umpire/server"
	"umpire/server/demo"
	"umpire/store/postgres/pgtest"
)

// newAdminClub is a club whose bot runs its admin socket and monitor, as it does when it serves.
func newAdminClub(t *testing.T, config server.Config) (*club, server.Config) {
	t.Parallel()
	// A socket's path must be short, which a test's own directory is not.
	data, err := os.MkdirTemp("", "umpire")
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { os.RemoveAll(data) })
	config.Data, config.BackupHours = data, new(0)
	c := openClub(t, discordtest.Config{}, func(h *demo.Harness) { h.Wiring.Data = data })
	config.Database = c.Wiring.Database
	c.ok(c.Bot.StartAdmin(config))
	return c, config
}

func TestABackupOfARunningBotRestoresAndPlaysOn(t *testing.T) {
	if testing.Short() {
		t.Skip("it plays whole games")
	}
	c, config := newAdminClub(t, server.Config{})
	d := c.duel("")
	d.playToTurn(2)
	backedUp := d.now().Head
	path, err := server.Backup(c.ctx, config)
	c.ok(err)
	d.playOrder()
	if _, err := server.Restore(config, path); err == nil || !strings.Contains(err.Error(), "stop the bot") {
		t.Errorf("restoring under a running bot gave %v", err)
	}

	c.ok(c.Stop())
	if config.Database == "" {
		c.ok(os.Truncate(config.StorePath(), 3*4096))
		if err := c.Start(c.ctx); err == nil || !strings.Contains(err.Error(), "umpire restore") {
			t.Fatalf("a truncated store gave %v", err)
		}
	}
	_, err = server.Restore(config, "")
	c.ok(err)
	c.restart()
	if head := d.now().Head; head != backedUp {
		t.Errorf("the game is at %v, want %v", head, backedUp)
	}
	posts := len(d.thread.Messages())
	if d.playOrder(); len(d.thread.Messages()) == posts {
		t.Error("the first order after the restore was not posted")
	}
	if end := d.playOut(); end.Result.Winner == "" {
		t.Error("the game did not finish")
	}
}

func TestAMissingStoreWithBackupsIsNotReplaced(t *testing.T) {
	t.Setenv(server.TokenVariable, discordtest.Token)
	local, config := discordtest.ForTest(t, discordtest.Config{}), server.Config{Data: t.TempDir(), Database: pgtest.Address(t)}
	if err := server.Play(t.Context(), server.PlayOptions{Data: config.Data, Database: config.Database, In: strings.NewReader(""), Out: io.Discard}); err != nil {
		t.Fatal(err)
	}
	if _, err := server.Backup(t.Context(), config); err != nil {
		t.Fatal(err)
	}
	loseStore(t, config)
	if err := server.ServeOver(t.Context(), config, io.Discard, demo.NetworkOf(local), discord.LocalTiming()); err == nil || !strings.Contains(err.Error(), "umpire restore") {
		t.Errorf("serving gave %v", err)
	}
	if err := server.Play(t.Context(), server.PlayOptions{Data: config.Data, Database: config.Database, In: strings.NewReader(""), Out: io.Discard}); err == nil || !strings.Contains(err.Error(), "umpire restore") {
		t.Errorf("playing gave %v", err)
	}
}

func TestAFullStoreRefusesTheOrderAndRecovers(t *testing.T) {
	skipIfShort(t)
	c, config := newAdminClub(t, server.Config{})
	c.expectsErrors = true
	d := c.duel("")
	c.ok(server.Health(c.ctx, config))
	c.Bot.Store.Limit(1)
	// Orders go through for as long as freed pages can be used again.
	for range 50 {
		before := d.now().Head
		acting, _ := d.toAct()
		reply := c.run(acting, d.thread, d.nextOrder()+" preview:false")
		if d.now().Head != before {
			continue
		}
		c.says(reply, "storage is full", "as it was")
		c.Bot.Store.Limit(0)
		d.playOrder()
		c.ok(server.Health(c.ctx, config))
		return
	}
	t.Error("no order was refused")
}

func TestHealthAndMetrics(t *testing.T) {
	free, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil || free.Close() != nil {
		t.Fatal(err)
	}
	c, config := newAdminClub(t, server.Config{MonitorPort: free.Addr().(*net.TCPAddr).Port})
	c.duel("").playOrder()
	get := func(method, path string) (int, []byte) {
		request, err := http.NewRequestWithContext(c.ctx, method, "http://"+config.MonitorAddress()+path, nil)
		c.ok(err)
		response, err := new(http.Transport).RoundTrip(request)
		c.ok(err)
		defer response.Body.Close()
		body, err := io.ReadAll(response.Body)
		c.ok(err)
		return response.StatusCode, body
	}
	if status, body := get(http.MethodGet, "/healthz"); status != http.StatusOK || !strings.HasPrefix(config.MonitorAddress(), "127.0.0.1:") {
		t.Errorf("health at %s: %d %s", config.MonitorAddress(), status, body)
	}
	_, metrics := get(http.MethodGet, "/metrics")
	for _, want := range []string{`umpire_requests_total{command="game new",outcome="done"} 1`, `umpire_posts_total{outcome="sent"}`, "umpire_healthy 1", "umpire_store_bytes"} {
		if !bytes.Contains(metrics, []byte(want)) {
			t.Errorf("the metrics lack %s", want)
		}
	}
	if status, _ := get(http.MethodPost, "/backup"); status != http.StatusNotFound {
		t.Errorf("the port took a backup: %d", status)
	}
	c.ok(c.Stop())
	if err := server.Health(c.ctx, config); err == nil {
		t.Error("a stopped bot is healthy")
	}
}
