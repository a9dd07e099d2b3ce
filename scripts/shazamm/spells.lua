-- What the spells do. Each effect is given the card, with its keys from spells.yaml, and its caster.
local list = require("lib.list")
local waiting = require("shazamm.waiting")

---@alias SpellEffect fun(spell: Piece, caster: Player)

---@type SpellEffect
function effects.silence(spell)
  game.silenced_by = spell.id
  waiting.lose_all(spell)
end

--- Rule `clone-target`.
---@type SpellEffect
function effects.clone(spell, caster)
  local copy = offer.copy(one_of(list.without(caster.opponent.laid_before, spell.id)))
  if not can(caster, copy) then return end
  local verb, id = ask(caster, prompt("ask-clone", spell, caster.opponent), copy, offer.pass():default())
  if verb == "pass" then return end
  local card = game.waiting:create(id, caster)
  card.is_copy = true
  waiting.add(card, caster)
  waiting.cancel_twins()
end

--- Rule `theft-target`.
---@type SpellEffect
function effects.theft(spell, caster)
  if #game.waiting == 0 then return end
  local _, kept = ask(caster, prompt("ask-theft", spell), offer.keep(some_of(game.waiting)))
  for _, other in ipairs(game.waiting) do
    if not list.contains(kept, other) then
      waiting.lose(other, spell)
    elseif other.caster ~= caster then
      other.caster = caster
      log("stolen", spell, other, caster)
    end
  end
end

---@type SpellEffect
function effects.end_round(spell)
  game.round_over = true
  waiting.lose_all(spell)
end

---@type SpellEffect
function effects.centre_wall(_, caster)
  game.wall = math.floor((caster.wizard + caster.opponent.wizard) / 2)
  log("centred", game.wall)
end

--- Rule `recycle-range`.
---@type SpellEffect
function effects.adjust_bid(spell, caster)
  local lowest = math.max(-spell.amount, 1 - caster.bid)
  local highest = math.min(spell.amount, math.max(0, caster.mana - caster.bid))
  local _, by = ask(caster, prompt("ask-recycle", spell, caster.bid), offer.adjust(number(lowest, highest)):default(0))
  caster.bid, caster.attack, caster.cost = caster.bid + by, caster.attack + by, caster.cost + by
end

---@type SpellEffect
function effects.add_attack(spell, caster)
  caster.attack = caster.attack + spell.amount
end

---@type SpellEffect
function effects.multiply_attack(spell, caster)
  caster.attack = math.floor(caster.attack * spell.factor)
end

---@type SpellEffect
function effects.reverse_push()
  game.loser_wins = true
end

---@type SpellEffect
function effects.set_push(spell)
  game.push = spell.tiles
end

---@type SpellEffect
function effects.resist(_, caster)
  caster.resisting = true
end

---@type SpellEffect
function effects.free_if_pushed(spell, caster)
  if game.pushed ~= caster then return end
  caster.cost = 0
  log("spared", spell, caster)
end

---@type SpellEffect
function effects.gain_mana(spell, caster)
  caster.mana = caster.mana + spell.amount
end

---@type SpellEffect
function effects.gain_opponents_bid(_, caster)
  caster.mana = caster.mana + caster.opponent.bid
end
