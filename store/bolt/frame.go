package bolt

import (
	"errors"
	"sync/atomic"

	"umpire/store"
	"umpire/store/internal/frame"
)

// codec notes the damage that it meets in one file.
type codec struct {
	frame.Codec
	path string
	// damage is the latest that was met.
	damage *atomic.Pointer[damage]
}

func newCodec(path string) (codec, error) {
	frames, err := frame.NewCodec()
	return codec{frames, path, new(atomic.Pointer[damage])}, err
}

func (c codec) decode(key string, stored []byte) ([]byte, error) {
	value, err := c.Decode(key, stored)
	if errors.Is(err, store.ErrDamaged) {
		err = c.noted(damagedRecord(c.path, key))
	}
	return value, err
}

func intact(key string, stored []byte) bool { return frame.Intact(key, stored) }

var lostFrame = []byte(frame.Lost)
