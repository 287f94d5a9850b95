package discordtest

import (
	"cmp"
	"net/http"
	"slices"
	"time"
)

const (
	nonceLife        = 3 * time.Minute
	maxPins          = 250
	maxActiveThreads = 1000
	maxThreadMembers = 1000
)

type (
	channelEndpoint func(*call, *Channel) (any, *apiError)
	messageEndpoint func(*call, *Message) (any, *apiError)
)

func (d *Discord) inChannel(serve channelEndpoint) endpoint {
	return func(c *call) (any, *apiError) {
		channel := d.channels[ID(c.PathValue("channel_id"))]
		switch {
		case channel == nil || channel.gone():
			return nil, errUnknownChannel
		case channel.server != nil && channel.server.removed || !channel.allows(ViewChannel):
			return nil, errNoAccess
		}
		return serve(c, channel)
	}
}

func onMessage(serve messageEndpoint) channelEndpoint {
	return func(c *call, channel *Channel) (any, *apiError) {
		m := channel.find(ID(c.PathValue("message_id")))
		if m == nil || m.For != nil {
			return nil, errUnknownMessage
		}
		return serve(c, m)
	}
}

func getChannel(_ *call, channel *Channel) (any, *apiError) { return channel.wire(), nil }

func getMessage(_ *call, m *Message) (any, *apiError) { return m.wire(), nil }

func deleteMessage(_ *call, m *Message) (any, *apiError) {
	m.deleted = true
	return nil, nil
}

func postMessage(c *call, channel *Channel) (any, *apiError) {
	p, err := decode[messagePayload](c)
	if err != nil {
		return nil, err
	}
	var a limitCheck
	a.length("nonce", p.Nonce, 0, 25)
	a.require(p.Flags&privateFlag == 0, "a channel message cannot be ephemeral")
	if err := cmp.Or(a.first, channel.mayPost(p, c.files)); err != nil {
		return nil, err
	}
	for _, m := range slices.Backward(channel.messages) {
		if p.EnforceNonce && p.Nonce != "" && m.nonce == p.Nonce && channel.d.now().Sub(m.Posted) < nonceLife {
			return m.wire(), nil
		}
	}
	m, err := channel.post(p, c.files, nil, "users", "roles", "everyone")
	if err != nil {
		return nil, err
	}
	m.nonce = p.Nonce
	return m.wire(), nil
}

func (c *Channel) mayPost(p messagePayload, files []File) *apiError {
	needed := SendMessages
	if c.parent != nil {
		needed = SendMessagesInThreads
	}
	if len(files) > 0 {
		needed |= AttachFiles
	}
	if p.Embeds != nil && len(*p.Embeds) > 0 {
		needed |= EmbedLinks
	}
	switch {
	case c.kind == forumChannel:
		return errNotText
	case c.recipient != nil && c.recipient.refusesDMs:
		return errDMRefused
	case !c.allows(needed):
		return errNoPermission
	}
	return c.wake()
}

func editMessage(c *call, m *Message) (any, *apiError) {
	if m.Channel.archived {
		return nil, errThreadArchived
	}
	p, err := decode[messagePayload](c)
	if err == nil {
		err = m.edit(p, c.files)
	}
	return m.wire(), err
}

func pinMessage(c *call, m *Message) (any, *apiError) {
	pin, pins := c.Method == http.MethodPut, 0
	for _, other := range m.Channel.messages {
		if other.Pinned && !other.deleted && other != m {
			pins++
		}
	}
	switch {
	case !m.Channel.allows(PinMessages):
		return nil, errNoPermission
	case m.Channel.archived:
		return nil, errThreadArchived
	case pin && pins >= maxPins:
		return nil, errTooManyPins
	}
	m.Pinned = pin
	m.Channel.changed.raise()
	return nil, nil
}

func openThread(c *call, parent *Channel) (any, *apiError) { return parent.open(c, privateThread) }

func openThreadAt(c *call, m *Message) (any, *apiError) { return m.Channel.open(c, publicThread) }

func (c *Channel) open(request *call, byDefault channelKind) (any, *apiError) {
	p, err := decode[struct {
		Name    string      `json:"name"`
		Type    channelKind `json:"type"`
		Archive int         `json:"auto_archive_duration"`
	}](request)
	if err != nil {
		return nil, err
	}
	kind, active := cmp.Or(p.Type, byDefault), 0
	if err := c.holds(kind); err != nil {
		return nil, err
	}
	for _, other := range c.server.channels {
		if other.parent != nil && !other.archived && !other.gone() {
			active++
		}
	}
	needed, known := map[channelKind]Permissions{publicThread: CreatePublicThreads, newsThread: CreatePublicThreads, privateThread: CreatePrivateThreads}[kind]
	var a limitCheck
	a.length("thread name", p.Name, 1, 100)
	a.require(known, "%d is not a type of thread", kind)
	a.require(slices.Contains([]int{0, 60, 1440, 4320, 10080}, p.Archive), "auto_archive_duration %d", p.Archive)
	switch {
	case a.first != nil:
		return nil, a.first
	case !c.allows(needed):
		return nil, errNoPermission
	case active >= maxActiveThreads:
		return nil, errTooManyThreads
	}
	return c.addThread(p.Name, kind).wire(), nil
}

// holds refuses a kind of thread that the channel cannot open without a first message.
func (c *Channel) holds(thread channelKind) *apiError {
	switch {
	case c.kind == forumChannel:
		return invalid("a forum's thread needs a message")
	case c.kind == textChannel && thread != newsThread, c.kind == newsChannel && thread == newsThread:
		return nil
	}
	return errWrongChannelKind
}

func (c *Channel) addThread(name string, kind channelKind) *Channel {
	thread := &Channel{ID: c.d.newID(threadIDs), Name: name, kind: kind, parent: c, members: map[ID]bool{}}
	c.server.add(thread, "THREAD_CREATE")
	c.threads = append(c.threads, thread)
	c.changed.raise()
	return thread
}

func editThread(c *call, thread *Channel) (any, *apiError) {
	p, err := decode[struct{ Archived, Locked *bool }](c)
	switch {
	case err != nil:
		return nil, err
	case thread.parent == nil || p.Locked != nil && !thread.allows(ManageThreads):
		return nil, errNoPermission
	case p.Archived == nil && thread.archived:
		return nil, errThreadArchived
	case p.Archived != nil && !*p.Archived:
		err = thread.wake()
	case p.Archived != nil:
		thread.archived = true
	}
	if p.Locked != nil {
		thread.locked = *p.Locked
	}
	return thread.wire(), err
}

func addThreadMember(c *call, thread *Channel) (any, *apiError) {
	id := ID(c.PathValue("user_id"))
	switch {
	case thread.parent == nil:
		return nil, errWrongChannelKind
	case thread.archived:
		return nil, errThreadArchived
	case thread.d.people[id] == nil:
		return nil, errUnknownUser
	case len(thread.members) >= maxThreadMembers:
		return nil, errThreadFull
	}
	thread.members[id] = true
	return nil, nil
}

func (d *Discord) openDirect(c *call) (any, *apiError) {
	p, err := decode[struct {
		Recipient ID `json:"recipient_id"`
	}](c)
	if err != nil {
		return nil, err
	}
	if d.people[p.Recipient] == nil {
		return nil, errUnknownUser
	}
	return d.people[p.Recipient].directChannel().wire(), nil
}
