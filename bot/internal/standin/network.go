package standin

import (
	"context"
	"fmt"
	"net"
	"net/http"
	"strings"
)

const (
	apiHost  = "discord.com"
	fileHost = "cdn.discordapp.com"
)

// Transport takes requests for Discord's API and files to the stand-in, and refuses all others.
func (d *Discord) Transport() http.RoundTripper { return d.transport }

// Dial connects to the stand-in's own address, and refuses every other.
func (d *Discord) Dial(ctx context.Context, network, address string) (net.Conn, error) {
	if address != d.listener.Addr().String() {
		return nil, fmt.Errorf("the stand-in refuses to dial %s", address)
	}
	return new(net.Dialer).DialContext(ctx, network, address)
}

// dialAsDiscord answers for Discord's hosts in plain text, without looking them up.
func (d *Discord) dialAsDiscord(ctx context.Context, network, address string) (net.Conn, error) {
	if host := strings.TrimSuffix(address, ":443"); host == apiHost || host == fileHost {
		address = d.listener.Addr().String()
	}
	return d.Dial(ctx, network, address)
}
