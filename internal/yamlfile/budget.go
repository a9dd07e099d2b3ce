package yamlfile

import (
	"github.com/grimoire-engine/grimoire/internal/limits"
	"github.com/grimoire-engine/grimoire/internal/problem"
)

// A node takes some 200 bytes of memory and can be written in two, so the
// file-size limit bounds the number of nodes too. A file that is read a part at
// a time may have more of them than one that is held whole.
const (
	bytesPerHeldNode = 32
	bytesPerReadNode = 7
	// However small the limit, this many nodes do no harm.
	harmlessNodes = 1 << 20
	// What a document counts for, apart from its nodes.
	nodesPerDocument = 16
)

// MostHeld returns how many nodes, or things as large, one file may put in memory.
func MostHeld(l limits.Limits) int {
	return max(harmlessNodes, l.OrDefault().FileSize/bytesPerHeldNode)
}

// TooDense is the error for a file within the file-size limit that holds more
// values than the limit allows for.
func TooDense(pos problem.Pos, l limits.Limits) error {
	return problem.OverLimit(pos, "file-size", l.OrDefault().FileSize, "the file's values would take too much memory")
}

func (d Document) tooDeep(line int) error {
	return problem.OverLimit(d.pos(line), "nesting", d.source.limits.Nesting, "lists and mappings lie too deep inside each other")
}

// nodesLeft returns how many more nodes may be read from the file.
func (s *source) nodesLeft() int {
	return max(harmlessNodes, s.limits.FileSize/bytesPerReadNode) - s.nodes
}
