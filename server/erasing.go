package server

import (
	"sync"
	"time"

	"umpire/server/backup"
	"umpire/store"
)

// scrubGap is the least time between two rewritings of the store, however many people ask to be forgotten.
const scrubGap = 10 * time.Minute

// erasing is what a core does about erasures outside the store's records.
type erasing struct {
	// folders each keep a list of them.
	folders  []string
	scrubDue chan struct{}
	closing  chan struct{}
	scrubber sync.WaitGroup
}

// eraseAgain carries out the listed erasures that the store has not had, and counts them.
func (c *core) eraseAgain() (int, error) {
	listed := backup.Erasures{}
	if err := listed.Read(c.folders...); err != nil {
		c.Log.Error("cannot read all of the list of those forgotten", "error", err)
	}
	defer c.erased()
	return c.Privacy.EraseAgain(listed.List())
}

// erased lists the store's erasures outside it, and has it scrubbed.
func (c *core) erased() {
	all := backup.Erasures{}
	err := c.Store.View(func(tx store.Reader) error {
		all.Add(tx)
		return nil
	})
	if err == nil {
		err = all.Write(c.folders...)
	}
	if err != nil {
		c.Log.Error("cannot write the list of those forgotten", "error", err)
	}
	c.wantScrub()
}

func (c *core) wantScrub() {
	select {
	case c.scrubDue <- struct{}{}:
	default:
	}
}

// keepScrubbed scrubs the store after each erasure, and once more at closing.
func (c *core) keepScrubbed() {
	defer c.scrub()
	for {
		select {
		case <-c.scrubDue:
		case <-c.closing:
			return
		}
		if c.Store.Scrubbed() {
			continue
		}
		rested := make(chan struct{})
		cancel := c.Clock.At(c.Clock.Now().Add(scrubGap), func() { close(rested) })
		c.scrub()
		select {
		case <-rested:
		case <-c.closing:
			cancel()
			return
		}
	}
}

func (c *core) scrub() {
	if err := c.Store.Scrub(); err != nil {
		c.Log.Error("what was forgotten is still in the store's free pages; will try again", "error", err)
		c.wantScrub()
	}
}
