package schematest

import (
	"encoding/base64"
	"encoding/binary"
	"encoding/json"
	"io/fs"
	"maps"
	"os"
	"slices"
	"testing"

	"github.com/santhosh-tekuri/jsonschema/v6"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/grimoire-engine/grimoire/internal/testenv"
	"github.com/grimoire-engine/grimoire/rpc"
)

type object = map[string]any

// method is what openrpc.json says of one.
type method struct {
	required []string
	result   *jsonschema.Schema // with unknown members refused
}

func describedMethods(t *testing.T) map[string]method {
	file, err := os.ReadFile(testenv.Root(t, "rpc", "openrpc.json"))
	require.NoError(t, err)
	var document object
	require.NoError(t, json.Unmarshal(file, &document))
	for _, schema := range document["components"].(object)["schemas"].(object) {
		schema.(object)["additionalProperties"] = false
	}
	results, required := object{}, map[string][]string{}
	for _, entry := range document["methods"].([]any) {
		name := entry.(object)["name"].(string)
		results[name] = entry.(object)["result"].(object)["schema"]
		for _, param := range entry.(object)["params"].([]any) {
			if param.(object)["required"] == true {
				required[name] = append(required[name], param.(object)["name"].(string))
			}
		}
	}
	document["$defs"] = results
	compiler, methods := jsonschema.NewCompiler(), map[string]method{}
	require.NoError(t, compiler.AddResource("openrpc.json", document))
	for name := range results {
		methods[name] = method{required[name], compiler.MustCompile("openrpc.json#/$defs/" + name)}
	}
	return methods
}

type reply struct {
	Result any
	Error  *struct {
		Code    int
		Message string
	}
}

func call(t *testing.T, host *rpc.Host, method string, params object) (r reply) {
	request, err := json.Marshal(object{"jsonrpc": "2.0", "id": 0, "method": method, "params": params})
	require.NoError(t, err)
	require.NoError(t, json.Unmarshal(host.Call(t.Context(), request), &r))
	return r
}

func TestEveryMethodGivesWhatTheDocumentSaysInEveryGame(t *testing.T) {
	host := rpc.NewHost(rpc.Options{Folders: []fs.FS{os.DirFS(testenv.Root(t, "examples"))}})
	methods, called := describedMethods(t), map[string]bool{}
	try := func(method string, params object) any {
		got := call(t, host, method, params)
		if got.Error != nil {
			// JSON-RPC's own codes, for a bad request or an internal error, are below 0.
			require.Positive(t, got.Error.Code, "%s: %s", method, got.Error.Message)
			return nil
		}
		if !called[method] {
			for _, param := range methods[method].required {
				fewer := maps.Clone(params)
				delete(fewer, param)
				assert.NotNil(t, call(t, host, method, fewer).Error, "%s works without %s", method, param)
			}
		}
		called[method] = true
		require.NoError(t, methods[method].result.Validate(got.Result), "%s %v", method, params)
		return got.Result
	}
	try("library.load", object{})
	try("cancel", object{"id": 1})
	for _, id := range try("library.games", object{}).([]any) {
		try("library.variants", object{"game": id})
		loaded := try("rules.load", object{"game": id}).(object)
		rules, seats := loaded["rules"], len(loaded["players"].([]any))
		try("rules.describe", object{"rules": rules})
		try("rules.loadBundle", object{"bundle": try("rules.bundle", object{"rules": rules})})
		state := try("game.start", object{"rules": rules, "seed": 1}).(object)
		game, player, bots := state["game"], state["asked"].([]any)[0], slices.Repeat([]string{"random"}, seats)
		for _, method := range []string{"game.question", "game.moves", "game.key", "game.botMove", "game.fallback", "game.sample", "game.step"} {
			try(method, object{"game": game, "player": player})
		}
		try("game.check", object{"game": game, "player": player, "move": "nonsense"})
		move := object{"game": game, "player": player, "move": try("game.randomMove", object{"game": game, "player": player, "seed": 1})}
		try("game.check", move)
		try("game.apply", move)
		try("game.undo", object{"game": game, "player": "*"})
		saved := try("game.save", object{"game": game})
		try("rules.loadFor", object{"record": saved})
		try("game.restore", object{"rules": rules, "record": saved})
		try("library.validate", object{"record": saved.(string) + "  - nobody: nonsense\n"})
		try("game.play", object{"game": game, "bots": bots, "seed": 1, "maxMoves": 120})
		try("library.validate", object{"record": try("game.save", object{"game": game})})
		try("rules.withDisplayNames", object{"rules": rules, "names": object{"red": "Ann"}})
		try("game.in", object{"game": game, "rules": try("rules.translate", object{"rules": rules, "lang": "de"}).(object)["rules"]})
		for _, method := range []string{"game.view", "game.text", "game.events", "game.log", "game.record"} {
			try(method, object{"game": game, "viewer": player})
		}
		try("game.state", object{"game": try("game.clone", object{"game": game}).(object)["game"]})
		env := try("env.open", object{"rules": rules, "bots": append([]string{""}, bots[1:]...), "reach": 1, "maxMoves": 1}).(object)["env"]
		try("env.names", object{"env": env})
		for frame := try("env.reset", object{"env": env, "seed": 1}).(object); len(frame["ended"].([]any)) == 0; {
			legal, err := base64.StdEncoding.DecodeString(frame["legal"].(string))
			require.NoError(t, err)
			frame = try("env.step", object{"env": env, "actions": []uint32{binary.LittleEndian.Uint32(legal)}}).(object)
		}
		try("env.observe", object{"env": try("env.restore", object{"rules": rules, "saved": try("env.save", object{"env": env})}).(object)["env"]})
		try("env.game", object{"env": env})
		try("release", object{"handles": []any{game}})
	}
	for name := range methods {
		assert.True(t, called[name], name)
	}
}
