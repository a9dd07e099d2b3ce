package main

import (
	"errors"
	"fmt"
	"os"
)

// output is standard output. A write that fails, as on a full disk, stops the
// command and becomes its error, so no caller has to check each line that it prints.
type output struct {
	file *os.File
	fail func(error)
}

func (o *output) Write(data []byte) (int, error) {
	n, err := o.file.Write(data)
	if err != nil {
		o.fail(fmt.Errorf("the output cannot be written: %w", errors.Unwrap(err)))
	}
	return n, err
}

// Fd lets a printer see whether this is a terminal.
func (o *output) Fd() uintptr { return o.file.Fd() }
