"""The shapes of what the host returns. `go doc ./runtime` explains each key."""

from typing import Any, Literal, NotRequired, Required, TypedDict


class Edge(TypedDict):
    terrain: str
    part: int


class Clue(TypedDict):
    text: str
    places: list[str]
    kinds: list[str]
    least: int
    most: int
    public: NotRequired[bool]


class Piece(TypedDict, total=False):
    kind: str
    name: str
    place: str
    owner: str
    assumed: bool
    faceUp: bool
    remembered: bool
    fields: dict[str, "Value"]
    computed: list["Variable"]
    attachedTo: str
    rotation: int
    facing: str
    edges: list[Edge]
    heap: int
    clues: list[Clue]


class Value(TypedDict, total=False):
    type: Required[
        Literal["none", "number", "flag", "id", "player", "piece", "place", "list", "amount", "hidden"]
    ]
    text: Required[str]
    id: str
    number: int
    piece: Piece
    items: list["Value"]


class Link(TypedDict):
    to: str
    length: int


class Side(TypedDict):
    id: str
    owner: str
    cells: list[str]


class Terrain(TypedDict):
    id: str
    color: NotRequired[str]
    line: NotRequired[bool]


class Cell(TypedDict):
    path: str
    id: str
    pieces: NotRequired[list[Piece]]
    x: NotRequired[float]
    y: NotRequired[float]
    links: NotRequired[list[Link]]


class Part(TypedDict):
    path: str
    id: str
    label: str
    owner: NotRequired[str]
    look: NotRequired[dict[str, Any]]


class Zone(Part):
    type: str
    count: int
    pieces: NotRequired[list[Piece]]
    cells: NotRequired[list[Cell]]
    columns: NotRequired[int]
    layout: NotRequired[Literal["square", "hex", "links"]]
    grows: NotRequired[bool]
    sides: NotRequired[list[Side]]
    terrains: NotRequired[list[Terrain]]
    clues: NotRequired[list[Clue]]


class Variable(Part):
    value: Value
    track: NotRequired[bool]
    range: NotRequired[list[int]]
    remembered: NotRequired[bool]
    computed: NotRequired[bool]
    base: NotRequired[Value]
    why: NotRequired[list[str]]


class Player(TypedDict, total=False):
    name: Required[str]
    asked: bool
    ready: bool
    resigned: bool
    displayName: str


class Result(TypedDict):
    winners: list[str]
    text: str
    payoffs: list[float]
    reason: NotRequired[str]
    args: NotRequired[dict[str, Any]]
    scores: NotRequired[list[int]]
    sheet: NotRequired[list[dict[str, Any]]]


class View(TypedDict):
    viewer: str
    players: list[Player]
    automated: NotRequired[list[str]]
    zones: list[Zone]
    variables: list[Variable]
    clues: NotRequired[list[Clue]]
    result: NotRequired[Result]


class Event(TypedDict, total=False):
    type: Required[str]
    text: Required[str]
    id: str
    args: dict[str, Value]
    player: str
    move: str
    detail: bool
    glimpse: bool
    script: str


class Choice(TypedDict):
    word: str
    value: Value
    rule: NotRequired[str]
    turned: NotRequired[Piece]
    min: NotRequired[int]
    max: NotRequired[int]


class Field(TypedDict):
    id: str
    label: str
    type: Literal["number", "one", "some", "order", "amounts"]
    min: int
    max: int
    choices: NotRequired[list[Choice]]
    barred: NotRequired[list[Choice]]
    fixed: NotRequired[bool]
    optional: NotRequired[bool]


class Offer(TypedDict):
    verb: str
    label: str
    fields: NotRequired[list[Field]]


class Prompt(TypedDict):
    id: str
    text: str
    args: NotRequired[dict[str, Value]]


class Blocked(TypedDict):
    verb: str
    field: str
    zones: NotRequired[list[str]]
    barred: NotRequired[list[Choice]]


class Question(TypedDict):
    id: int
    player: str
    mode: Literal["single", "sealed", "race"]
    offers: list[Offer]
    summary: str
    count: int
    open: NotRequired[bool]
    prompt: NotRequired[Prompt]
    closed: NotRequired[list[dict[str, str]]]
    blocked: NotRequired[list[Blocked]]
    default: NotRequired[str]


class Rule(TypedDict):
    id: str
    text: str
    ruling: NotRequired[str]
    origin: NotRequired[str]


class RefusalData(TypedDict):
    player: str
    move: str
    why: str
    reason: str
    rule: Rule
    args: NotRequired[dict[str, Value]]
    house: NotRequired[list[str]]
    legal: NotRequired[str]


class Outcome(TypedDict):
    id: str
    weight: int


class Draw(TypedDict):
    source: str
    index: int
    outcomes: list[Outcome]


class Report(TypedDict, total=False):
    file: Required[str]
    verdict: Required[Literal["valid", "invalid", "undecided", "error"]]
    finished: Required[bool]
    winners: Required[list[str]]
    moves: Required[int]
    line: int
    message: str
    rule: str
    explanation: list[str]
    notes: list[str]
    game: str
    result: Result
    refusal: RefusalData


class State(TypedDict):
    game: int
    asked: list[str]
    moves: int
    result: Result | None
