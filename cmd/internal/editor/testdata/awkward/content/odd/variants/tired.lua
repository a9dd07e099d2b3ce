on("card-played", function()
  players[1].tired = true
  log("yawn", players[1])
end)
