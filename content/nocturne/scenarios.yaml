# A player completes a scenario by reaching its minimum and meeting all its tasks, which are challenges.
- {id: first-night, name: First Night, character: sorrel, minimum: 60, tasks: [], text: "Score {minimum}.",
   twilight: [posy, curio-shelf, full-satchel], moonlight: [collector, wanderer, herbalist]}
- {id: embers, name: Embers, character: cinder, minimum: 65, tasks: [firebird], text: "Score {minimum}, and meet Firebird.",
   twilight: [plumage, fox-trail, devotee], moonlight: [canopy, four-winds, sprites-friend]}
- {id: old-ground, name: Old Ground, character: ash, minimum: 70, tasks: [wide-realm], text: "Score {minimum}, and meet Wide Realm.",
   twilight: [bone-picker, fox-trail, thrift], moonlight: [territory, forest-heart, curse-bearer]}
- {id: nesting-time, name: Nesting Time, character: morel, minimum: 75, tasks: [full-nest, reserve],
   text: "Score {minimum}, and meet Full Nest and Reserve.",
   twilight: [clutch, fairy-ring, light-paws], moonlight: [mycologist, roots, collector]}
- {id: longest-night, name: Longest Night, character: cinder, minimum: 80, tasks: [firebird, uncursed, wide-realm],
   text: "Score {minimum}, and meet Firebird, Uncursed and Wide Realm.",
   twilight: [plumage, clean-paws, devotee], moonlight: [forest-edge, territory, sprites-friend]}
