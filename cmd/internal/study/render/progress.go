package render

import (
	"fmt"
	"io"
	"strings"
	"sync"
	"time"
)

// Progress redraws a bar on a terminal until stop is called, which clears it. The number
// of games that is expected may change on the way.
func Progress(out io.Writer, expected, done func() int64) (stop func()) {
	const width = 24
	start, ticker, stopped := time.Now(), time.NewTicker(200*time.Millisecond), make(chan struct{})
	var drawing sync.WaitGroup
	drawing.Go(func() {
		for {
			select {
			case <-stopped:
				fmt.Fprint(out, "\r\x1b[K")
				return
			case <-ticker.C:
			}
			n, left := done(), ""
			total := max(n, expected())
			if n > 0 {
				seconds := min(time.Since(start).Seconds()*float64(total-n)/float64(n), 1e9)
				left = fmt.Sprint(", ", time.Duration(seconds+1)*time.Second, " left")
			}
			filled := int(width * n / max(1, total))
			fmt.Fprintf(out, "\r[%s%s] %s of %s%s\x1b[K", strings.Repeat("#", filled), strings.Repeat(" ", width-filled), count(n), count(total), left)
		}
	})
	return func() {
		ticker.Stop()
		close(stopped)
		drawing.Wait()
	}
}
