-- What the generated programs share. It runs in the sandbox and in lua5.1.
local function show(value)
  if type(value) == "table" then
    local parts = {}
    for key, item in pairs(value) do parts[#parts + 1] = show(key) .. "=" .. show(item) end
    table.sort(parts)
    return "{" .. table.concat(parts, ",") .. "}"
  elseif type(value) == "string" then
    return "'" .. value:gsub("\n", "\\n") .. "'"
  elseif type(value) == "function" then
    return "function"
  end
  return value ~= value and "nan" or value == 0 and "0" or tostring(value)
end

local prelude = { notes = {} }

function prelude.note(...)
  for i = 1, select("#", ...) do table.insert(prelude.notes, show((select(i, ...)))) end
  table.insert(prelude.notes, ";")
end

function prelude.none() end

function prelude.one(value)
  prelude.note(value)
  return value
end

function prelude.two(value) return value, 2 end

function prelude.more()
  prelude.note()
  return #prelude.notes % 3 ~= 0 and #prelude.notes < 200
end

function prelude.all(...)
  for first, second in ... do prelude.note(first, second) end
end

function prelude.change(list, how, ...) return list, how(list, ...) end

function prelude.shortened(list)
  list[#list] = nil
  return list
end

function prelude.observe(program)
  prelude.notes = {}
  prelude.note(program())
  return table.concat(prelude.notes, " ")
end

return prelude
