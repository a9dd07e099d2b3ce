-- Every change to a row of items goes through here, for the win check and for cards aimed at them.
local items = {} ---@class turnier.items

---@param played Zone
---@param item Piece
local function lose_aim(played, item)
  for index = 1, #played do
    local entry = played[index]
    if entry.aimed_at == item then entry.aimed_at = nil end
    if entry.given == item then entry.given = nil end
  end
end

--- An item that changes hands has gone, for any card that named it.
---@param item Piece
---@param to Zone
local function move(item, to)
  lose_aim(game.stack, item)
  for _, player in ipairs(players) do lose_aim(player.lasting, item) end
  item:move_to(to)
end

--- To the end of the row, face up or down as it was.
---@param player Player
---@param item Piece
function items.gain(player, item)
  move(item, player.items)
  game.unchecked = true
  announce("item-gained", item, player)
end

---@param item Piece
function items.discard(item)
  local holder = item.holder
  move(item, game.item_discard)
  announce("item-discarded", item, holder)
end

---@param player Player
---@param amount integer
function items.draw(player, amount)
  for _, item in ipairs(game.items:deal(player.items, amount)) do
    game.unchecked = true
    announce("item-gained", item, player)
  end
end

--- Readies one used item.
---@param item Piece
function items.turn_down(item)
  item:turn_down()
end

---@param player Player
function items.ready(player)
  for _, item in ipairs(player.items) do
    if item.face_up then items.turn_down(item) end
  end
end

return items
