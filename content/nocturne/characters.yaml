# Side A. The variant "abilities" turns them to side B.
- {id: ash, name: Ash, symbols: [skull], text: "Gives a symbol: {symbols}.", look: {icon: 🦊, color: gainsboro}}
- {id: cinder, name: Cinder, symbols: [feather], text: "Gives a symbol: {symbols}.", look: {icon: 🦊, color: coral}}
- {id: morel, name: Morel, symbols: [mushroom], text: "Gives a symbol: {symbols}.", look: {icon: 🦊, color: burlywood}}
- {id: sorrel, name: Sorrel, symbols: [herb], text: "Gives a symbol: {symbols}.", look: {icon: 🦊, color: lightgreen}}
