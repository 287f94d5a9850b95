package vtt

import (
	"bytes"
	"encoding/base64"
	"errors"
	"fmt"
	"image"
	"image/color"
	"image/jpeg"
	_ "image/png" // An export's picture is a PNG, a WebP or a JPEG.
	"slices"
	"strings"
	"sync"

	"golang.org/x/image/draw"
	_ "golang.org/x/image/webp" // As above.
)

const (
	maxPixels = 80_000_000
	// boardPixels is the longest side of a table on a board.
	boardPixels = 1296
	// A picture within boardPixels and keptBytes is not encoded again, which would blur it each time.
	keptBytes = 512 << 10
)

var errUnreadable = errors.New("the picture is not a sound PNG, WebP or JPEG")

// decoding lets one picture be decoded at a time, which bounds the memory that takes.
var decoding sync.Mutex

func (p *Plan) readPicture(encoded string) error {
	if encoded == "" {
		return nil
	}
	if _, bare, isURL := strings.Cut(encoded, ";base64,"); isURL {
		encoded = bare
	}
	picture, err := base64.RawStdEncoding.DecodeString(strings.TrimRight(encoded, "=\r\n "))
	if err == nil {
		if p.picture, err = Shrink(picture); !errors.Is(err, errUnreadable) {
			return err
		}
	}
	p.Notes = append(p.Notes, "The picture: it is not a sound PNG, WebP or JPEG, so the table is plain.")
	return nil
}

// Shrink gives a picture as a PNG or JPEG that is no larger than a board needs.
func Shrink(picture []byte) ([]byte, error) {
	config, format, err := image.DecodeConfig(bytes.NewReader(picture))
	if err != nil || min(config.Width, config.Height) < 1 {
		return nil, errUnreadable
	}
	if limit := pixelLimit(config, format); config.Width > limit/config.Height {
		return nil, fmt.Errorf("the picture is %d by %d pixels, and the limit is %d million in all; export it with fewer pixels to a square",
			config.Width, config.Height, limit/1_000_000)
	}
	decoding.Lock()
	defer decoding.Unlock()
	full, _, err := image.Decode(bytes.NewReader(picture))
	if err != nil {
		return nil, errUnreadable
	}
	longest := max(config.Width, config.Height, boardPixels)
	if longest == boardPixels && len(picture) <= keptBytes && format != "webp" {
		return picture, nil
	}
	size := image.Pt(max(config.Width*boardPixels/longest, 1), max(config.Height*boardPixels/longest, 1))
	// Two quick steps sample sixteen pixels for each, in far less memory than an exact filter.
	var out bytes.Buffer
	err = jpeg.Encode(&out, scaled(scaled(full, size.Mul(2)), size), nil)
	return out.Bytes(), err
}

// Turn gives a map's picture, if it has one, turned half round.
func Turn(picture []byte) ([]byte, error) {
	if len(picture) == 0 {
		return nil, nil
	}
	small, err := Shrink(picture)
	if err != nil {
		return nil, err
	}
	decoded, _, err := image.Decode(bytes.NewReader(small))
	if err != nil {
		return nil, errUnreadable
	}
	turned := scaled(decoded, decoded.Bounds().Size())
	// Reversing the bytes reverses the pixels, and also each pixel's channels.
	slices.Reverse(turned.Pix)
	for pixel := range slices.Chunk(turned.Pix, 4) {
		slices.Reverse(pixel)
	}
	var out bytes.Buffer
	err = jpeg.Encode(&out, turned, nil)
	return out.Bytes(), err
}

// pixelLimit is halved for pictures that take twice the memory to decode.
func pixelLimit(config image.Config, format string) int {
	if format == "jpeg" || config.ColorModel == color.RGBA64Model || config.ColorModel == color.NRGBA64Model {
		return maxPixels / 2
	}
	return maxPixels
}

func scaled(from image.Image, size image.Point) *image.RGBA {
	to := image.NewRGBA(image.Rectangle{Max: size})
	draw.Draw(to, to.Rect, image.White, image.Point{}, draw.Src)
	draw.ApproxBiLinear.Scale(to, to.Rect, from, from.Bounds(), draw.Over, nil)
	return to
}
