game: shazamm
title: Shackles
text: A new spell limits the opponent's next bid.
script: shackles.lua

components:
  spells:
    list:
      - {id: shackles, number: 15, order: 8.5, name: Shackles, effect: cap_next_bid, origin: house,
         text: Your opponent's next bid may not be higher than your attack.}

tracks:
  PLAYER.cap: {min: 1, max: mana, start: mana, label: Highest bid}

rules:
  shackled:
    text: In the turn after Shackles you cannot bid more than its caster attacked with.
    why: "{player} is shackled, and cannot bid {value}"
