-- What the generated programs share. It runs in the sandbox and in lua5.1.
-- Both define emit(text), which keeps a text and returns how many it has.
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

function note(...)
  for i = 1, select("#", ...) do emit(show((select(i, ...)))) end
  emit(";")
end

function none() end

function one(value)
  note(value)
  return value
end

function two(value) return value, 2 end

function more()
  local count = emit(";")
  return count % 3 ~= 0 and count < 200
end

function all(...)
  for first, second in ... do note(first, second) end
end

function change(list, how, ...) return list, how(list, ...) end

function shortened(list)
  list[#list] = nil
  return list
end
