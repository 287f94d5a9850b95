package postgres

import (
	"fmt"
	"strings"
	"sync"
	"time"

	"umpire/store"
)

const (
	// newsKept is how many announcements may wait to be sent, or to be heard.
	newsKept = 4096
	// newsGap gathers announcements, since each commit that notifies takes a lock on the whole database.
	newsGap = 10 * time.Millisecond
)

type announcement struct {
	topic store.Topic
	words string
}

// news is the announcements that pass between this process and the others.
type news struct {
	out     chan announcement
	in      chan string
	missed  chan struct{}
	closing chan struct{}
	passing *sync.WaitGroup

	mu      *sync.Mutex
	hearers map[store.Topic][]func(string)
}

func newNews() news {
	return news{
		out: make(chan announcement, newsKept), in: make(chan string, newsKept), missed: make(chan struct{}, 1), closing: make(chan struct{}),
		passing: &sync.WaitGroup{}, mu: &sync.Mutex{}, hearers: map[store.Topic][]func(string){},
	}
}

func (s *Store) channel() string { return fmt.Sprint("umpire_", uint32(s.space)) }

// Announce tells the other processes, without waiting.
func (s *Store) Announce(topic store.Topic, words string) {
	select {
	case s.news.out <- announcement{topic, words}:
	default:
	}
}

// Hear has what the others announce passed on.
func (s *Store) Hear(topic store.Topic, hear func(words string)) {
	s.news.mu.Lock()
	defer s.news.mu.Unlock()
	s.news.hearers[topic] = append(s.news.hearers[topic], hear)
}

func (s *Store) sendNews() {
	for {
		select {
		case first := <-s.news.out:
			s.notify([]announcement{first})
			time.Sleep(newsGap)
		case <-s.news.closing:
			s.notify(nil)
			return
		}
	}
}

// notify sends these and all that wait behind them.
func (s *Store) notify(all []announcement) {
	for len(s.news.out) > 0 {
		all = append(all, <-s.news.out)
	}
	n := s.session.Load()
	var payloads []string
	for _, a := range all {
		payloads = append(payloads, fmt.Sprint(n.number, " ", a.topic, " ", a.words))
	}
	if payloads != nil {
		// What is lost was only a hint.
		_, _ = s.connections.Exec(n.ctx, `SELECT pg_notify($1, unnest($2::text[]))`, s.channel(), payloads)
	}
}

func (n news) take(payload string) {
	select {
	case n.in <- payload:
	default:
		n.miss()
	}
}

func (n news) miss() {
	select {
	case n.missed <- struct{}{}:
	default:
	}
}

// passOnNews is apart from the session, which a slow hearer must not hold up.
func (s *Store) passOnNews() {
	for {
		select {
		case <-s.news.missed:
			s.news.passOn(store.Missed, "")
		case payload := <-s.news.in:
			from, rest, _ := strings.Cut(payload, " ")
			if topic, words, _ := strings.Cut(rest, " "); from != fmt.Sprint(s.session.Load().number) {
				s.news.passOn(store.Topic(topic), words)
			}
		case <-s.news.closing:
			return
		}
	}
}

func (n news) passOn(topic store.Topic, words string) {
	n.mu.Lock()
	hearers := n.hearers[topic]
	n.mu.Unlock()
	for _, hear := range hearers {
		hear(words)
	}
}
