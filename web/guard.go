package web

import (
	"net"
	"net/http"
	"net/netip"
	"net/url"
	"strings"
)

const contentPolicy = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' blob:; connect-src 'self'; " +
	"base-uri 'none'; form-action 'none'; frame-ancestors "

// discordFrames may show the page, where it is an Activity.
const discordFrames = "'self' https://discord.com https://*.discord.com https://*.discordsays.com"

// guard turns away requests that name another host or come from another site's page, and sets the content policy.
func (b *Board) guard(next http.Handler) http.Handler {
	policy := contentPolicy + "'none'"
	if b.options.Activity != nil {
		policy = contentPolicy + discordFrames
	}
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Content-Security-Policy", policy)
		w.Header().Set("X-Content-Type-Options", "nosniff")
		w.Header().Set("Referrer-Policy", "no-referrer")
		w.Header().Set("Cache-Control", "no-store")
		switch {
		case !b.ownHost(r):
			http.Error(w, "Umpire does not answer to that host name. Its address is "+b.options.Public.String(), http.StatusForbidden)
		case !b.ownOrigin(r):
			http.Error(w, "Umpire does not answer other sites' pages.", http.StatusForbidden)
		default:
			next.ServeHTTP(w, r)
		}
	})
}

// ownHost allows no name but the public one and localhost, since anyone can point a name of theirs at this computer.
func (b *Board) ownHost(r *http.Request) bool {
	host := (&url.URL{Host: r.Host}).Hostname()
	if strings.EqualFold(host, b.options.Public.Hostname()) || isLoopback(host) {
		return true
	}
	reached, ok := r.Context().Value(http.LocalAddrContextKey).(*net.TCPAddr)
	return ok && reached.IP.Equal(net.ParseIP(host))
}

func isLoopback(host string) bool {
	address, err := netip.ParseAddr(host)
	return strings.EqualFold(host, "localhost") || err == nil && address.IsLoopback()
}

func (b *Board) ownOrigin(r *http.Request) bool {
	switch origin := r.Header.Get("Origin"); origin {
	case "", "http://" + r.Host, b.options.Public.String():
		return true
	default:
		return b.options.Activity != nil && origin == "https://"+b.options.Activity.Client()+".discordsays.com"
	}
}
