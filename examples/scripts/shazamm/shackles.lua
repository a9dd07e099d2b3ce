-- A new spell for ShaZamm!: its effect, a rule that narrows the game's own bid, and the rule's end.

---@type SpellEffect
function effects.cap_next_bid(_, caster)
  caster.opponent.cap = caster.attack
end

---@param player Player
---@param bid integer
function rules.shackled(player, bid)
  return bid <= player.cap
end

constrain("play", "bid", rules.shackled)

on("spells-laid", function()
  for _, player in ipairs(players) do player.cap = options.mana end
end)
