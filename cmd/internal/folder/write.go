package folder

import "github.com/grimoire-engine/grimoire/internal/wholefile"

// Replace is wholefile.Write.
func Replace(path string, data []byte) error { return wholefile.Write(path, data) }

// Create is wholefile.Create.
func Create(path string, data []byte) error { return wholefile.Create(path, data) }
