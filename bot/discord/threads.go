package discord

import (
	"sync"

	"umpire/app"
	"umpire/internal/cache"
)

// lostThreads finds a thread whose creation went unanswered. Threads take no nonce,
// but the gateway announces each, so that a second try need not make a second thread.
type lostThreads struct {
	mu       sync.Mutex
	attempts *cache.Cache[threadName, threadAttempt]
}

type threadName struct {
	parent app.ChannelID
	name   string
}

type threadAttempt struct {
	unanswered bool
	announced  app.ChannelID
}

func newLostThreads() *lostThreads {
	return &lostThreads{attempts: newCache[threadName, threadAttempt]()}
}

// claim gives the thread that an unanswered attempt made, or else starts an attempt.
func (l *lostThreads) claim(name threadName) app.ChannelID {
	l.mu.Lock()
	defer l.mu.Unlock()
	if a, _ := l.attempts.Get(name); a.unanswered && a.announced != "" {
		l.attempts.Remove(name)
		return a.announced
	}
	l.attempts.Add(name, threadAttempt{}, 1)
	return ""
}

func (l *lostThreads) settle(name threadName, unanswered bool) {
	if unanswered {
		l.update(name, func(a *threadAttempt) { a.unanswered = true })
	} else {
		l.attempts.Remove(name)
	}
}

func (l *lostThreads) announce(name threadName, id app.ChannelID) {
	l.update(name, func(a *threadAttempt) { a.announced = id })
}

func (l *lostThreads) update(name threadName, change func(*threadAttempt)) {
	l.mu.Lock()
	defer l.mu.Unlock()
	if a, found := l.attempts.Get(name); found {
		change(&a)
		l.attempts.Add(name, a, 1)
	}
}
