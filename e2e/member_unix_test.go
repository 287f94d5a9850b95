//go:build unix

package e2e

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"net"
	"net/http"
	"os"
	"os/exec"
	"strings"
	"time"

	"umpire/app"
	"umpire/bot/discord"
	"umpire/bot/discordtest"
	"umpire/engine"
	"umpire/internal/clock"
	"umpire/server"
	"umpire/store"
)

// memberVariable makes the test binary one of several bots, and holds its memberSetup.
const memberVariable = "UMPIRE_TEST_MEMBER"

type memberSetup struct {
	Discord        discordtest.Port
	Data, Database string
	Live           bool
}

// serveAsMember takes interactions on the listener that it inherits, and stops when its input ends.
func serveAsMember(encoded string) error {
	var setup memberSetup
	listener, err := net.FileListener(os.NewFile(3, "interactions"))
	if err := errors.Join(err, json.Unmarshal([]byte(encoded), &setup)); err != nil {
		return err
	}
	link := discord.Options{
		Token: discordtest.Token, Timing: discord.LocalTiming(), Endpoint: discord.Endpoint{Listener: listener},
		Network: discord.Network{Transport: setup.Discord.Transport(), Dial: setup.Discord.Dial},
	}
	if setup.Live {
		link.Timing = discord.LiveTiming()
	}
	ctx, stop := context.WithCancel(context.Background())
	go func() {
		defer stop()
		_, _ = io.Copy(io.Discard, os.Stdin)
	}()
	s, err := server.Open(server.Wiring{Data: setup.Data, Database: setup.Database, Env: app.Env{
		Clock: clock.System{}, Log: server.Config{LogLevel: slog.LevelWarn}.Logger(os.Stderr), Secrets: func() engine.Secret { return engine.Secret{1} },
	}}, link)
	if err != nil {
		return err
	}
	return s.Run(ctx)
}

// member is one place behind the load balancer. The test keeps its port, so that no other program can come to have it.
type member struct {
	*fleet
	setup   memberSetup
	port    discordtest.Port
	socket  *os.File
	process *exec.Cmd
	input   io.WriteCloser
	log     sharedBuffer
}

func (f *fleet) newMember(live bool) *member {
	listener := listen(f.t).(*net.TCPListener)
	socket, err := listener.File()
	f.ok(err)
	f.t.Cleanup(func() { socket.Close() })
	return &member{fleet: f, setup: memberSetup{f.discord.Port(), f.t.TempDir(), f.database, live}, port: discordtest.Port(listener.Addr().(*net.TCPAddr).Port), socket: socket}
}

func (m *member) launch() {
	setup, err := json.Marshal(m.setup)
	m.ok(err)
	program, err := os.Executable()
	m.ok(err)
	m.process = exec.CommandContext(m.ctx, program)
	m.process.Env, m.process.Stderr, m.process.ExtraFiles = append(os.Environ(), memberVariable+"="+string(setup)), &m.log, []*os.File{m.socket}
	m.input, err = m.process.StdinPipe()
	m.ok(err)
	m.ok(m.process.Start())
}

func (m *member) awaitReady() {
	m.t.Helper()
	client := http.Client{Timeout: time.Minute, Transport: &http.Transport{DisableKeepAlives: true}}
	for {
		response, err := client.Get(fmt.Sprintf("http://127.0.0.1:%d/ready", m.port))
		if err != nil || m.ctx.Err() != nil {
			m.t.Fatalf("a process never became ready: %v\n%s", err, m.log.String())
		}
		if response.Body.Close(); response.StatusCode == http.StatusOK {
			return
		}
		time.Sleep(50 * time.Millisecond)
	}
}

// stop lets the bot drain.
func (m *member) stop() {
	m.t.Helper()
	if err := errors.Join(m.input.Close(), m.process.Wait()); err != nil {
		m.t.Fatalf("%v\n%s", err, m.log.String())
	}
}

// kill is kill -9.
func (m *member) kill() {
	m.t.Helper()
	m.ok(m.process.Process.Kill())
	if err := m.process.Wait(); m.process.ProcessState.Exited() {
		m.t.Fatalf("a process had ended by itself: %v\n%s", err, m.log.String())
	}
}

// checkLog allows no secret, and no error but that of losing the database.
func (m *member) checkLog(secret string) {
	for line := range strings.Lines(m.log.String()) {
		if discordtest.HoldsToken(line) || strings.Contains(line, secret) || strings.Contains(line, "level=ERROR") && !strings.Contains(line, store.ErrUnavailable.Error()) {
			m.t.Errorf("logged: %s", line)
		}
	}
}

// balance sends interactions to these members in turn.
func (f *fleet) balance(members ...*member) {
	var ports []discordtest.Port
	for _, m := range members {
		ports = append(ports, m.port)
	}
	f.discord.SetEndpoints(ports...)
	f.ok(f.discord.AwaitBot(f.ctx))
}
