# Tasks that are checked at the end of every game. Scenarios name them too.
- {id: firebird, name: Firebird, condition: reach, counts: tiles, of: [feathers], amount: 5, text: "End with {amount} feathers."}
- {id: full-nest, name: Full Nest, condition: reach, counts: tiles, of: [eggs], amount: 4, text: "End with {amount} eggs."}
- {id: uncursed, name: Uncursed, condition: stay_within, counts: tiles, of: [skulls, chests], amount: 0, text: End with no skull and no chest.}
- {id: wide-realm, name: Wide Realm, condition: reach, counts: largest_group, amount: 5, text: "End in control of {amount} connected cells."}
- {id: reserve, name: Reserve, condition: reach, counts: unspent, amount: 3, text: "End with {amount} tokens in your supply."}
