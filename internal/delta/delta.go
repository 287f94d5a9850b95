// Package delta keeps a value as its difference from one that is like it.
package delta

import (
	"bytes"
	"sync"

	"github.com/klauspost/compress/zstd"
)

const (
	// dictionary is zstd's id for the base.
	dictionary = 1
	window     = 1 << 18
)

// Coder is safe for concurrent use, and quickest when it is given the same base each time. What it
// works with takes megabytes, which an idle process gives back. No base may change once it is given.
type Coder struct{ encoders, decoders sync.Pool }

type based[T any] struct {
	coder *T
	base  []byte
}

// Append adds to out what Apply needs to make value from base.
func (c *Coder) Append(out, base, value []byte) (_ []byte, err error) {
	e, kept := c.encoders.Get().(*based[zstd.Encoder])
	switch against := zstd.WithEncoderDictRaw(dictionary, base); {
	case !kept:
		e = &based[zstd.Encoder]{}
		e.coder, err = zstd.NewWriter(nil, against, zstd.WithEncoderLevel(zstd.SpeedFastest), zstd.WithEncoderConcurrency(1), zstd.WithWindowSize(window))
	case !bytes.Equal(e.base, base):
		err = e.coder.ResetWithOptions(nil, against)
	}
	if err != nil {
		return nil, err
	}
	e.base = base
	defer c.encoders.Put(e)
	return e.coder.EncodeAll(value, out), nil
}

// Apply gives the value. The difference has its checksum, so another base is an error.
func (c *Coder) Apply(base, difference []byte) (_ []byte, err error) {
	d, kept := c.decoders.Get().(*based[zstd.Decoder])
	switch against := zstd.WithDecoderDictRaw(dictionary, base); {
	case !kept:
		d = &based[zstd.Decoder]{}
		d.coder, err = zstd.NewReader(nil, against, zstd.WithDecoderConcurrency(1))
	case !bytes.Equal(d.base, base):
		err = d.coder.ResetWithOptions(nil, against)
	}
	if err != nil {
		return nil, err
	}
	d.base = base
	defer c.decoders.Put(d)
	return d.coder.DecodeAll(difference, nil)
}
