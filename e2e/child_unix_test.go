//go:build unix

package e2e

import (
	"bufio"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"net"
	"net/url"
	"os"
	"os/exec"
	"runtime/metrics"
	"runtime/pprof"
	"strings"
	"testing"
	"time"

	"umpire/app"
	"umpire/bot/chat"
	"umpire/bot/discord"
	"umpire/bot/discordtest"
	"umpire/engine"
	"umpire/engine/benchtest"
	"umpire/internal/clock"
	"umpire/server"
	"umpire/web"
)

// childVariable makes the test binary a bot, and holds its childSetup.
const childVariable = "UMPIRE_TEST_CHILD"

type childSetup struct {
	Port           discordtest.Port
	Data, Database string
	Live           bool
	// Web is the port of the web board, if there is one.
	Web int
	// Scripted gives every game the same dice.
	Scripted bool
	// Profile names a file for a profile of the processor.
	Profile string
}

// usage is what a child has used so far. Its heap counts garbage too.
type usage struct {
	CPU      time.Duration
	PeakHeap uint64
}

func TestMain(m *testing.M) {
	for variable, serve := range map[string]func(string) error{childVariable: serveAsChild, memberVariable: serveAsMember} {
		if setup := os.Getenv(variable); setup != "" {
			if err := serve(setup); err != nil {
				fmt.Fprintln(os.Stderr, "level=ERROR", err)
				os.Exit(1)
			}
			return
		}
	}
	m.Run()
}

// serveAsChild answers each line of input with its usage, and stops when the input ends.
func serveAsChild(encoded string) error {
	var setup childSetup
	if err := json.Unmarshal([]byte(encoded), &setup); err != nil {
		return err
	}
	timing := discord.LocalTiming()
	if setup.Live {
		timing = discord.LiveTiming()
	}
	ctx, stop := context.WithCancel(context.Background())
	go func() {
		defer stop()
		heap := []metrics.Sample{{Name: "/memory/classes/heap/objects:bytes"}}
		var peak uint64
		for asked := bufio.NewScanner(os.Stdin); asked.Scan(); {
			metrics.Read(heap)
			peak = max(peak, heap[0].Value.Uint64())
			if json.NewEncoder(os.Stdout).Encode(usage{benchtest.Used(), peak}) != nil {
				return
			}
		}
	}()
	network := discord.Network{Transport: setup.Port.Transport(), Dial: setup.Port.Dial}
	config := server.Config{Data: setup.Data, Database: setup.Database, LogLevel: slog.LevelWarn}
	if setup.Web != 0 {
		config.Web = server.WebConfig{Port: setup.Web, Public: &url.URL{Scheme: "http", Host: fmt.Sprint("127.0.0.1:", setup.Web)}}
	}
	if setup.Profile != "" {
		file, err := os.Create(setup.Profile)
		if err = errors.Join(err, pprof.StartCPUProfile(file)); err != nil {
			return err
		}
		defer pprof.StopCPUProfile()
	}
	if setup.Scripted {
		return serveScripted(ctx, config, discord.Options{Token: discordtest.Token, Network: network, Timing: timing})
	}
	return server.ServeOver(ctx, config, os.Stderr, network, timing)
}

// withoutNonces keeps requests' ids out of the dice.
type withoutNonces struct{ chat.Handler }

func (h withoutNonces) Handle(ctx context.Context, request chat.Request) chat.Reply {
	request.ID = ""
	return h.Handler.Handle(ctx, request)
}

func serveScripted(ctx context.Context, config server.Config, link discord.Options) error {
	listener, err := net.Listen("tcp", config.Web.Public.Host)
	if err != nil {
		return err
	}
	env := app.Env{Clock: clock.System{}, Log: config.Logger(os.Stderr), Secrets: func() engine.Secret { return loadSecret }}
	s, err := server.Open(server.Wiring{Env: env, Data: config.Data, Web: &web.Options{Public: config.Web.Public}}, link)
	if err != nil {
		return err
	}
	served := make(chan error)
	go func() { served <- s.Board.Serve(ctx, listener) }()
	return errors.Join(s.Client.Run(ctx, withoutNonces{s.Chat}, s.Privacy.RemovedFrom), <-served, s.Close())
}

// child is the bot in a process of its own, which can reach nothing but a fleet's stand-in.
type child struct {
	*fleet
	process *exec.Cmd
	ask     io.WriteCloser
	answers *json.Decoder
	log     sharedBuffer
	// web is the address of its board.
	web string
}

// startChild returns once people can use the bot.
func (f *fleet) startChild(live bool) *child {
	f.t.Helper()
	return f.startChildWith(childSetup{Live: live})
}

func (f *fleet) startChildWith(with childSetup) *child {
	f.t.Helper()
	with.Port, with.Data, with.Database = f.discord.Port(), f.data, f.database
	setup, err := json.Marshal(with)
	f.ok(err)
	program, err := os.Executable()
	f.ok(err)
	c := &child{fleet: f, process: exec.CommandContext(f.ctx, program), web: fmt.Sprint("http://127.0.0.1:", with.Web)}
	c.process.Env = append(os.Environ(), childVariable+"="+string(setup), server.TokenVariable+"="+discordtest.Token)
	c.process.Stderr = &c.log
	c.ask, err = c.process.StdinPipe()
	f.ok(err)
	answers, err := c.process.StdoutPipe()
	f.ok(err)
	c.answers = json.NewDecoder(answers)
	f.ok(c.process.Start())
	if err := f.discord.AwaitBot(f.ctx); err != nil {
		f.t.Fatalf("%v\n%s", err, c.log.String())
	}
	return c
}

func (c *child) usage() (u usage) {
	_, err := io.WriteString(c.ask, "\n")
	c.ok(errors.Join(err, c.answers.Decode(&u)))
	return u
}

// stop lets the bot drain.
func (c *child) stop() {
	c.t.Helper()
	c.ended(errors.Join(c.ask.Close(), c.process.Wait()))
}

// kill is kill -9.
func (c *child) kill() {
	c.t.Helper()
	c.ok(c.process.Process.Kill())
	if err := c.process.Wait(); c.process.ProcessState.Exited() {
		c.t.Errorf("the bot had ended by itself: %v", err)
	}
	c.ended(nil)
}

func (c *child) ended(err error) {
	c.t.Helper()
	err = errors.Join(err, c.discord.AwaitOffline(c.ctx))
	if log := c.log.String(); err != nil || discordtest.HoldsToken(log) || strings.Contains(log, "level=ERROR") {
		c.t.Fatalf("%v\nthe log:\n%s", err, log)
	}
}
