package discordtest

import (
	"context"
	"fmt"
	"net"
	"net/http"
	"strconv"
	"strings"
)

const (
	apiHost  = "discord.com"
	fileHost = "cdn.discordapp.com"
	loopback = "127.0.0.1"
)

// Port is where a stand-in listens on loopback. It is all that a bot in another process needs to reach it.
type Port int

// Port gives the stand-in's port.
func (d *Discord) Port() Port { return Port(d.listener.Addr().(*net.TCPAddr).Port) }

// Transport is its Port's, and is closed with the stand-in.
func (d *Discord) Transport() http.RoundTripper { return d.transport }

// Dial is its Port's.
func (d *Discord) Dial(ctx context.Context, network, address string) (net.Conn, error) {
	return d.Port().Dial(ctx, network, address)
}

func (p Port) address() string { return net.JoinHostPort(loopback, strconv.Itoa(int(p))) }

// Transport takes requests for Discord's API and files to the stand-in, and refuses all others.
func (p Port) Transport() *http.Transport {
	return &http.Transport{DialContext: p.Dial, DialTLSContext: p.dialAsDiscord, MaxIdleConnsPerHost: 64}
}

// Dial connects to the stand-in's own address, and refuses every other.
func (p Port) Dial(ctx context.Context, network, address string) (net.Conn, error) {
	if address != p.address() {
		return nil, fmt.Errorf("the stand-in refuses to dial %s", address)
	}
	return new(net.Dialer).DialContext(ctx, network, address)
}

// dialAsDiscord answers for Discord's hosts in plain text, without looking them up.
func (p Port) dialAsDiscord(ctx context.Context, network, address string) (net.Conn, error) {
	if host := strings.TrimSuffix(address, ":443"); host == apiHost || host == fileHost {
		address = p.address()
	}
	return p.Dial(ctx, network, address)
}
