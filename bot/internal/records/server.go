package records

import "umpire/bot/internal/chat"

// Servers holds what /setup chose, keyed by the server alone.
const Servers Table[Server] = "server"

// These count the bytes that games and leagues have stored.
const (
	// ServerUsage is keyed by the server alone, and PersonUsage by PersonKey.
	ServerUsage Table[int] = "server-usage"
	PersonUsage Table[int] = "person-usage"
)

// Server is one server's settings.
type Server struct {
	// Channel is where leagues are run. Notice is the pinned message that says so.
	Channel chat.ChannelID `json:"channel,omitempty"`
	Notice  chat.MessageID `json:"notice,omitempty"`
	// Organisers is a role. Those who manage the server are organisers without it.
	Organisers chat.RoleID `json:"organisers,omitempty"`
}
