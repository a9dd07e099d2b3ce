game: turnier
title: My box
text: Shows how cards from a real box are typed in.
components:
  spells:
    list:
      - {id: earthquake, name: Earthquake, tags: [missile], target: player, effect: manual}
      - {id: slow-burn, name: Slow Burn, tags: [lasting], target: item, effect: discard_item, delayed: yes}
  items:
    list:
      - {id: sun-hat, name: Sun Hat, tags: [hat], marker: light, effect: draw_spells, amount: 1}
