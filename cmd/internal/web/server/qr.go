package server

import (
	"context"
	"fmt"
	"image/color"

	"github.com/boombuler/barcode/qr"
)

const longestQR = 400

// qrCode gives a link's code as rows of "1" for dark and "0" for light, without its margin.
func qrCode(_ context.Context, req request) (any, error) {
	if req.Text == "" || len(req.Text) > longestQR {
		return nil, fmt.Errorf("a QR code takes a text of 1 to %d bytes", longestQR)
	}
	code, err := qr.Encode(req.Text, qr.M, qr.Auto)
	if err != nil {
		return nil, err
	}
	rows := make([]string, code.Bounds().Dy())
	for y := range rows {
		for x := range code.Bounds().Dx() {
			module := "0"
			if color.GrayModel.Convert(code.At(x, y)) == (color.Gray{}) {
				module = "1"
			}
			rows[y] += module
		}
	}
	return map[string]any{"rows": rows}, nil
}
