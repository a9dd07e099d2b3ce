---@meta
-- Grimoire's Lua API, for the Lua language server. docs/lua-api.md explains it.

---@alias Filter string|number|Kind|Piece an id, a tag, a list's id or a key
---@alias Players Player|Player[]
---@alias Pieces Piece|Zone|Piece[]|Zone[]
---@alias Offers Offer|Offer[]|false|nil
---@alias Rule fun(player: Player?, ...: any): any, string?, ...: any

---@class Player
---@field name string
---@field seat integer counted from 1
---@field resigned boolean
---@field next Player the left neighbour
---@field previous Player
---@field opponent Player only with two players
---@field others Player[] from the left neighbour on
---@field clockwise Player[] from this player on
---@field [string] any the zones, tracks and fields declared as PLAYER.name

--- A line of a component list.
---@class Kind
---@field id string
---@field name string
---@field text string
---@field tags string[]
---@field [string] any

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
---@field [string] any its component's keys, and the fields declared as PIECE.name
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
local Board = {}

---@param name_or_column string|integer
---@param row? integer
---@return Cell?
function Board:cell(name_or_column, row) end

---@return Cell[]
function Board:empty_cells() end

---@return boolean
function Board:is_full() end

---@class Cell: Zone
---@field board Board
---@field neighbours Cell[]
---@field column integer
---@field row integer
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

---@class Answer
---@field player Player
---@field verb string
---@field [string] any

---@class Result
local Result = {}

---@param payoff fun(player: Player): number
---@return Result
function Result:payoffs(payoff) end

--- The game's zones, tracks and fields.
---@type table<string, any>
game = {}

---@type Player[]
players = {}

---@type table<string, any>
options = {}

---@type table<string, any>
constants = {}

---@type table<string, Kind>
kinds = {}

---@type table<string, Kind[]>
components = {}

---@type table<string, fun(...: any): ...: any>
steps = {}

---@type table<string, fun(...: any): ...: any>
effects = {}

---@type table<string, fun(...: any): ...: any>
conditions = {}

---@type table<string, Rule>
rules = {}

---@type table<string, fun(player: Player, ...: any): any>
hooks = {}

---@type table<string, fun(...: Field|function|false|nil): Offer>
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

---@param player Player
---@param ... Offers
---@return string verb
---@return any ...
function ask(player, ...) end

---@param asked Players
---@param offers fun(player: Player): ...: Offers
---@return Answer[]
function ask_sealed(asked, offers) end

---@param asked Players
---@param offers fun(player: Player): ...: Offers
---@return Player first
---@return string verb
---@return any ...
function ask_race(asked, offers) end

---@param player Player
---@param ... Offers
---@return boolean
function can(player, ...) end

---@param player Player
function pass_over(player) end

---@param winners Players|false|nil
---@param message? string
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

---@param die string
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
---@param zone string
---@param filter? Filter
---@param value? any
---@return Piece[]
function gather(holders, zone, filter, value) end

---@param message string
---@param ... any
function log(message, ...) end

---@param audience Players
---@param message string
---@param ... any
function tell(audience, message, ...) end

---@param message string
---@param ... any
function disclose(message, ...) end

---@param pieces Pieces
---@param audience? Players
function show(pieces, audience) end

---@param pieces Pieces
---@param audience? Players
function glimpse(pieces, audience) end

---@param moment string
---@param ... any
function announce(moment, ...) end

---@param moment string
---@param listener fun(...: any)
function on(moment, listener) end

---@param functions table
---@param name string
---@param wrapper fun(base: function, ...: any): ...: any
function wrap(functions, name, wrapper) end

---@param verb string
---@param field_or_rule string|Rule
---@param ... any
function constrain(verb, field_or_rule, ...) end
