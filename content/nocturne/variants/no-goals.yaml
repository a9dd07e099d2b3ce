game: nocturne
title: No goals
text: Neither phase has goal cards.
constants: {goals: 0}
components:
  twilight-goals: {into: []}
  moonlight-goals: {into: []}
