package explore

import (
	"encoding/binary"
	"hash/maphash"

	"github.com/grimoire-engine/grimoire/runtime/internal/choice"
	"github.com/grimoire-engine/grimoire/runtime/internal/table"
)

// digest stands for a sequence of things told. With 128 bits, no two collide in
// any tree that can be walked.
type digest [2]uint64

// keys extends digests, so that no history is read twice.
type keys struct {
	seeds [2]maphash.Seed
	bytes []byte
}

func newKeys() keys { return keys{seeds: [2]maphash.Seed{maphash.MakeSeed(), maphash.MakeSeed()}} }

func (k *keys) begin(before digest) {
	k.bytes = binary.LittleEndian.AppendUint64(binary.LittleEndian.AppendUint64(k.bytes[:0], before[0]), before[1])
}

func (k *keys) sum() digest {
	return digest{maphash.Bytes(k.seeds[0], k.bytes), maphash.Bytes(k.seeds[1], k.bytes)}
}

func (k *keys) withEvent(before digest, event table.Event, seat int) digest {
	k.begin(before)
	seen, _ := event.For(seat)
	k.bytes = seen.Append(k.bytes)
	return k.sum()
}

func (k *keys) withMenu(before digest, menu *choice.Menu, seat int) digest {
	k.begin(before)
	k.add(seat)
	for _, branch := range menu.Branches {
		k.add(branch.Verb, len(branch.Slots))
		for _, slot := range branch.Slots {
			k.add(int(slot.Shape), slot.Min, slot.Max)
			k.addValues(slot.Options)
		}
	}
	return k.sum()
}

func (k *keys) add(numbers ...int) {
	for _, n := range numbers {
		k.bytes = binary.AppendVarint(k.bytes, int64(n))
	}
}

func (k *keys) addValues(values []table.Value) {
	k.add(len(values))
	for _, v := range values {
		if v.Type == table.PieceRef {
			v = table.Value{Type: table.PieceRef, Text: v.Text} // the seat knows a piece only by its name in the move
		}
		k.add(int(v.Type), v.N(), len(v.Text))
		k.bytes = append(k.bytes, v.Text...)
		k.addValues(v.Items())
	}
}
