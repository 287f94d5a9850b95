package discord

import (
	"context"
	"crypto/ed25519"
	"encoding/hex"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"net"
	"net/http"
	"strconv"
	"sync"
	"time"

	"github.com/bwmarrin/discordgo"
	"golang.org/x/sync/errgroup"

	"umpire/app"
)

const (
	// largestInteraction is many times the largest that Discord's own limits allow.
	largestInteraction = 1 << 20
	// oldestInteraction allows for a clock that is wrong.
	oldestInteraction = 5 * time.Minute
)

// Endpoint is where Discord sends interactions by HTTP, in place of the gateway.
type Endpoint struct {
	Listener net.Listener
	// Trouble, if set, says why a load balancer should send them to another process.
	Trouble func() error
}

type application struct {
	ID       string
	Bot      created[app.UserID]
	Key      string `json:"verify_key"`
	Endpoint string `json:"interactions_endpoint_url"`
}

// serveEndpoint answers until the context ends. Connections that are made before it has Discord's key wait.
func (r *run) serveEndpoint(ctx context.Context) error {
	var a application
	if err := r.persist(ctx, "reaching Discord", call{method: http.MethodGet, path: "applications/@me", answer: &a}); err != nil {
		return err
	}
	key, err := hex.DecodeString(a.Key)
	if err != nil || len(key) != ed25519.PublicKeySize {
		return errors.New("the application's public key, as Discord gave it, is not an Ed25519 key")
	}
	if a.Endpoint == "" {
		r.log.Warn("Discord will send nothing until the application's Interactions Endpoint URL leads to /interactions here")
	}
	r.self.Store(&a.Bot.ID)
	r.application <- a.ID
	routes := http.NewServeMux()
	routes.HandleFunc("POST /interactions", func(w http.ResponseWriter, request *http.Request) { r.receive(w, request, key) })
	routes.HandleFunc("GET /ready", r.options.Endpoint.serveReady)
	server := &http.Server{
		Handler: routes, ReadTimeout: 10 * time.Second, WriteTimeout: time.Minute, IdleTimeout: 2 * time.Minute,
		MaxHeaderBytes: 16 << 10, ErrorLog: slog.NewLogLogger(r.log.Handler(), slog.LevelWarn),
	}
	// It stays connected as it stops, since people then go on with the other processes.
	r.ready.Store(1)
	r.log.Info("taking interactions by HTTP", "listen", r.options.Endpoint.Listener.Addr())
	group, ctx := errgroup.WithContext(ctx)
	group.Go(func() error { return server.Serve(r.options.Endpoint.Listener) })
	group.Go(func() error { return r.register(ctx) })
	<-ctx.Done()
	patience, cancel := context.WithTimeout(r.work, callbackTime)
	defer cancel()
	if server.Shutdown(patience) != nil {
		server.Close()
	}
	return group.Wait()
}

// serveReady keeps the reason from strangers.
func (e Endpoint) serveReady(w http.ResponseWriter, _ *http.Request) {
	if e.Trouble != nil && e.Trouble() != nil {
		http.Error(w, "not ready", http.StatusServiceUnavailable)
		return
	}
	fmt.Fprintln(w, "ok")
}

func (r *run) receive(w http.ResponseWriter, request *http.Request, key ed25519.PublicKey) {
	body, err := io.ReadAll(http.MaxBytesReader(w, request.Body, largestInteraction))
	var i interaction
	switch _, tooLarge := errors.AsType[*http.MaxBytesError](err); {
	case tooLarge:
		http.Error(w, "an interaction has at most 1 MiB", http.StatusRequestEntityTooLarge)
	case err != nil || !signed(key, request.Header, body):
		http.Error(w, "the signature is not Discord's", http.StatusUnauthorized)
	case !r.isRecent(request.Header):
		http.Error(w, "the timestamp is not within five minutes of now", http.StatusUnauthorized)
	case json.Unmarshal(body, &i) != nil:
		http.Error(w, "that is not an interaction", http.StatusBadRequest)
	case i.Type == discordgo.InteractionPing:
		w.Header().Set("Content-Type", "application/json")
		_ = json.NewEncoder(w).Encode(callback{Type: discordgo.InteractionResponsePong}) // Discord asks again.
	default:
		r.take(w, &i)
	}
}

func signed(key ed25519.PublicKey, header http.Header, body []byte) bool {
	signature, err := hex.DecodeString(header.Get("X-Signature-Ed25519"))
	return err == nil && ed25519.Verify(key, append([]byte(header.Get("X-Signature-Timestamp")), body...), signature)
}

func (r *run) isRecent(header http.Header) bool {
	seconds, err := strconv.ParseInt(header.Get("X-Signature-Timestamp"), 10, 64)
	off := r.options.Now().Sub(time.Unix(seconds, 0))
	if err != nil || off.Abs() > oldestInteraction {
		r.clockWarning.Do(func() {
			r.log.Warn("refused a signed interaction for its age; is this machine's clock right?", "age", off)
		})
		return false
	}
	return true
}

// take acknowledges by callback, as for the gateway, since an answer in the response could not be known to have arrived.
func (r *run) take(w http.ResponseWriter, i *interaction) {
	r.quiet.Reset(r.options.Timing.Quiet)
	acknowledged := make(chan struct{})
	i.acknowledged = sync.OnceFunc(func() { close(acknowledged) })
	started := r.start("answering an interaction", func() {
		defer i.acknowledged()
		r.answer(r.work, r.handler, i)
	})
	if !started {
		http.Error(w, "stopping", http.StatusServiceUnavailable)
		return
	}
	<-acknowledged
	w.WriteHeader(http.StatusAccepted)
}
