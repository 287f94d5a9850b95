package render

import "umpire/internal/cache"

// drawings is a cache of what has been drawn or measured, up to a number of bytes.
type drawings[K comparable, V any] struct {
	*cache.Cache[K, V]
	budget int
	sizeOf func(V) int
}

// entryOverhead is a generous allowance for a key and the bookkeeping round it.
const entryOverhead = 256

func newCache[K comparable, V any](budget int, sizeOf func(V) int) drawings[K, V] {
	return drawings[K, V]{cache.New[K, V](budget, 0), budget, sizeOf}
}

// getOrBuild locks nothing while it builds.
func (c drawings[K, V]) getOrBuild(key K, build func() (V, error)) (V, error) {
	value, kept := c.Get(key)
	if kept {
		return value, nil
	}
	value, err := build()
	if err == nil {
		c.keep(key, value)
	}
	return value, err
}

// keep passes over a value that could only push out all the others.
func (c drawings[K, V]) keep(key K, value V) {
	if size := c.sizeOf(value) + entryOverhead; size <= c.budget {
		c.Add(key, value, size)
	}
}
