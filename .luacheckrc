-- The globals are those that the language server's definitions declare.
local api = { fields = {}, read_globals = {} }
for line in io.lines("cmd/internal/editor/grimoire.lua") do
  local name = line:match("^function ([%l_]+)%(") or line:match("^([%l_]+) = {}")
  if name then api.read_globals[name] = { other_fields = true, read_only = false } end
end

stds.grimoire = { read_globals = api.read_globals }
std = "lua51+grimoire"
max_line_length = 120
exclude_files = {
  "cmd/internal/editor/grimoire.lua", "**/testdata/**", ".tools/**", "**/.grimoire/**", "**/node_modules/**",
}
