//go:build !wasm

package method

import (
	"encoding/binary"
	"math"

	"github.com/grimoire-engine/grimoire/runtime/env"
)

// packed is numbers of 32 bits with the lowest byte first, which JSON has in base64.
type packed []byte

func (p packed) with(n uint32) packed { return binary.LittleEndian.AppendUint32(p, n) }

type envFrame struct {
	Seats   []int        `json:"seats"`
	Indexes packed       `json:"indexes"`
	Values  packed       `json:"values"`
	Legal   packed       `json:"legal"`
	Ended   []env.Ending `json:"ended"`
}

// environment is a batch, and the observations that its last reset or step gave.
type environment struct {
	*env.Batch
	indexes []uint32
	values  []float32
	sent    envFrame // for its memory
}

// pack lists the entries of a frame that differ from some earlier ones. Both are in the order of their indexes.
func (e *environment) pack(f *env.Frame, oldIndexes []uint32, oldValues []float32) *envFrame {
	indexes, values, legal, old := orEmpty(e.sent.Indexes[:0]), orEmpty(e.sent.Values[:0]), orEmpty(e.sent.Legal[:0]), 0
	add := func(index uint32, value float32) {
		indexes, values = packed(indexes).with(index), packed(values).with(math.Float32bits(value))
	}
	for i, index := range f.Indexes {
		for ; old < len(oldIndexes) && oldIndexes[old] < index; old++ {
			add(oldIndexes[old], 0)
		}
		if old < len(oldIndexes) && oldIndexes[old] == index {
			if old++; oldValues[old-1] == f.Values[i] {
				continue
			}
		}
		add(index, f.Values[i])
	}
	for _, index := range oldIndexes[old:] {
		add(index, 0)
	}
	for _, index := range f.Legal {
		legal = packed(legal).with(index)
	}
	e.sent = envFrame{f.Seats, indexes, values, legal, orEmpty(f.Ended)}
	return &e.sent
}

func (e *environment) remember(f *env.Frame) {
	e.indexes, e.values = append(e.indexes[:0], f.Indexes...), append(e.values[:0], f.Values...)
}
