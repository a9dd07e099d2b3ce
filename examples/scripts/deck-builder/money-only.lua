-- A yardstick for other bots: the script's rules of thumb, without the townsfolk.

wrap(hooks, "policy", function(policy, player, move)
  if move.verb == "buy" and move.card:is("townsfolk") then return -1 end
  return policy(player, move)
end)
