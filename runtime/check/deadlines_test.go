package check

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
)

func TestLanesGetLessOnlyIfTheTimeWouldNotDo(t *testing.T) {
	start := time.Unix(0, 0)
	for taken, want := range map[time.Duration]int{time.Second: 100, 1700 * time.Millisecond: 100, 4 * time.Second: 25, time.Minute: 0} {
		pace := &pacer{start: start, deadline: start.Add(7 * time.Second), waiting: 400}
		assert.Equal(t, 100, pace.grant(100, start))
		assert.Equal(t, want, pace.grant(100, start.Add(taken)), taken)
		assert.Equal(t, want < 100, pace.hasCut, taken)
	}
	endless := &pacer{start: start, granted: 100, waiting: 300}
	assert.Equal(t, 100, endless.grant(100, start.Add(time.Hour)))
}
