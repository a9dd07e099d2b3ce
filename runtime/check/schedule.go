package check

import (
	goruntime "runtime"
	"sync"
	"sync/atomic"
	"time"
)

// playTables works through all lanes, and sums up their playouts in the report.
func (c *checker) playTables(report *Report) {
	// The work is cut into lanes by its size and not by the number of cores, so
	// that a seed gives one report.
	const laneWork, mostLanes = 3_000_000, 4096
	whole := c.plan.scaled(workForTables)
	count := len(c.tables) * (1 + max(0, min(whole/laneWork, mostLanes)-1)/len(c.tables))
	varied := c.chooseSettings()
	lanes := make([]*lane, count+len(varied))
	forTable := whole / count
	forSetting := min(forTable, c.plan.scaled(workForSettings)/max(1, len(varied)))
	pace := &pacer{start: time.Now(), waiting: count*forTable + len(varied)*forSetting}
	if c.plan.Backstop > 0 {
		pace.deadline, _ = c.forLanes.Deadline()
	}
	inParallel(len(lanes), func(i int) {
		seed := c.plan.seed().Derive(uint64(i))
		if i < count {
			// Each table has its first lane before any has its second, in case time runs out.
			lanes[i] = c.newLane(c.forLanes, c.tables[i%len(c.tables)], seed)
			lanes[i].work(pace.grant(forTable, time.Now()))
		} else {
			lanes[i] = c.trySetting(varied[i-count], seed, pace.grant(forSetting, time.Now()))
		}
	})
	report.OutOfTime = pace.hasCut || c.forLanes.Err() != nil
	for _, l := range lanes {
		l.ctx = c.forShrinking // to see whether a game ends takes some more playouts
	}
	for i := len(c.tables); i < count; i++ {
		lanes[i%len(c.tables)].absorb(lanes[i])
	}
	atDefaults, withOptions := lanes[:len(c.tables)], lanes[count:]
	findEndless(atDefaults, withOptions)
	for _, l := range atDefaults {
		c.total.add(l.tally)
		report.Tables = append(report.Tables, l.summary)
	}
	for _, l := range withOptions {
		c.total.add(l.tally)
		if l.summary.Playouts > 0 {
			report.Settings = append(report.Settings, l.summary)
		}
	}
}

// inParallel calls do for each number below n, on all cores.
func inParallel(n int, do func(i int)) {
	var next atomic.Int64
	var workers sync.WaitGroup
	for range min(n, goruntime.GOMAXPROCS(0)) {
		workers.Go(func() {
			for i := int(next.Add(1)) - 1; i < n; i = int(next.Add(1)) - 1 {
				do(i)
			}
		})
	}
	workers.Wait()
}
