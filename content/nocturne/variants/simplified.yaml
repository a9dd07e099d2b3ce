game: nocturne
title: Simplified
text: No goals, forest sprite or shadow tokens, and no 1 and 2 tokens. Losing tokens return, and ties are shared.
includes: [no-goals]
constants: {sprite-spaces: 0}
components:
  tokens:
    list:
      - {id: 1, copies: 0}
      - {id: 2, copies: 0}
      - {id: shadow-10, copies: 0}
      - {id: shadow-9, copies: 0}
      - {id: shadow-8, copies: 0}
      - {id: shadow-7, copies: 0}
      - {id: shadow-6, copies: 0}
      - {id: shadow-5, copies: 0}
