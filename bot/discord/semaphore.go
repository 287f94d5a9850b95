package discord

import (
	"context"
	"sync"
)

// keyedSemaphore lets a few callers with the same key go at once, and the rest in order
// of arrival. It remembers only the keys that are in use.
type keyedSemaphore[K comparable] struct {
	atOnce int
	mu     sync.Mutex
	queues map[K]*semaphore
}

type semaphore struct {
	going   chan struct{}
	callers int
}

func newKeyedSemaphore[K comparable](atOnce int) *keyedSemaphore[K] {
	return &keyedSemaphore[K]{atOnce: atOnce, queues: map[K]*semaphore{}}
}

// take runs do when the key's turn comes, unless the context ends first.
func (t *keyedSemaphore[K]) take(ctx context.Context, key K, do func() error) error {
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

func (t *keyedSemaphore[K]) count(key K, change int) *semaphore {
	t.mu.Lock()
	defer t.mu.Unlock()
	queue := t.queues[key]
	if queue == nil {
		queue = &semaphore{going: make(chan struct{}, t.atOnce)}
		t.queues[key] = queue
	}
	if queue.callers += change; queue.callers == 0 {
		delete(t.queues, key)
	}
	return queue
}
