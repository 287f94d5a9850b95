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
	"os"
	"os/exec"
	"runtime/metrics"
	"strings"
	"testing"
	"time"

	"umpire/bot/discord"
	"umpire/bot/discordtest"
	"umpire/engine/benchtest"
	"umpire/server"
)

// childVariable makes the test binary a bot, and holds its childSetup.
const childVariable = "UMPIRE_TEST_CHILD"

type childSetup struct {
	Port           discordtest.Port
	Data, Database string
	Live           bool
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
	return server.ServeOver(ctx, server.Config{Data: setup.Data, Database: setup.Database, LogLevel: slog.LevelWarn}, os.Stderr, network, timing)
}

// child is the bot in a process of its own, which can reach nothing but a fleet's stand-in.
type child struct {
	*fleet
	process *exec.Cmd
	ask     io.WriteCloser
	answers *json.Decoder
	log     sharedBuffer
}

// startChild returns once people can use the bot.
func (f *fleet) startChild(live bool) *child {
	f.t.Helper()
	setup, err := json.Marshal(childSetup{f.discord.Port(), f.data, f.database, live})
	f.ok(err)
	program, err := os.Executable()
	f.ok(err)
	c := &child{fleet: f, process: exec.CommandContext(f.ctx, program)}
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
