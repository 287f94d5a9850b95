package render

import (
	"bytes"
	"fmt"
	"hash/maphash"
	"image"
	"image/color"
	_ "image/jpeg" // A map's picture is a JPEG or a PNG.
	_ "image/png"
	"sync"

	"golang.org/x/image/draw"
	"golang.org/x/image/math/f64"
)

const (
	maxPicturePixels = 4096 * 4096
	keptPictureSide  = 1296
)

// A muted picture keeps its lightness within these bounds, so that dark pieces
// and labels stand out, and its hue within mutedChroma of grey.
const (
	mutedDarkest  = 154
	mutedLightest = 242
	mutedChroma   = 8
)

// decoding lets one picture be decoded at a time, which bounds the memory that takes.
var decoding sync.Mutex

func (g ground) paintPicture(p *pen) error {
	decoding.Lock()
	picture, err := pictures.get(maphash.Bytes(hashSeed, g.Picture), func() (*image.RGBA, error) { return muted(g.Picture) })
	decoding.Unlock()
	if err != nil {
		return fmt.Errorf("read the picture of map %q: %w", g.Name, err)
	}
	v, size := g.view, exact(picture.Rect.Size())
	corner := exact(v.corner)
	stretch := f64.Aff3{g.Width.Inches() * v.scale / size.X, 0, corner.X, 0, g.Depth.Inches() * v.scale / size.Y, corner.Y}
	draw.ApproxBiLinear.Transform(p.target, stretch, picture, picture.Rect, draw.Over, nil)
	return nil
}

func muted(data []byte) (*image.RGBA, error) {
	config, _, err := image.DecodeConfig(bytes.NewReader(data))
	if err != nil {
		return nil, err
	}
	if config.Width*config.Height > maxPicturePixels {
		return nil, fmt.Errorf("it is %d by %d pixels, and the limit is %d in all", config.Width, config.Height, maxPicturePixels)
	}
	full, _, err := image.Decode(bytes.NewReader(data))
	if err != nil {
		return nil, err
	}
	out := image.NewRGBA(image.Rect(0, 0, min(config.Width, keptPictureSide), min(config.Height, keptPictureSide)))
	draw.ApproxBiLinear.Scale(out, out.Rect, full, full.Bounds(), draw.Src, nil)
	drain := func(c uint8) uint8 { return uint8(128 + min(max((int(c)-128)/2, -mutedChroma), mutedChroma)) }
	for i := 0; i < len(out.Pix); i += 4 {
		px := out.Pix[i : i+4]
		c := over(color.RGBA{px[0], px[1], px[2], px[3]}, sand)
		y, cb, cr := color.RGBToYCbCr(c.R, c.G, c.B)
		y = uint8(mutedDarkest + int(y)*(mutedLightest-mutedDarkest)/0xff)
		px[0], px[1], px[2] = color.YCbCrToRGB(y, drain(cb), drain(cr))
		px[3] = 0xff
	}
	return out, nil
}
