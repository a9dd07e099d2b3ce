package testenv

import "sync"

// Together runs do on n goroutines that start at once, and returns what each gave.
// Assert afterwards: a testing.T takes a lock, which can hide a race from the detector.
func Together[T any](n int, do func(i int) T) []T {
	results, start := make([]T, n), make(chan struct{})
	var all sync.WaitGroup
	for i := range n {
		all.Go(func() {
			<-start
			results[i] = do(i)
		})
	}
	close(start)
	all.Wait()
	return results
}
