package sandbox_test

import (
	"testing"

	"github.com/stretchr/testify/require"
	lua "github.com/yuin/gopher-lua"

	"github.com/grimoire-engine/grimoire/runtime/internal/sandbox"
)

// cell has a field of any name. Each Sort is a type that the others' readers do not know.
type cell[Sort any] map[string]lua.LValue

func (cell[Sort]) Reader(name string) sandbox.Reader {
	return func(object any) lua.LValue {
		c, _ := object.(cell[Sort])
		return c[name]
	}
}

func (cell[Sort]) Writer(name string) sandbox.Writer {
	return func(object any, value lua.LValue) bool {
		c, ok := object.(cell[Sort])
		if ok {
			c[name] = value
		}
		return ok
	}
}

func (c cell[Sort]) SetField(key, value lua.LValue) { c[key.String()] = value }

func TestOneLineServesWhateverItIsGiven(t *testing.T) {
	b := sandbox.New(defaults)
	b.L.SetGlobal("p", &lua.LUserData{Value: cell[int]{}, Metatable: lua.LNil})
	b.L.SetGlobal("q", &lua.LUserData{Value: cell[bool]{}, Metatable: lua.LNil})
	mustRun(t, b, `one, two, none = {x = 1}, {x = 0}, {}
		function read(thing) return tostring(thing.x) end
		function write(thing, key, value) thing[key] = value end
		read(two)
		two.x = 2`)
	b.Freeze()
	require.Equal(t, "2 1 1 nil 2 3 4 5 6 7 1 8", mustRun(t, b, `
		local own = {x = 3}
		local seen = {read(two), read(one), read(one), read(none), read(two), read(own)}
		for n, thing in ipairs({own, p, q, p}) do
			write(thing, "x", n + 3)
			write(thing, "y", 8)
			seen[#seen + 1] = read(thing)
		end
		return table.concat(seen, " ") .. " " .. read(one) .. " " .. q.y`))
}

func TestCallsSurviveTheRegistersMoving(t *testing.T) {
	require.Equal(t, "1275 3000", mustRun(t, sandbox.New(defaults), `
		local function sum(n)
			local a, b, c, d, e, f, g, h, i, j, k, l, m, o, p = n
			local function own() return a end
			if n == 0 then return 0 end
			return sum(n - 1) + own()
		end
		local many = {}
		for n = 1, 3000 do many[n] = n end
		local function all() return unpack(many) end
		return sum(50) .. " " .. #{all()}`))
}
