# What triggers.lua needs. A game takes it on with `uses: lib.triggers`, and any
# entry that the game declares itself stands in place of the one here.
constants:
  most-triggers: 1000 # in one chain, after which it is taken for endless

fields:
  triggers-waiting: {type: any, list: true, look: {hidden: true}}
  triggers-resolved: {type: number, look: {hidden: true}}
  replacements-running: {type: any, list: true, look: {hidden: true}}

verbs:
  resolve-first:
    label: Resolve first
    log: "{player} resolves {card} first"
    fields:
      card: {rule: trigger-order, played: false}
  replace-with:
    label: Apply
    log: "{player} chooses {card}"
    fields:
      card: {rule: replacement-choice, played: false}
  react:
    label: React
    log: "{player} reacts with {card}"
    fields:
      card: {rule: reaction, shows: true}
  decline: {label: Decline, quiet: true}

rules:
  reaction: You can react only with a card of yours that answers what is happening.
  trigger-order: When several of your cards have triggered, you choose which of them resolves next.
  replacement-choice: When several cards would replace one event, the player whom it affects chooses one of them.

messages:
  trigger-resolves: "{player}'s {card} triggers"
  replacement-applies: "{card} acts instead"
  ask-reaction: You may react with a card, or decline.
  ask-trigger-order: Several of your cards have triggered. Which resolves first?
  ask-replacement: "More than one card can step in for {subject}. Which one does?"
