game: nocturne
title: No concoctions
text: No concoctions or runestones, and so no characters.
constants: {concoctions: no}
components:
  characters: {into: [], role: false}
  start-concoctions: {into: []}
  concoctions: {into: []}
  tiles:
    list:
      - {id: rune-skull, remove: true}
      - {id: rune-feather, remove: true}
      - {id: rune-mushroom, remove: true}
      - {id: rune-herb, remove: true}
      - {id: rune-egg, remove: true}
