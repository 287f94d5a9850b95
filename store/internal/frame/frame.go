// Package frame is how every backend keeps a value: a checksum of the key and all that follows, a
// byte that says how the value is packed, then the value.
package frame

import (
	"bytes"
	"encoding/binary"
	"hash/crc32"

	"github.com/klauspost/compress/zstd"

	"umpire/store"
)

const (
	headerSize = crc32.Size + 1

	verbatim   byte = 0
	compressed byte = 1

	// compressFrom is the size below which compression costs more than it saves.
	compressFrom = 512
	window       = 1 << 18
)

// Lost stands in a copy for a damaged record, which stays damaged but gives nothing away.
const Lost = "lost"

// Codec makes and reads frames. It is safe for concurrent use.
type Codec struct {
	packer   *zstd.Encoder
	unpacker *zstd.Decoder
}

// NewCodec makes one.
func NewCodec() (Codec, error) {
	packer, err := zstd.NewWriter(nil, zstd.WithEncoderLevel(zstd.SpeedFastest),
		zstd.WithEncoderConcurrency(1), zstd.WithWindowSize(window), zstd.WithEncoderCRC(false))
	if err != nil {
		return Codec{}, err
	}
	unpacker, err := zstd.NewReader(nil)
	return Codec{packer, unpacker}, err
}

// Encode gives the frame of a key's value.
func (c Codec) Encode(key string, value []byte) []byte {
	frame := make([]byte, headerSize)
	if len(value) < compressFrom {
		frame[crc32.Size] = verbatim
		frame = append(frame, value...)
	} else {
		frame[crc32.Size] = compressed
		frame = c.packer.EncodeAll(value, frame)
	}
	binary.BigEndian.PutUint32(frame, checksum(key, frame))
	return frame
}

// Decode gives a copy of the value, or store.ErrDamaged.
func (c Codec) Decode(key string, frame []byte) ([]byte, error) {
	if !Intact(key, frame) {
		return nil, store.ErrDamaged
	}
	if frame[crc32.Size] == verbatim {
		return bytes.Clone(frame[headerSize:]), nil
	}
	return c.unpacker.DecodeAll(frame[headerSize:], nil)
}

// Intact reports whether a frame is as it was written under that key.
func Intact(key string, frame []byte) bool {
	return len(frame) >= headerSize && binary.BigEndian.Uint32(frame) == checksum(key, frame)
}

func checksum(key string, frame []byte) uint32 {
	return crc32.Update(crc32.ChecksumIEEE([]byte(key)), crc32.IEEETable, frame[crc32.Size:])
}
