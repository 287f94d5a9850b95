//go:build unix

package e2e

import (
	"errors"
	"fmt"
	"net/url"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"sync"
	"testing"
	"time"

	"umpire/bot/discordtest"
	"umpire/engine/benchtest"
	"umpire/store"
	"umpire/store/postgres/pgtest"
)

// BenchmarkCluster is BenchmarkCeiling for one, two and three processes on the PostgreSQL that .ci/postgres
// starts, with Discord's limits lifted; and for three processes within them.
func BenchmarkCluster(b *testing.B) {
	for _, c := range []struct {
		processes int
		limited   bool
	}{{1, false}, {2, false}, {3, false}, {3, true}} {
		b.Run(fmt.Sprintf("processes=%d,limited=%v", c.processes, c.limited), func(b *testing.B) {
			for b.Loop() {
				measureCluster(b, c.processes, c.limited)
			}
		})
	}
}

func measureCluster(b *testing.B, processes int, limited bool) {
	const inHand, each = 50, 12
	pgtest.Need(b)
	l := newLoad(b, loadServers, inHand*each+processes*warmUp, limited)
	// Seeded games have no clocks, and that migration would give each a reminder to post.
	l.withStore(func(db store.Store) {
		l.ok(db.Update(store.Common, func(tx store.Tx) error { return tx.Put("upgrade/deadlines/", []byte("true")) }))
	})
	var members []*member
	for range processes {
		m := l.newMember(limited)
		m.launch()
		m.awaitReady()
		members = append(members, m)
	}
	l.balance(members...)
	for range processes * warmUp {
		l.ok(l.order())
	}
	// used gives the processor time of each bot, of the database and of the stand-in.
	used := func() (all []time.Duration) {
		for _, m := range members {
			all = append(all, l.processorTime(m.process.Process.Pid))
		}
		return append(all, l.processorTime(l.postmaster()), benchtest.Used())
	}
	calls := func() int {
		return l.discord.Requests(discordtest.PostMessage) + l.discord.Requests(discordtest.EditMessage)
	}
	before, callsBefore, began, failures := used(), calls(), time.Now(), make([]error, inHand)
	var players sync.WaitGroup
	for i := range inHand {
		players.Go(func() {
			for n := 0; n < each && failures[i] == nil; n++ {
				failures[i] = l.order()
			}
		})
	}
	players.Wait()
	took := time.Since(began).Seconds()
	b.ReportMetric(inHand*each/took, "orders/s")
	b.ReportMetric(float64(calls()-callsBefore)/took, "calls/s")
	for i, after := range used() {
		name := map[int]string{processes: "postgres", processes + 1: "stand-in"}[i]
		if i < processes {
			name = fmt.Sprint("bot", i+1)
		}
		benchtest.Report(b, name+"-cpu", (after-before[i])/(inHand*each))
	}
	for _, m := range members {
		m.stop()
	}
	l.ok(errors.Join(failures...))
}

// postmaster gives the id of the process that the rest of the database's descend from.
func (f *fleet) postmaster() int {
	address, err := url.Parse(f.database)
	f.ok(err)
	file, err := os.ReadFile(filepath.Join(address.Query().Get("host"), "data", "postmaster.pid"))
	if err != nil {
		f.t.Skip("it needs the database that .ci/postgres starts")
	}
	id, err := strconv.Atoi(strings.Fields(string(file))[0])
	f.ok(err)
	return id
}

// processorTime is that of a process and all its children, living or not.
func (f *fleet) processorTime(id int) (used time.Duration) {
	const tick, parent, firstTime = 10 * time.Millisecond, 1, 11
	files, _ := filepath.Glob("/proc/[0-9]*/stat")
	if len(files) == 0 {
		f.t.Skip("processor time is read from /proc")
	}
	for _, file := range files {
		// One that has just ended is empty.
		stat, _ := os.ReadFile(file)
		fields := strings.Fields(string(stat[strings.LastIndex(string(stat), ")")+1:]))
		if len(fields) == 0 || filepath.Base(filepath.Dir(file)) != strconv.Itoa(id) && fields[parent] != strconv.Itoa(id) {
			continue
		}
		for _, field := range fields[firstTime : firstTime+4] {
			ticks, err := strconv.Atoi(field)
			f.ok(err)
			used += time.Duration(ticks) * tick
		}
	}
	return used
}
