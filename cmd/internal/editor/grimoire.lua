---@meta
-- Grimoire's Lua API, for the Lua language server. docs/lua-api.md explains it.
--
-- Each game adds its own names to Player, Piece, Kind and Answer, and to the classes and
-- aliases that begin with "grimoire.", in a file that `grimoire check` writes beside this one.
-- So here some are empty or unknown:
---@diagnostic disable: missing-fields, undefined-doc-name, duplicate-doc-alias, duplicate-doc-field

--- An id, a number, a flag or something on the table.
---@alias grimoire.Single integer|string|boolean|Player|Piece|Zone|Cell|Board

--- What a move or a step can be given. Only a script can tell which it is.
---@alias grimoire.Value grimoire.Single|grimoire.Single[]|grimoire.Single[][]

--- A field of an offer, or a function that gives one for the earlier fields' values.
---@alias grimoire.Choice Field|false|fun(player: Player, a: grimoire.Value, b: grimoire.Value, ...: any): Field|false|nil

---@alias Filter grimoire.Word|number|Kind|Piece|grimoire.Word[] an id, a tag, a list's id or a key, or several of which one must fit
---@alias Players Player|Player[]
---@alias Pieces Piece|Zone|Piece[]|Zone[]
---@alias Offers Offer|Prompt|(Offer|Prompt)[]|false|nil
---@alias Amounts table<string, integer> how many of each good, as in {wool = 2}
---@alias Rule fun(player: Player?, ...: any): any, string?, ...: any

---@class Player
---@field automated boolean
---@field name string
---@field seat integer counted from 1
---@field resigned boolean
---@field next Player the left neighbour
---@field previous Player
---@field opponent Player only with two players
---@field others Player[] from the left neighbour on
---@field clockwise Player[] from this player on

--- A line of a component list.
---@class Kind
---@field id string
---@field name string
---@field text string
---@field tags string[]

---@class Piece
---@field id string
---@field name string
---@field text string
---@field tags string[]
---@field owner Player
---@field holder Player the owner of the zone where it lies
---@field zone Zone
---@field cell Cell
---@field position integer
---@field face_up boolean
---@field facing Direction? where its rotation points it, on a grid
local Piece = {}

---@param filter Filter
---@param value? any
---@return boolean
function Piece:is(filter, value) end

--- To the top of a pile, the end of a row, a cell, or a board's first empty cell.
---@param place Zone
---@param position? integer
function Piece:move_to(place, position) end

---@param pile Zone
function Piece:move_under(pile) end

function Piece:turn_up() end

function Piece:turn_down() end

function Piece:destroy() end

---@alias Direction "north"|"north-east"|"east"|"south-east"|"south"|"south-west"|"west"|"north-west"|string

--- Which cells a query may enter: "empty", a filter, a player, or a function, whose number is a cost.
---@alias CellTest string|string[]|Player|fun(cell: Cell, from: Cell, length: integer): any

---@class Feature
---@field terrain string
---@field direction Direction its first edge on its first cell
---@field cells Cell[]
---@field pieces Piece[] those that face one of its edges
---@field open integer
---@field closed boolean

--- The terrain that a tile shows in a direction.
---@param direction Direction
---@param rotation? integer
---@return string
function Piece:edge(direction, rotation) end

--- Whether each edge of a tile would match the tile beside it.
---@param cell Cell
---@param rotation? integer
---@return boolean
function Piece:fits(cell, rotation) end

---@class Zone
---@field name string
---@field owner Player
---@field [integer] Piece
---@operator len: integer
local Zone = {}

---@param filter? Filter
---@param value? any
---@return Piece[]
function Zone:list(filter, value) end

---@param filter? Filter
---@param value? any
---@return Piece?
function Zone:first(filter, value) end

---@param n integer
---@param filter? Filter
---@param value? any
---@return Piece[]
function Zone:top(n, filter, value) end

---@param filter? Filter
---@param value? any
---@return boolean
function Zone:has(filter, value) end

---@param filter? Filter
---@param value? any
---@return integer
function Zone:count(filter, value) end

--- Off the top of a pile, or at random from anything else.
---@param to Zone
---@param n integer
---@return Piece[]
---@overload fun(self: Zone, to: Zone): Piece?
function Zone:deal(to, n) end

---@param board Board
---@return Piece[]
function Zone:fill(board) end

---@param to Zone
---@param filter? Filter
---@param value? any
function Zone:move_all(to, filter, value) end

---@param filter? Filter
---@param value? any
function Zone:clear(filter, value) end

---@param kind Filter
---@param owner? Player
---@return Piece
function Zone:create(kind, owner) end

function Zone:shuffle() end

---@param pieces Piece[]
function Zone:arrange(pieces) end

---@class Board: Zone
---@field cells Cell[]
---@field columns integer
---@field rows integer
---@field directions Direction[]
local Board = {}

---@param name_or_column string|integer
---@param row? integer
---@return Cell?
function Board:cell(name_or_column, row) end

---@return Cell[]
function Board:empty_cells() end

---@return boolean
function Board:is_full() end

--- The empty cells next to a piece.
---@return Cell[]
function Board:frontier() end

---@param test? CellTest
---@param value? any
---@return Cell[][]
function Board:regions(test, value) end

--- The cells next to some others, and not among them.
---@param cells Cell|Piece|Cell[]|Piece[]
---@param test? CellTest
---@param value? any
---@return Cell[]
function Board:around(cells, test, value) end

---@param side Direction
---@return Cell[]
function Board:side(side) end

---@param player Player
---@return Direction[]
function Board:sides_of(player) end

--- Whether the cells reach every one of the sides.
---@param cells Cell|Piece|Cell[]|Piece[]
---@param ... Direction|Direction[]
---@return boolean
function Board:touches(cells, ...) end

--- The roads, towns and so on of a board or a cell: all, or those of some terrains.
---@param ... string|string[]
---@return Feature[]
function Zone:features(...) end

---@class Cell: Zone
---@field board Board
---@field neighbours Cell[]
---@field column integer
---@field row integer
---@field piece Piece? the one on top
local Cell = {}

---@param other Cell|Piece
---@return boolean
function Cell:is_next_to(other) end

---@param columns integer
---@param rows integer
---@return Cell?
function Cell:offset(columns, rows) end

---@return integer
function Cell:longest_line() end

---@param direction Direction
---@return Cell?
function Cell:neighbour(direction) end

---@param other Cell|Piece
---@return Direction?
function Cell:direction_to(other) end

--- The cells in a direction while they pass the test, and the first that does not.
---@param direction Direction
---@param test? CellTest
---@param value? any
---@return Cell[], Cell?
function Cell:line(direction, test, value) end

--- The cells on a line of sight. The two lists differ where it runs just between two.
---@param other Cell|Piece
---@return Cell[], Cell[]
function Cell:between(other) end

---@param other Cell|Piece
---@return integer
function Cell:distance(other) end

---@param test? CellTest
---@param value? any
---@return Cell[]
function Cell:region(test, value) end

--- A cheapest way, without this cell, and its cost.
---@param goal Cell|Piece|Cell[]|Piece[]
---@param test? CellTest
---@param value? any
---@return Cell[]?, number
function Cell:path_to(goal, test, value) end

--- The other cells that cost at most so much to reach, and each one's cost.
---@param budget number
---@param test? CellTest
---@param value? any
---@return Cell[], table<Cell, number>
function Cell:within(budget, test, value) end

---@param direction Direction
---@return Feature
function Cell:feature(direction) end

---@class Field
local Field = {}

---@param rule Rule
---@param ... any
---@return Field
function Field:where(rule, ...) end

---@param rule Rule
---@return Field
function Field:under(rule) end

---@return Field
function Field:optional() end

--- The least of each good in a field of amounts.
---@param least integer|Amounts
---@return Field
function Field:at_least(least) end

--- The most of each good in a field of amounts.
---@param most integer|Amounts
---@return Field
function Field:at_most(most) end

---@class Offer
local Offer = {}

---@param ... any
---@return Offer
function Offer:default(...) end

---@param rule Rule
---@param ... any
---@return Offer
function Offer:only_if(rule, ...) end

---@param rule Rule
---@param ... any
---@return Offer
function Offer:closed_by(rule, ...) end

---@param rule Rule
---@param ... any
---@return Offer
function Offer:check(rule, ...) end

---@class Prompt

---@class Answer
---@field player Player
---@field verb grimoire.Verb

---@class Result
local Result = {}

---@param payoff fun(player: Player): number
---@return Result
function Result:payoffs(payoff) end

---@class grimoire.Game
---@class grimoire.Automated
---@class grimoire.Options
---@class grimoire.Constants
---@class grimoire.Components
---@class grimoire.Rules
---@class grimoire.Offers
---@class grimoire.Computed

--- The YAML need not declare an effect or a condition.
---@class grimoire.Effects
---@field [string] fun(...: any): ...: any

---@class grimoire.Conditions
---@field [string] fun(...: any): ...: any

---@class grimoire.Hooks
---@field plausible fun(player: Player): any # Whether a sampled position agrees with all that was disclosed.
---@field resign fun(player: Player): Result|false|nil # A result, or nil to play on.
---@field score fun(player: Player): number # How well the player stands, for bots.
---@field policy fun(player: Player, move: Answer): number|boolean|nil # Rates a legal move, for the bot `script`.
---@field knows fun(player: Player) # Calls `learn` for what that player always knows.
---@field automate fun(seat: Player, moves: Answer[]): Answer? # Chooses an automated seat's move.

--- The game's zones, tracks and fields.
---@type grimoire.Game
game = {}

---@type Player[]
players = {}

--- The players, and then the automated seats.
---@type Player[]
seats = {}

--- The automated seats at this table, by id.
---@type grimoire.Automated
automated = {}

---@type grimoire.Options
options = {}

---@type grimoire.Constants
constants = {}

---@type table<string, Kind>
kinds = {}

---@type grimoire.Components
components = {}

---@type table<string, fun(a?: grimoire.Value, b?: grimoire.Value, c?: grimoire.Value, ...: any): ...: any>
steps = {}

---@type grimoire.Effects
effects = {}

---@type grimoire.Conditions
conditions = {}

---@type grimoire.Rules
rules = {}

---@type grimoire.Hooks
hooks = {}

--- Each rates a legal move as `hooks.policy` does, for the bot `script:NAME`.
---@type table<string, fun(player: Player, move: Answer): number|boolean|nil>
strategies = {}

---@type grimoire.Offers
offer = {}

must = {}

---@param filter Filter
---@param value? any
---@return Rule
function must.be(filter, value) end

---@param filter Filter
---@param value? any
---@return Rule
function must.not_be(filter, value) end

---@param filter Filter
---@param value? any
---@return Rule
function must.hold(filter, value) end

---@param filter Filter
---@param value? any
---@return Rule
function must.not_hold(filter, value) end

---@param filter Filter
---@param value? any
---@return Rule
function must.hold_only(filter, value) end

---@param key string
---@return Rule
function must.be_at_least(key) end

---@param key string
---@return Rule
function must.be_at_most(key) end

---@return Rule
function must.be_empty() end

---@return Rule
function must.be_next_to() end

---@param least integer
---@param most integer
---@return Field
function number(least, most) end

--- A zone's pieces, a board's cells, or the values in a list.
---@param ... Zone|any[]
---@return Field
function one_of(...) end

---@param source Zone|any[]
---@param least? integer
---@param most? integer
---@return Field
function some_of(source, least, most) end

---@param source Zone|any[]
---@param least? integer
---@param most? integer
---@return Field
function order_of(source, least, most) end

--- So many of each good. The least and the most bound their total.
---@param source Zone|string[]|Kind[]|Amounts
---@param least? integer
---@param most? number
---@return Field
function amounts_of(source, least, most) end

--- Each rotation that makes a piece look different.
---@param piece Piece
---@return Field
function rotation_of(piece) end

--- What a question says to the player. Give it among the offers.
---@param message grimoire.Message
---@param ... any
---@return Prompt
function prompt(message, ...) end

--- What a question returns, as one table: by_name(ask(player, ...)).
---@param ... any
---@return Answer
function by_name(...) end

---@param player Player
---@param ... Offers
---@return grimoire.Verb verb
---@return grimoire.Value ...
function ask(player, ...) end

---@param asked Players
---@param offers fun(player: Player): ...: Offers
---@return Answer[]
---@overload fun(asked: Players, prompt: Prompt, offers: fun(player: Player): ...: Offers): Answer[]
function ask_sealed(asked, offers) end

---@param asked Players
---@param offers fun(player: Player): ...: Offers
---@return Player first
---@return grimoire.Verb verb
---@return grimoire.Value ...
---@overload fun(asked: Players, prompt: Prompt, offers: fun(player: Player): ...: Offers): Player, grimoire.Verb, ...: grimoire.Value
function ask_race(asked, offers) end

--- A negotiation: like a race, but nobody is hurried or made to deal.
---@param asked Players
---@param offers fun(player: Player): ...: Offers
---@return Player first
---@return grimoire.Verb verb
---@return grimoire.Value ...
---@overload fun(asked: Players, prompt: Prompt, offers: fun(player: Player): ...: Offers): Player, grimoire.Verb, ...: grimoire.Value
function ask_open(asked, offers) end

---@param player Player
---@param ... Offers
---@return boolean
function can(player, ...) end

--- Calls a function, takes back all that it changed, and returns what it returned.
---@param try function
---@param ... any its arguments
---@return any ...
function suppose(try, ...) end

---@param player Player
function pass_over(player) end

---@param winners Players|false|nil
---@param message? grimoire.Message
---@param ... any
---@return Result
function result(winners, message, ...) end

---@param ending Result
function finish(ending) end

---@param category string
---@param points fun(player: Player): number
function tally(category, points) end

---@param value any
---@return string
function what(value) end

---@param die grimoire.Die
---@param players? Players Who sees the face, in place of the die's `seen-by`.
---@return any
function roll(die, players) end

---@param pieces Pieces
---@param filter? Filter
---@param value? any
---@return integer
function count(pieces, filter, value) end

---@param n integer
---@param pieces Pieces
---@param filter? Filter
---@param value? any
---@return boolean
function at_least(n, pieces, filter, value) end

---@param holders Players
---@param zone grimoire.PlayerZone
---@param filter? Filter
---@param value? any
---@return Piece[]
function gather(holders, zone, filter, value) end

---@param message grimoire.Message
---@param ... any
function log(message, ...) end

---@param audience Players
---@param message grimoire.Message
---@param ... any
function tell(audience, message, ...) end

---@param message grimoire.Message
---@param ... any
function disclose(message, ...) end

---@param pieces Pieces
---@param audience? Players
function show(pieces, audience) end

---@param pieces Pieces
---@param audience? Players
function glimpse(pieces, audience) end

--- Teaches faces, one key of them, or whether they pass a test. Nobody else is told a thing.
---@param audience Players
---@param pieces Pieces
---@param about? Filter
---@param value? any
---@overload fun(audience: Players, holder: Player|grimoire.Game, track_or_field: string)
function learn(audience, pieces, about, value) end

--- Teaches how many of the pieces pass, and not which.
---@param audience Players
---@param pieces Pieces
---@param filter Filter
---@param value? any
function learn_count(audience, pieces, filter, value) end

--- Teaches only whether `n` or more of the pieces pass.
---@param audience Players
---@param n integer
---@param pieces Pieces
---@param filter Filter
---@param value? any
function learn_at_least(audience, n, pieces, filter, value) end

---@param moment grimoire.Moment
---@param ... any
function announce(moment, ...) end

---@param moment grimoire.Moment
---@param listener fun(...: any)
function on(moment, listener) end

---@param functions table
---@param name string
---@param wrapper fun(base: function, ...: any): ...: any
function wrap(functions, name, wrapper) end

---@param verb grimoire.Verb
---@param field_or_rule grimoire.VerbField|Rule
---@param ... any
function constrain(verb, field_or_rule, ...) end

--- The functions that give computed values their base, by the values' names.
---@type grimoire.Computed
computed = {}

--- Changes a computed value. The function returns the new value, or nil to leave it.
---@param value grimoire.ComputedValue
---@param message grimoire.Message the reason that players see, such as "its wounds"
---@param change fun(holder: any, so_far: any): any
function modify(value, message, change) end

--- The pieces in all zones that are in play.
---@param filter? Filter
---@param value? any
---@return Piece[]
function in_play(filter, value) end

--- Whether any of the players, or any at all, does not see one of the faces now.
---@param pieces Pieces
---@param from? Player|Player[]
---@return boolean
function is_hidden(pieces, from) end

--- The piece to which one is attached.
---@param piece Piece
---@return Piece?
function host_of(piece) end

--- The pieces that are attached to one.
---@param host Piece
---@param filter? Filter
---@param value? any
---@return Piece[]
function attached_to(host, filter, value) end

--- Stops the game with an error at the line of a component.
---@param card Piece|Kind|string
---@param text string follows the component's id
---@return any
function blame(card, text) end
