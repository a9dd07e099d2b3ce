// @ts-check
// Plays random games in boardgame.io at its fastest: the bare reducer, production
// mode, no undo, no freezing, and all players active in one turn that never ends.
// Usage: node play.js GAME SECONDS
process.env.NODE_ENV = "production";

const { CreateGameReducer, InitializeGame, ProcessGameConfig } = require("boardgame.io/internal");
const { ActivePlayers, INVALID_MOVE } = require("boardgame.io/core");
require("immer").setAutoFreeze(false);

/**
 * @template G
 * @typedef {object} Subject
 * @property {import("boardgame.io").Game<G>} game Its one move is called "play".
 * @property {(G: G) => [seat: number, value: number]} choose Picks a legal move at random.
 */

/** @param {number} n */
const below = (n) => Math.floor(Math.random() * n);

const LINES = [[0, 1, 2], [3, 4, 5], [6, 7, 8], [0, 3, 6], [1, 4, 7], [2, 5, 8], [0, 4, 8], [2, 4, 6]];

/** @type {Subject<{cells: number[], marks: number}>} */
const ticTacToe = {
  game: {
    setup: () => ({ cells: Array(9).fill(-1), marks: 0 }),
    moves: {
      play({ G, playerID }, cell) {
        if (Number(playerID) !== G.marks % 2 || G.cells[cell] !== -1) return INVALID_MOVE;
        G.cells[cell] = G.marks++ % 2;
      },
    },
    endIf({ G: { cells, marks } }) {
      const line = LINES.find(([a, b, c]) => cells[a] >= 0 && cells[a] === cells[b] && cells[a] === cells[c]);
      if (line) return { winner: cells[line[0]] };
      if (marks === 9) return { draw: true };
    },
  },
  choose({ cells, marks }) {
    const empty = [];
    for (let cell = 0; cell < 9; cell++) if (cells[cell] < 0) empty.push(cell);
    return [marks % 2, empty[below(empty.length)]];
  },
};

const COINS = 50, MIDDLE = 4, MIN_BID = 1;

/** @type {Subject<{coins: number[], bids: number[], marker: number}>} */
const oshiZumo = {
  game: {
    setup: () => ({ coins: [COINS, COINS], bids: [-1, -1], marker: MIDDLE }),
    moves: {
      play({ G, playerID }, bid) {
        const { coins, bids } = G, seat = Number(playerID), purse = coins[seat];
        if (bids[seat] >= 0 || bid < Math.min(MIN_BID, purse) || bid > purse) return INVALID_MOVE;
        bids[seat] = bid;
        const up = bids[0], down = bids[1];
        if (up < 0 || down < 0) return;
        coins[0] -= up;
        coins[1] -= down;
        G.marker += Math.sign(up - down);
        bids[0] = bids[1] = -1;
      },
    },
    endIf({ G: { coins, marker } }) {
      if (Math.abs(marker - MIDDLE) < MIDDLE && coins[0] + coins[1] > 0) return;
      return marker === MIDDLE ? { draw: true } : { winner: marker > MIDDLE ? 0 : 1 };
    },
  },
  choose({ coins, bids }) {
    const seat = bids[0] < 0 ? 0 : 1, least = Math.min(MIN_BID, coins[seat]);
    return [seat, least + below(coins[seat] - least + 1)];
  },
};

function cpuSeconds() {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1e6;
}

/**
 * @template G
 * @param {Subject<G>} subject
 * @param {number} seconds Of CPU time.
 */
function measure(subject, seconds) {
  const game = ProcessGameConfig({ ...subject.game, disableUndo: true, turn: { activePlayers: ActivePlayers.ALL } });
  const reduce = CreateGameReducer({ game });
  const initial = InitializeGame({ game, numPlayers: 2 });
  const run = () => {
    const start = cpuSeconds();
    let games = 0, moves = 0;
    for (; games % 50 > 0 || cpuSeconds() - start < seconds; games++) {
      for (let state = initial; !state.ctx.gameover; moves++) {
        const [seat, value] = subject.choose(state.G);
        const next = reduce(state, { type: "MAKE_MOVE", payload: { type: "play", args: [value], playerID: String(seat) } });
        if (next._stateID === state._stateID) throw new Error("a legal move was refused");
        state = next;
      }
    }
    return { games, moves, seconds: cpuSeconds() - start };
  };
  run(); // lets the compiler warm up
  return run();
}

const [name, seconds] = process.argv.slice(2);
/** @type {Record<string, Subject<any>>} */
const subjects = { "tic-tac-toe": ticTacToe, "oshi-zumo": oshiZumo };
console.log(JSON.stringify(measure(subjects[name], Number(seconds))));
