local waiting = require("shazamm.waiting")

wrap(waiting, "lose", function(lose, spell, cause)
  spell.caster.spite = spell.caster.spite + 1
  return lose(spell, cause)
end)

on("turn-ended", function()
  waiting.cancel_twins()
  players[1].mana = players[1].mana + players[1].spite
end)
