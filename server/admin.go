package server

import (
	"context"
	"errors"
	"fmt"
	"net"
	"net/http"
	"os"
	"path/filepath"
	"sync"
	"time"

	"umpire/server/monitor"
)

const (
	// socketFile lets the operator's commands reach the running bot, which holds the store's lock.
	socketFile    = "umpire.sock"
	headerTimeout = 10 * time.Second
)

func (c Config) socketPath() string { return filepath.Join(c.DataDir(), socketFile) }

// Health says what would stop an order being played now.
func (s *Server) Health() error {
	return errors.Join(s.Deadlines.Health(), s.Store.Damage())
}

// StartAdmin starts the scheduled backups, the socket and, if it is wanted, the monitor's port.
// They stop when Run ends.
func (s *Server) StartAdmin(config Config) error {
	ctx, cancel := context.WithCancel(context.Background())
	var running sync.WaitGroup
	serve := func(listener net.Listener, routes http.Handler) {
		web := &http.Server{Handler: routes, ReadHeaderTimeout: headerTimeout}
		running.Go(func() { _ = web.Serve(listener) })
		running.Go(func() {
			<-ctx.Done()
			// A backup in hand is finished first.
			_ = web.Shutdown(context.Background())
		})
	}
	s.addGauges(config)
	if config.Backups().Newest().Damaged {
		// What it finds is kept for health.
		_ = s.Store.Check()
	}
	if address := config.MonitorAddress(); address != "" {
		listener, err := net.Listen("tcp", address)
		if err != nil {
			cancel()
			return fmt.Errorf("cannot serve health and metrics; change monitor in the config: %w", err)
		}
		serve(listener, s.monitor.Routes(s.Health))
	}
	if listener, err := listenOnSocket(config.socketPath()); err != nil {
		s.Log.Warn("umpire backup, health and forget cannot reach this process; a shorter data path may help", "error", err)
	} else {
		routes := s.monitor.Routes(s.Health)
		routes.HandleFunc("POST /backup", func(w http.ResponseWriter, _ *http.Request) {
			path, err := config.Backups().Take(s.Store, s.Clock.Now())
			monitor.Answer(w, path, err)
		})
		routes.HandleFunc("POST /privacy", s.servePrivacy)
		serve(listener, routes)
	}
	running.Go(func() { config.Backups().Schedule(ctx, s.Store, s.Clock, s.Log) })
	s.stopAdmin = func() {
		cancel()
		running.Wait()
	}
	return nil
}

func listenOnSocket(path string) (net.Listener, error) {
	// This process has the store, so any socket here is left from a crash.
	_ = os.Remove(path)
	listener, err := net.Listen("unix", path)
	if err != nil {
		return nil, err
	}
	if err := os.Chmod(path, 0o600); err != nil {
		return nil, errors.Join(err, listener.Close())
	}
	return listener, nil
}

func (s *Server) addGauges(config Config) {
	s.monitor.Gauge("umpire_healthy", "1 while connected to Discord and able to write.", func() float64 {
		if s.Health() != nil {
			return 0
		}
		return 1
	})
	s.monitor.Gauge("umpire_store_bytes", "Size of the store.", func() float64 { return float64(s.Store.Size()) })
	s.monitor.Gauge("umpire_last_backup_timestamp_seconds", "When the newest backup was taken, or 0.", func() float64 {
		return float64(max(config.Backups().Newest().Taken.Unix(), 0))
	})
}
