package sandbox_test

import (
	"testing"

	"github.com/stretchr/testify/require"
	gopher "github.com/yuin/gopher-lua"

	"github.com/grimoire-engine/grimoire/runtime/internal/sandbox"
)

// workloads keep clear of what gopher-lua's compiler gets wrong, so that its
// interpreter is a second reference, and one that needs only Go.
var workloads = []struct{ name, source string }{
	{"calls", `local function fib(n) if n < 2 then return n end return fib(n - 1) + fib(n - 2) end
		function play() return fib(15) end`},
	{"short lists", `local lines = {{1, 2, 3}, {4, 5, 6}, {7, 8, 9}, {1, 5, 9}}
		function play()
			local won = 0
			for round = 1, 50 do
				local board = {}
				for cell = 1, 9 do board[cell] = cell * round % 4 end
				for _, line in ipairs(lines) do
					if board[line[1]] == board[line[2]] and board[line[2]] == board[line[3]] then won = won + 1 end
				end
			end
			return won
		end`},
	{"keys and closures", `function play()
			local stock, total = {}, 0
			local function add(good) stock[good.id] = (stock[good.id] or 0) + good.amount end
			for i = 1, 200 do add({id = ({"wool", "ore", "clay"})[i % 3 + 1], amount = i}) end
			for id, amount in pairs(stock) do total = total + #id * amount end
			return total
		end`},
	{"strings", `function play()
			local words = {}
			for word in ("the quick brown fox"):rep(10):gmatch("%a+") do words[#words + 1] = word:upper() .. #words end
			table.sort(words)
			return table.concat(words, ",")
		end`},
}

func inGopherLua(t testing.TB, source string) (play func() string) {
	state := gopher.NewState()
	t.Cleanup(state.Close)
	require.NoError(t, state.DoString(source))
	return func() string {
		state.Push(state.GetGlobal("play"))
		state.Call(0, 1)
		defer state.Pop(1)
		return state.Get(-1).String()
	}
}

func TestWorkloadsAgreeWithGopherLua(t *testing.T) {
	for _, w := range workloads {
		got, err := call(frozen(t, sandbox.New(defaults), w.source), "play")
		require.NoError(t, err)
		require.Equal(t, inGopherLua(t, w.source)(), got, w.name)
	}
}

func BenchmarkAgainstGopherLua(b *testing.B) {
	for _, w := range workloads {
		b.Run(w.name+"/gopher-lua", func(b *testing.B) {
			play := inGopherLua(b, w.source)
			for b.Loop() {
				play()
			}
		})
		b.Run(w.name+"/sandbox", func(b *testing.B) {
			box := frozen(b, sandbox.New(defaults), w.source)
			for b.Loop() {
				box.Reset()
				_, _ = call(box, "play")
			}
		})
	}
}
