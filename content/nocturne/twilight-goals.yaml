# A goal tagged "final" is settled when twilight ends. The others go to the first player to meet them.
- {id: bone-picker, name: Bone Picker, condition: reach, counts: tiles, of: [skulls], amount: 2, text: "Be first to {amount} skulls."}
- {id: plumage, name: Plumage, condition: reach, counts: tiles, of: [feathers], amount: 2, text: "Be first to {amount} feathers."}
- {id: fairy-ring, name: Fairy Ring, condition: reach, counts: tiles, of: [duos, triptis], amount: 2, text: "Be first to {amount} mushrooms."}
- {id: posy, name: Posy, condition: reach, counts: tiles, of: [herbs], amount: 2, text: "Be first to {amount} herbs."}
- {id: clutch, name: Clutch, condition: reach, counts: tiles, of: [eggs], amount: 2, text: "Be first to {amount} eggs."}
- {id: curio-shelf, name: Curio Shelf, condition: reach, counts: families, amount: 4, text: "Be first to tiles of {amount} families."}
- {id: full-satchel, name: Full Satchel, condition: reach, counts: tiles, amount: 6, text: "Be first to {amount} tiles."}
- {id: fox-trail, name: Fox Trail, condition: reach, counts: largest_group, amount: 3, text: "Be first to control {amount} connected cells."}
- {id: devotee, name: Devotee, condition: most, counts: dedicated, tags: [final], text: Have the most tokens on the sprite board.}
- {id: thrift, name: Thrift, condition: most, counts: unspent, tags: [final], text: Have the most tokens left in your supply.}
- {id: light-paws, name: Light Paws, condition: fewest, counts: tiles, tags: [final], text: Have the fewest tiles.}
- {id: clean-paws, name: Clean Paws, condition: fewest, counts: tiles, of: [skulls, chests], tags: [final],
   text: Have the fewest skulls and chests.}
