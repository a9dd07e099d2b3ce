// Package page holds the web table's page. It is served as it is written, with no build.
// "npm run check" checks its JSDoc types, and the .d.ts files say what the server sends.
//
// The page knows no game and no rule. It draws a view by the game's declarations, and builds a
// move from the choices that a question lists. Elements are made by h in dom.js, so that nobody's
// text becomes HTML, and words go through say in language.js.
//
// # Words
//
// The room is the whole screen of a table. In it, the felt shows the position, and the dock below
// holds the question and its buttons. A draft is a move in the making. A thing is whatever can be
// clicked into one, such as a piece, a cell or a player. A key names a thing in the same way on
// the felt and in a question. A scene is what one drawing needs: the game, the view and the draft.
// The story acts out the events that led to a position, and a beat is one of them.
//
// # One move
//
// Ann is asked to play a card on a target.
//
//  1. An update reaches Seat.receive in play.js, which makes a Draft of its question and has the
//     felt drawn anew. Scene.mark gives each thing its key, and lights those that the draft can take.
//  2. She clicks a card. The draft keeps the offers that the card fits, and all is drawn again,
//     so that now this card's targets are lit. A click on anything unlit asks the server why not.
//  3. She clicks a target and confirms. Draft.move writes the move as text, and the Outbox posts it.
//  4. The next update is drawn at once, and the Story shows above it how the card got there.
//
// # The modules
//
// Each says its job in its first lines. main.js chooses the screen.
//
//	The lobby       lobby, setup, seating, options, invitations, your-tables
//	Studying        uploads, study, source
//	A live table    play, room, panels, menu, notice, outbox, presses, steady
//	The question    draft, verbs, controls, amounts, turning, autopass, subjects, signposts, wording, why
//	The position    scene, felt, zones, maps, zoom, pieces, heaps, tiles, marks, computed, clues, tracks, ending
//	The story       story, captions, travels, counts, survey, glimpse
//	Playtesting     chat, remarks, takeback, postgame
//	For all         api, storage, address, dom, forms, language, places, players
package page
