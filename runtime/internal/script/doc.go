// Package script runs a game's Lua, and is the API that scripts see. docs/lua-api.md
// describes that API. The package joins three others: sandbox runs the Lua, table holds the
// state that it reads and changes, and choice takes its offers. It keeps nothing of a game.
//
// # Loading
//
// [Compiler.Load] makes a [Program] once for a set of rules (program.go). It defines the API
// on a first machine, checks each name that the files use (verify_names.go), runs the files,
// freezes what they built (registry.go), and checks that every step and effect that is named
// has been defined (verify_definitions.go). Each later [Machine] shares the result.
//
// # One step
//
//	function steps.turn(player)
//	  local _, card = ask(player, offer.play(one_of(player.hand):where(rules.afford)))
//	  card:move_to(game.trick)
//	  return "turn", player.next
//	end
//
// The engine calls [Machine.RunStep], which forgets all that the last step made, turns the
// arguments into Lua values (convert.go) and calls the function. Then:
//
//	player.hand   A player is a tag and a seat, and a zone a tag and a place. What
//	              never changes is worked out at loading.       objects.go, places.go
//	one_of        takes a choice.Field from a pool, and gives Lua its index.
//	                                                        offer_fields.go, pools.go
//	:where        adds a constraint: the rule, and its function.         constraint.go
//	offer.play    takes a choice.Offer in the same way.                      offers.go
//	ask           hands the offers to the [Host], and waits.                    ask.go
//	              The host lists or checks moves, and so calls rules.afford, which may
//	              only read. A verdict that cannot change is kept.  guards.go, memo.go
//	move_to       checks that the table may change, and moves the piece.     pieces.go
//	return        becomes a [Next], which holds no Lua value.                 steps.go
//
// # What a function of the API must do
//
// It is a native: it gets the calling Machine, and returns a Lua value (define.go).
//
//   - It reads its arguments with the helpers in arguments.go, which word the errors.
//   - Before it changes the table it calls changing, which refuses inside a rule (guards.go).
//   - It pays for work that grows with the game, by Box.Charge. The price must not depend on
//     what the machine has cached, or a game could pass a limit on one run and not the next.
//   - It hands out a piece through Machine.piece, and asks no more of a face than it needs,
//     as with Machine.is. Under the judge, whatever it reads of an unknown face is a guess.
//   - Its name gives way to a game's own (own_names.go).
//
// # The rest
//
//	state        variables.go, players.go, kinds.go, zones.go, filters.go, inplay.go
//	boards       boards.go, lines.go, regions.go, walk.go, tiles.go, features.go
//	computed     computed.go, modifiers.go
//	questions    dependent.go, amounts.go, byname.go, must.go, prompt.go, automated.go, suppose.go
//	telling      telling.go, learn.go, topics.go, print.go, result.go
//	variants     extending.go, hooks.go
//	debugging    inspect.go, display.go, evaluate.go
package script
