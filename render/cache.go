package render

import (
	"container/list"
	"sync"
)

// cache keeps the most recently used values, up to a number of bytes.
type cache[K comparable, V any] struct {
	budget int
	sizeOf func(V) int

	mu      sync.Mutex
	used    int
	entries map[K]*list.Element
	recent  list.List
}

type cacheEntry[K comparable, V any] struct {
	key   K
	value V
	size  int
}

// entryOverhead is a generous allowance for a key and the bookkeeping round it.
const entryOverhead = 256

func newCache[K comparable, V any](budget int, sizeOf func(V) int) *cache[K, V] {
	return &cache[K, V]{budget: budget, sizeOf: sizeOf, entries: map[K]*list.Element{}}
}

// get finds a value or builds it. Nothing is locked while it builds.
func (c *cache[K, V]) get(key K, build func() (V, error)) (V, error) {
	value, ok := c.find(key)
	if ok {
		return value, nil
	}
	value, err := build()
	if err == nil {
		c.keep(key, value)
	}
	return value, err
}

func (c *cache[K, V]) find(key K) (value V, ok bool) {
	c.mu.Lock()
	defer c.mu.Unlock()
	e, ok := c.entries[key]
	if !ok {
		return value, false
	}
	c.recent.MoveToFront(e)
	return e.Value.(cacheEntry[K, V]).value, true
}

func (c *cache[K, V]) keep(key K, value V) {
	size := c.sizeOf(value) + entryOverhead
	c.mu.Lock()
	defer c.mu.Unlock()
	if _, ok := c.entries[key]; ok || size > c.budget {
		return
	}
	c.entries[key] = c.recent.PushFront(cacheEntry[K, V]{key, value, size})
	for c.used += size; c.used > c.budget; {
		oldest := c.recent.Remove(c.recent.Back()).(cacheEntry[K, V])
		delete(c.entries, oldest.key)
		c.used -= oldest.size
	}
}
