game: turnier
title: Echo
text: Adds a counter that copies the spell it answers.
origin: house
script: echo.lua
components:
  spells:
    list:
      - {id: echo, name: Echo, tags: [mind, lightning], answers: aimed-spell, target: new,
         effect: copy_spell, condition: gives_nothing, look: {icon: 📣, color: royalblue},
         text: "Lightning. Cast a copy of the spell that this answers, at a different player or item. Not against a counter, or a spell that gives up an item."}
messages:
  echoed: "{player} gets a copy of {spell}, aimed at {target.place}"
