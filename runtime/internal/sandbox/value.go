package sandbox

import "math"

// Value is any Lua value. Below 1<<48 it is a tag in the upper half and an index
// in the lower, so table 5 is 0x2_0000_0005. From there on it is a number: the
// bits of a float, plus 1<<48.
//
// Taking 1<<48 from what is no number wraps round to the bits of a NaN. So `a + b`
// adds first, and asks for the operands' types only if the sum is NaN.
//
// Each text has one index, so == on Values is Lua's, but for NaN and -0.
type Value uint64

const firstNumber Value = 1 << 48

// The values that need no index.
const (
	Nil Value = iota
	False
	True
	// Nothing is what a Native returns to give no result at all. Scripts never see it.
	Nothing
	// Stop is what a Native returns in place of calling Unwind, which costs a panic. If
	// nothing but Lua lies between it and the host's CallForAll, that returns just Stop.
	Stop
	several // what Return gives: the results wait in Box.results
)

// Tag says what a value's index counts.
type Tag uint32

const (
	tagString Tag = 1 + iota
	tagTable
	tagFunction
	tagCell // holds a local that closures share; scripts see only what is in it
	// FirstClass is the lowest tag that a host may give to a Class.
	FirstClass
	tagCount = 16
)

// Of makes the value with an index.
func (t Tag) Of(index int) Value { return Value(t)<<32 | Value(uint32(index)) }

// Tag is a value's tag. That of a number is no tag in use.
func (v Value) Tag() Tag { return Tag(v >> 32) }

// Index is which string, table, function or object a value is.
func (v Value) Index() int { return int(uint32(v)) }

// Number makes a number.
func Number(x float64) Value {
	if x != x {
		return Value(0x7ff8<<48) + firstNumber // other NaNs could wrap round to a tag
	}
	return realNumber(x)
}

// realNumber is Number for what is known to be no NaN.
func realNumber(x float64) Value { return Value(math.Float64bits(x)) + firstNumber }

// Int makes a number.
func Int(n int) Value { return realNumber(float64(n)) }

// Bool makes True or False.
func Bool(set bool) Value {
	if set {
		return True
	}
	return False
}

// Float is a number's value, and NaN for anything else.
func (v Value) Float() float64 { return math.Float64frombits(uint64(v - firstNumber)) }

// IsTrue reports whether `if` takes a value: all but nil and false.
func (v Value) IsTrue() bool { return v > False }

// IsBool reports whether a value is True or False.
func (v Value) IsBool() bool { return v == True || v == False }

// IsNumber reports whether a value is a number.
func (v Value) IsNumber() bool { return v >= firstNumber }

// IsString reports whether a value is a string.
func (v Value) IsString() bool { return v.Tag() == tagString }

// IsTable reports whether a value is a table.
func (v Value) IsTable() bool { return v.Tag() == tagTable }

// IsFunction reports whether a value is a function, in Lua or in Go.
func (v Value) IsFunction() bool { return v.Tag() == tagFunction }

// IsObject reports whether a value is of one of the host's classes.
func (v Value) IsObject() bool { return v.Tag() >= FirstClass && v.Tag() < tagCount }

// equal is Lua's ==.
func equal(x, y Value) bool {
	if x.IsNumber() {
		return x.Float() == y.Float()
	}
	return x == y
}

// Type is what Lua's type gives.
func (v Value) Type() string {
	switch {
	case v == Nil:
		return "nil"
	case v.IsBool():
		return "boolean"
	case v.IsNumber():
		return "number"
	case v.IsString():
		return "string"
	case v.IsTable():
		return "table"
	case v.IsFunction():
		return "function"
	}
	return "userdata"
}
