package sandbox

import "github.com/grimoire-engine/grimoire/internal/problem"

func syntaxError(file string, _ []byte, err error) *problem.Error {
	return problem.At(problem.Pos{File: file}, "%v", err)
}
