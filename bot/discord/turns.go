package discord

import (
	"context"
	"sync"
)

// turns lets a few callers with the same key go at once, and the rest in order
// of arrival. It remembers only the keys that are in use.
type turns[K comparable] struct {
	atOnce int
	mu     sync.Mutex
	queues map[K]*turnQueue
}

type turnQueue struct {
	going   chan struct{}
	callers int
}

func newTurns[K comparable](atOnce int) *turns[K] {
	return &turns[K]{atOnce: atOnce, queues: map[K]*turnQueue{}}
}

// take runs do when the key's turn comes, unless the context ends first.
func (t *turns[K]) take(ctx context.Context, key K, do func() error) error {
	queue := t.count(key, 1)
	defer t.count(key, -1)
	select {
	case queue.going <- struct{}{}:
		defer func() { <-queue.going }()
		return do()
	case <-ctx.Done():
		return ctx.Err()
	}
}

func (t *turns[K]) count(key K, change int) *turnQueue {
	t.mu.Lock()
	defer t.mu.Unlock()
	queue := t.queues[key]
	if queue == nil {
		queue = &turnQueue{going: make(chan struct{}, t.atOnce)}
		t.queues[key] = queue
	}
	if queue.callers += change; queue.callers == 0 {
		delete(t.queues, key)
	}
	return queue
}
