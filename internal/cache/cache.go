// Package cache keeps what was used most lately, within a budget.
package cache

import (
	"math"
	"sync"

	"github.com/hashicorp/golang-lru/v2/simplelru"
)

// Cache is safe for concurrent use.
type Cache[K comparable, V any] struct {
	mu                  sync.Mutex
	items               *simplelru.LRU[K, sized[V]]
	size, budget, least int
}

type sized[V any] struct {
	value V
	size  int
}

// New makes a cache whose items' sizes come to at most budget, though it always keeps the latest few.
func New[K comparable, V any](budget, least int) *Cache[K, V] {
	items, _ := simplelru.NewLRU[K, sized[V]](math.MaxInt, nil) // It fails only for a size below 1.
	return &Cache[K, V]{items: items, budget: budget, least: least}
}

// Get gives an item, and counts that as a use.
func (c *Cache[K, V]) Get(key K) (V, bool) {
	c.mu.Lock()
	defer c.mu.Unlock()
	item, found := c.items.Get(key)
	return item.value, found
}

// Add keeps an item, in place of any with its key.
func (c *Cache[K, V]) Add(key K, value V, size int) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.add(key, value, size)
}

// GetOrAdd gives the item that is kept, if there is one, and otherwise keeps this one.
func (c *Cache[K, V]) GetOrAdd(key K, value V, size int) (kept V, found bool) {
	c.mu.Lock()
	defer c.mu.Unlock()
	item, found := c.items.Get(key)
	if !found {
		c.add(key, value, size)
	}
	return item.value, found
}

// Remove forgets an item.
func (c *Cache[K, V]) Remove(key K) {
	c.mu.Lock()
	defer c.mu.Unlock()
	was, _ := c.items.Peek(key)
	c.items.Remove(key)
	c.size -= was.size
}

func (c *Cache[K, V]) add(key K, value V, size int) {
	was, _ := c.items.Peek(key)
	c.items.Add(key, sized[V]{value, size})
	for c.size += size - was.size; c.size > c.budget && c.items.Len() > c.least; {
		_, oldest, _ := c.items.RemoveOldest()
		c.size -= oldest.size
	}
}

// Replace changes an item that is still kept, and leaves its size.
func (c *Cache[K, V]) Replace(key K, value V) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if was, found := c.items.Peek(key); found {
		c.items.Add(key, sized[V]{value, was.size})
	}
}
