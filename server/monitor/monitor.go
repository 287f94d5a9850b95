// Package monitor counts what the bot does, and serves that and its health over HTTP.
package monitor

import (
	"cmp"
	"context"
	"fmt"
	"net/http"
	"time"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/collectors"
	"github.com/prometheus/client_golang/prometheus/promauto"
	"github.com/prometheus/client_golang/prometheus/promhttp"

	"umpire/app"
	"umpire/app/delivery"
	"umpire/bot/chat"
)

// Monitor holds the metrics. No label is a person, a server or anything typed.
type Monitor struct {
	registry *prometheus.Registry
	requests *prometheus.CounterVec
	seconds  prometheus.Histogram
	posts    *prometheus.CounterVec
}

// New makes a monitor with nothing counted.
func New() *Monitor {
	registry := prometheus.NewRegistry()
	registry.MustRegister(collectors.NewGoCollector(), collectors.NewProcessCollector(collectors.ProcessCollectorOpts{}))
	add := promauto.With(registry)
	return &Monitor{
		registry: registry,
		requests: add.NewCounterVec(prometheus.CounterOpts{Name: "umpire_requests_total", Help: "Commands and presses answered."}, []string{"command", "outcome"}),
		seconds:  add.NewHistogram(prometheus.HistogramOpts{Name: "umpire_request_seconds", Help: "Time taken to work out an answer."}),
		posts:    add.NewCounterVec(prometheus.CounterOpts{Name: "umpire_posts_total", Help: "Attempts to post."}, []string{"outcome"}),
	}
}

// Gauge adds a figure that is read when it is asked for.
func (m *Monitor) Gauge(name, help string, read func() float64) {
	promauto.With(m.registry).NewGaugeFunc(prometheus.GaugeOpts{Name: name, Help: help}, read)
}

// Routes serves /metrics, and /healthz, which fails with what health says is wrong.
func (m *Monitor) Routes(health func() error) *http.ServeMux {
	routes := http.NewServeMux()
	routes.Handle("GET /metrics", promhttp.HandlerFor(m.registry, promhttp.HandlerOpts{}))
	routes.HandleFunc("GET /healthz", func(w http.ResponseWriter, _ *http.Request) { Answer(w, "ok", health()) })
	return routes
}

// Answer writes a line of text, or else the error.
func Answer(w http.ResponseWriter, text string, err error) {
	if err != nil {
		http.Error(w, err.Error(), http.StatusServiceUnavailable)
		return
	}
	fmt.Fprintln(w, text)
}

// Handler counts and times a handler's answers.
func (m *Monitor) Handler(inner chat.Handler) chat.Handler { return countedHandler{inner, m} }

type countedHandler struct {
	chat.Handler
	monitor *Monitor
}

func (h countedHandler) Handle(ctx context.Context, request chat.Request) chat.Reply {
	began := time.Now()
	reply := h.Handler.Handle(ctx, request)
	outcome := "done"
	if reply.Refused {
		outcome = "refused"
	}
	h.monitor.seconds.Observe(time.Since(began).Seconds())
	h.monitor.requests.WithLabelValues(cmp.Or(string(request.Command), "press"), outcome).Inc()
	return reply
}

// Platform counts a platform's posts.
func (m *Monitor) Platform(inner chat.Platform) chat.Platform { return countedPlatform{inner, m} }

type countedPlatform struct {
	chat.Platform
	monitor *Monitor
}

func (p countedPlatform) Post(ctx context.Context, to app.ChannelID, key delivery.Key, message chat.Message) (app.MessageID, error) {
	id, err := p.Platform.Post(ctx, to, key, message)
	outcome := "sent"
	if err != nil {
		outcome = "failed"
	}
	p.monitor.posts.WithLabelValues(outcome).Inc()
	return id, err
}
