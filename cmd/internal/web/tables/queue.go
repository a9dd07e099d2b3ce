package tables

import (
	"cmp"
	"context"
	"slices"
	"sync"
)

// queue shares out the cores on which bots think. Tables with a person at them go first.
// Among those the clients take turns, so that thirty tables from one address get no more
// than one table from another. Last, whoever has moved most lately is answered first.
type queue struct {
	mu      sync.Mutex
	free    int
	waiting []*waiter
	// served says when each client last had a turn, counted in turns since the queue was idle.
	served map[string]int
	turns  int
}

// priority is a table's standing in the queue.
type priority struct {
	// alone means that no person is at the table.
	alone bool
	// client opened the table, and unattended counts the moves since a person's last.
	client     string
	unattended int
}

type waiter struct {
	priority
	admitted chan struct{}
}

func newQueue(cores int) *queue { return &queue{free: cores, served: map[string]int{}} }

// enter waits for a core. Unless it fails, the caller must leave.
func (q *queue) enter(ctx context.Context, p priority) error {
	w := &waiter{p, make(chan struct{})}
	q.mu.Lock()
	q.waiting = append(q.waiting, w)
	q.admit()
	q.mu.Unlock()
	select {
	case <-w.admitted:
		return nil
	case <-ctx.Done():
	}
	q.mu.Lock()
	defer q.mu.Unlock()
	if !q.remove(w) {
		q.free++
		q.admit()
	}
	return ctx.Err()
}

func (q *queue) leave() {
	q.mu.Lock()
	defer q.mu.Unlock()
	if len(q.waiting) == 0 {
		clear(q.served)
	}
	q.free++
	q.admit()
}

func (q *queue) admit() {
	if q.free == 0 || len(q.waiting) == 0 {
		return
	}
	next := slices.MinFunc(q.waiting, q.compare)
	q.remove(next)
	q.free, q.turns = q.free-1, q.turns+1
	q.served[next.client] = q.turns
	close(next.admitted)
}

func (q *queue) compare(a, b *waiter) int {
	byClient := cmp.Compare(q.served[a.client], q.served[b.client])
	switch {
	case a.alone && b.alone:
		return byClient
	case a.alone:
		return 1
	case b.alone:
		return -1
	}
	return cmp.Or(byClient, cmp.Compare(a.unattended, b.unattended))
}

func (q *queue) remove(w *waiter) bool {
	at := slices.Index(q.waiting, w)
	if at >= 0 {
		q.waiting = slices.Delete(q.waiting, at, at+1)
	}
	return at >= 0
}
