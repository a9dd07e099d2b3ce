package sandbox

// Native is a function written in Go. It reads its arguments with Arg, and
// returns one value, Nothing, or what Return gives.
type Native func(b *Box) Value

// function is a closure, or else a Native.
type function struct {
	routine  *routine
	native   Native
	captured []Value
}

func (b *Box) addFunction(f function) Value {
	b.Allocate(closureBytes)
	b.functions = append(b.functions, f)
	return tagFunction.Of(len(b.functions) - 1)
}

// NewNative makes a function. One made while loading serves every Box of the Image, so it must keep no state.
func (b *Box) NewNative(native Native) Value { return b.addFunction(function{native: native}) }

// Twin makes a function that does the same as another, but is not equal to it.
func (b *Box) Twin(fn Value) Value { return b.addFunction(b.functions[fn.Index()]) }

// Definition gives the file and the syntax of a function, or nil for a Native.
func (b *Box) Definition(fn Value) (file string, syntax *Function) {
	r := b.functions[fn.Index()].routine
	if r == nil {
		return "", nil
	}
	return r.chunk.File, r.syntax
}
