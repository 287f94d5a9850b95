package render

import (
	"bytes"
	"encoding/binary"
	"errors"
	"hash/crc32"
	"sync"

	"github.com/klauspost/compress/zlib"
)

// compressor is pooled because a new zlib writer costs more than compressing a board.
type compressor struct {
	*zlib.Writer
	out bytes.Buffer
}

var compressors = sync.Pool{New: func() any { return new(compressor) }}

const compressionLevel = 2

// png encodes the frame. image/png would do, but cannot be given a faster compressor.
func (f frame) png() ([]byte, error) {
	z := compressors.Get().(*compressor)
	defer compressors.Put(z)
	z.out.Reset()
	var err error
	if z.Writer != nil {
		z.Reset(&z.out)
	} else if z.Writer, err = zlib.NewWriterLevel(&z.out, compressionLevel); err != nil {
		return nil, err
	}
	_, err = z.Write(*f.rows)
	if err = errors.Join(err, z.Close()); err != nil {
		return nil, err
	}

	const depth, paletted = 8, 3
	header := binary.BigEndian.AppendUint32(nil, uint32(f.Rect.Dx()))
	header = binary.BigEndian.AppendUint32(header, uint32(f.Rect.Dy()))
	out := append(make([]byte, 0, z.out.Len()+1024), "\x89PNG\r\n\x1a\n"...)
	out = appendChunk(out, "IHDR", append(header, depth, paletted, 0, 0, 0))
	out = appendChunk(out, "PLTE", palette().triples())
	out = appendChunk(out, "IDAT", z.out.Bytes())
	return appendChunk(out, "IEND", nil), nil
}

func appendChunk(out []byte, name string, data []byte) []byte {
	out = binary.BigEndian.AppendUint32(out, uint32(len(data)))
	start := len(out)
	out = append(append(out, name...), data...)
	return binary.BigEndian.AppendUint32(out, crc32.ChecksumIEEE(out[start:]))
}
