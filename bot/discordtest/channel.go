package discordtest

import (
	"context"
	"strconv"
)

type channelKind int

const (
	textChannel   channelKind = 0
	directChannel channelKind = 1
	voiceChannel  channelKind = 2
	newsChannel   channelKind = 5
	newsThread    channelKind = 10
	publicThread  channelKind = 11
	privateThread channelKind = 12
	forumChannel  channelKind = 15
)

// Channel is a server's channel, a thread or a DM.
type Channel struct {
	ID   ID
	Name string

	d           *Discord
	kind        channelKind
	server      *Server
	parent      *Channel
	recipient   *Person
	permissions Permissions
	archived    bool
	locked      bool
	deleted     bool
	threads     []*Channel
	members     map[ID]bool
	messages    []*Message
	changed     signal
}

// Deny takes permissions from the bot, in a channel and all of its threads.
func (c *Channel) Deny(p Permissions) { c.change(func() { c.root().permissions &^= p }) }

// Allow gives the bot permissions, in a channel and all of its threads.
func (c *Channel) Allow(p Permissions) { c.change(func() { c.root().permissions |= p }) }

// Archive puts a thread away, as idleness does.
func (c *Channel) Archive() { c.change(func() { c.archived = true }) }

// Lock archives a thread so that only a moderator can open it.
func (c *Channel) Lock() { c.setLocked(true) }

// Reopen unlocks and unarchives a thread.
func (c *Channel) Reopen() { c.setLocked(false) }

func (c *Channel) setLocked(locked bool) {
	c.change(func() {
		c.archived, c.locked = locked, locked
		c.d.dispatch(c.server, "THREAD_UPDATE", c.wire())
	})
}

// Delete removes the channel and its threads.
func (c *Channel) Delete() { c.change(func() { c.deleted = true }) }

// DeleteMessage removes a message, as a moderator would.
func (c *Channel) DeleteMessage(id ID) {
	c.change(func() {
		if m := c.find(id); m != nil {
			m.deleted = true
		}
	})
}

func (c *Channel) change(do func()) {
	c.d.mu.Lock()
	defer c.d.mu.Unlock()
	do()
}

// AddThread makes a public thread, as if the bot had opened it.
func (c *Channel) AddThread(name string) (thread *Channel) {
	c.change(func() { thread = c.addThread(name, publicThread) })
	return thread
}

// Threads lists the channel's threads, oldest first.
func (c *Channel) Threads() []*Channel {
	c.d.mu.Lock()
	defer c.d.mu.Unlock()
	return append([]*Channel(nil), c.threads...)
}

// AwaitThread waits for the channel's nth thread, counting from 0.
func (c *Channel) AwaitThread(ctx context.Context, n int) (*Channel, error) {
	if err := c.d.await(ctx, &c.changed, "a thread in #"+c.Name, func() bool { return len(c.threads) > n }); err != nil {
		return nil, err
	}
	return c.Threads()[n], nil
}

// Has reports whether a person has joined the thread.
func (c *Channel) Has(p *Person) bool {
	c.d.mu.Lock()
	defer c.d.mu.Unlock()
	return c.members[p.ID]
}

// Messages lists what everyone sees, oldest first.
func (c *Channel) Messages() []Message { return c.SeenBy(nil) }

// SeenBy lists what a person sees, their private replies included.
func (c *Channel) SeenBy(p *Person) []Message {
	c.d.mu.Lock()
	defer c.d.mu.Unlock()
	var seen []Message
	for _, m := range c.messages {
		if m.visibleTo(p) {
			seen = append(seen, *m)
		}
	}
	return seen
}

// Await waits for a public message that matches and is newer than the message
// after, which may be empty. The match must not call the stand-in.
func (c *Channel) Await(ctx context.Context, after ID, match func(Message) bool) (Message, error) {
	var found Message
	err := c.d.await(ctx, &c.changed, "a message in #"+c.Name, func() bool {
		for _, m := range c.messages {
			if m.ID > after && m.visibleTo(nil) && !m.loading && match(*m) {
				found = *m
				return true
			}
		}
		return false
	})
	return found, err
}

func (c *Channel) find(id ID) *Message {
	for _, m := range c.messages {
		if m.ID == id && !m.deleted {
			return m
		}
	}
	return nil
}

func (c *Channel) root() *Channel {
	if c.parent != nil {
		return c.parent
	}
	return c
}

func (c *Channel) gone() bool { return c.deleted || c.root().deleted }

func (c *Channel) allows(p Permissions) bool { return c.root().permissions&p == p }

// wake unarchives a thread, if the bot may.
func (c *Channel) wake() *apiError {
	if c.locked && !c.allows(ManageThreads) {
		return errThreadLocked
	}
	c.archived = false
	return nil
}

func (c *Channel) wire() object {
	o := object{"id": c.ID, "type": c.kind, "name": c.Name}
	if c.server != nil {
		o["guild_id"] = c.server.ID
	}
	if c.server != nil && c.parent == nil {
		o["permission_overwrites"] = c.overwrites()
	}
	if c.parent != nil {
		o["parent_id"], o["owner_id"] = c.parent.ID, BotID
		o["total_message_sent"] = len(c.messages)
		o["thread_metadata"] = object{"archived": c.archived, "locked": c.locked}
	}
	return o
}

func (p Permissions) wire() string { return strconv.FormatInt(int64(p), 10) }
