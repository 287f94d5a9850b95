package discordtest

import (
	"maps"
	"slices"
)

// Permissions is a set of Discord's permission bits.
type Permissions int64

// The permissions that the stand-in enforces.
const (
	ManageServer          Permissions = 1 << 5
	ViewChannel           Permissions = 1 << 10
	SendMessages          Permissions = 1 << 11
	EmbedLinks            Permissions = 1 << 14
	AttachFiles           Permissions = 1 << 15
	ReadMessageHistory    Permissions = 1 << 16
	ManageThreads         Permissions = 1 << 34
	CreatePublicThreads   Permissions = 1 << 35
	CreatePrivateThreads  Permissions = 1 << 36
	SendMessagesInThreads Permissions = 1 << 38
	PinMessages           Permissions = 1 << 51

	usualPermissions = ViewChannel | SendMessages | EmbedLinks | AttachFiles | ReadMessageHistory |
		CreatePublicThreads | SendMessagesInThreads | PinMessages
)

// Server is a guild that the bot was invited to.
type Server struct {
	ID   ID
	Name string

	d         *Discord
	removed   bool
	noUploads bool
	channels  []*Channel
	members   []*Person
	roles     map[ID]string
}

// Person is a member of one server.
type Person struct {
	ID   ID
	Name string
	// Lags lets them use a control that has been taken away, as a phone does until it catches up.
	Lags bool

	server      *Server
	roles       []ID
	permissions Permissions
	pings       int
	direct      *Channel
	refusesDMs  bool
}

// AddServer makes a server with the bot in it.
func (d *Discord) AddServer(name string) *Server {
	d.mu.Lock()
	defer d.mu.Unlock()
	s := &Server{ID: d.newID(placeIDs), Name: name, d: d, roles: map[ID]string{}}
	d.servers[s.ID] = s
	d.dispatch(s, "GUILD_CREATE", s.wire())
	return s
}

// AddChannel makes a text channel, in which the bot may do all but manage threads.
func (s *Server) AddChannel(name string) *Channel { return s.addChannel(name, textChannel) }

// AddForum makes a channel that takes no messages. Its posts are threads.
func (s *Server) AddForum(name string) *Channel { return s.addChannel(name, forumChannel) }

// AddVoiceChannel makes a channel whose chat has no threads.
func (s *Server) AddVoiceChannel(name string) *Channel { return s.addChannel(name, voiceChannel) }

// AddNewsChannel makes an announcement channel, whose threads have a type of their own.
func (s *Server) AddNewsChannel(name string) *Channel { return s.addChannel(name, newsChannel) }

func (s *Server) addChannel(name string, kind channelKind) *Channel {
	s.d.mu.Lock()
	defer s.d.mu.Unlock()
	c := &Channel{ID: s.d.newID(placeIDs), Name: name, kind: kind, permissions: usualPermissions}
	s.add(c, "CHANNEL_CREATE")
	return c
}

// LimitUploads has Discord refuse every file in the server, as it does in one that it has sanctioned.
func (s *Server) LimitUploads() {
	s.d.mu.Lock()
	defer s.d.mu.Unlock()
	s.noUploads = true
}

func (s *Server) add(c *Channel, event string) {
	c.d, c.server = s.d, s
	s.d.channels[c.ID] = c
	s.channels = append(s.channels, c)
	s.d.dispatch(s, event, c.wire())
}

// AddRole makes a role.
func (s *Server) AddRole(name string) ID {
	s.d.mu.Lock()
	defer s.d.mu.Unlock()
	id := s.d.newID(placeIDs)
	s.roles[id] = name
	return id
}

// AddPerson makes a member.
func (s *Server) AddPerson(name string, roles ...ID) *Person {
	return s.join(&Person{Name: name, roles: roles})
}

// AddManager makes a member who may manage the server.
func (s *Server) AddManager(name string) *Person {
	return s.join(&Person{Name: name, permissions: ManageServer})
}

func (s *Server) join(p *Person) *Person {
	s.d.mu.Lock()
	defer s.d.mu.Unlock()
	p.ID, p.server = s.d.newID(placeIDs), s
	s.d.people[p.ID] = p
	s.members = append(s.members, p)
	return p
}

// RemoveBot throws the bot out.
func (s *Server) RemoveBot() {
	s.d.mu.Lock()
	defer s.d.mu.Unlock()
	s.d.dispatch(s, "GUILD_DELETE", object{"id": s.ID})
	s.removed = true
}

// ReturnBot invites the bot back.
func (s *Server) ReturnBot() {
	s.d.mu.Lock()
	defer s.d.mu.Unlock()
	s.removed = false
	s.d.dispatch(s, "GUILD_CREATE", s.wire())
}

// Outage tells the bot that the server is out of reach for a while.
func (s *Server) Outage() {
	s.d.mu.Lock()
	defer s.d.mu.Unlock()
	s.d.dispatch(s, "GUILD_DELETE", object{"id": s.ID, "unavailable": true})
}

func (s *Server) wire() object {
	channels, threads := []object{}, []object{}
	for _, c := range s.channels {
		switch {
		case c.gone() || c.archived:
		case c.parent == nil:
			channels = append(channels, c.wire())
		default:
			threads = append(threads, c.wire())
		}
	}
	return object{"id": s.ID, "name": s.Name, "channels": channels, "threads": threads}
}

func (d *Discord) serversInOrder() []*Server {
	var servers []*Server
	for _, id := range slices.Sorted(maps.Keys(d.servers)) {
		servers = append(servers, d.servers[id])
	}
	return servers
}

// Pings counts the messages that notified the person.
func (p *Person) Pings() int {
	p.server.d.mu.Lock()
	defer p.server.d.mu.Unlock()
	return p.pings
}

// RefuseDirectMessages closes the person's DMs.
func (p *Person) RefuseDirectMessages() {
	p.server.d.mu.Lock()
	defer p.server.d.mu.Unlock()
	p.refusesDMs = true
}

// Direct is the person's private channel with the bot.
func (p *Person) Direct() *Channel {
	p.server.d.mu.Lock()
	defer p.server.d.mu.Unlock()
	return p.directChannel()
}

func (p *Person) directChannel() *Channel {
	if d := p.server.d; p.direct == nil {
		p.direct = &Channel{ID: d.newID(threadIDs), Name: p.Name, d: d, kind: directChannel, recipient: p, permissions: usualPermissions}
		d.channels[p.direct.ID] = p.direct
	}
	return p.direct
}

func (p *Person) wireUser() object {
	return object{"id": p.ID, "username": "user" + string(p.ID), "global_name": p.Name}
}

func (p *Person) wireMember() object {
	return object{"user": p.wireUser(), "roles": append([]ID{}, p.roles...), "permissions": p.permissions.wire()}
}
