package bolt

import (
	"bytes"
	"encoding/binary"
	"hash/crc32"
	"sync/atomic"

	"github.com/klauspost/compress/zstd"
)

// A value is kept as a frame: a checksum of the key and all that follows, a
// byte that says how the value is packed, then the value.
const (
	headerSize = crc32.Size + 1

	verbatim   byte = 0
	compressed byte = 1

	// compressFrom is the size below which compression costs more than it saves.
	compressFrom = 512
	window       = 1 << 18
)

type codec struct {
	path     string
	packer   *zstd.Encoder
	unpacker *zstd.Decoder
	// damage is the latest that was met.
	damage *atomic.Pointer[damage]
}

func newCodec(path string) (codec, error) {
	packer, err := zstd.NewWriter(nil, zstd.WithEncoderLevel(zstd.SpeedFastest),
		zstd.WithEncoderConcurrency(1), zstd.WithWindowSize(window), zstd.WithEncoderCRC(false))
	if err != nil {
		return codec{}, err
	}
	unpacker, err := zstd.NewReader(nil)
	return codec{path, packer, unpacker, new(atomic.Pointer[damage])}, err
}

func (c codec) encode(key string, value []byte) []byte {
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

func (c codec) decode(key string, frame []byte) ([]byte, error) {
	if !intact(key, frame) {
		return nil, c.noted(damagedRecord(c.path, key))
	}
	if frame[crc32.Size] == verbatim {
		return bytes.Clone(frame[headerSize:]), nil
	}
	return c.unpacker.DecodeAll(frame[headerSize:], nil)
}

func intact(key string, frame []byte) bool {
	return len(frame) >= headerSize && binary.BigEndian.Uint32(frame) == checksum(key, frame)
}

func checksum(key string, frame []byte) uint32 {
	return crc32.Update(crc32.ChecksumIEEE([]byte(key)), crc32.IEEETable, frame[crc32.Size:])
}
