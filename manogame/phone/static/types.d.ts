// What the host sends. A screen is made in screen.py, and lists of four are in the order RYGB.

type Letter = "R" | "Y" | "G" | "B";
type Mood = "calm" | "glad" | "worried" | "hiding" | "sorry";
type Spot = [column: number, row: number];

type Message =
  | State
  | { type: "welcome"; key: string }
  | { type: "refused" | "waiting" | "paused" | "closed"; why: string; cause?: string }
  | { type: "hint"; at: number; move: string; why: string }
  | { type: "replaced" | "pong" };

type Guess = number | "nobody";
type GuestRequest = { type: string; [key: string]: unknown };
/** No host answers; another game uses the port; or this browser opens no WebSocket. */
type Outage = "lost" | "gone" | "blocked";

/** With neither a name nor a key, a guest watches. */
type Identity = { name?: string; key?: string; claim?: boolean };

interface State {
  type: "state";
  at: number;
  you: number | null;
  names: string[];
  bots: (string | null)[];
  game?: number;
  me: string | null;
  people: { name: string; wins: number; status: "seated" | "waiting" | "resting" }[];
  away: string[];
  absent: number[];
  score: number[];
  stand_ins: number[];
  notice?: string;
  screen: {
    help: Help;
    /** `sit` labels the button that gets a seat, for a guest who needs it. */
    seating: { words?: string; sit?: string };
    table: Table | null;
    result: Result | null;
  };
}

interface Help {
  brief: string;
  sections: [heading: string, text: string][];
  cards: (Face & { rule: string })[];
}

interface Table {
  heading: string;
  /** The seat to move, or null once the game is over. */
  current: number | null;
  mine: boolean;
  faceUp: boolean;
  prompt: string;
  mood: Mood;
  /** The answer to a tap on a hole while no card is chosen, or out of turn. */
  refusal: string;
  facts: string;
  size: number;
  holes: Hole[];
  left: number[];
  leftLabel: string;
  own: (ColorCard & { label: string; open: boolean }) | null;
  choices: Choice[];
  /** The choice that is selected before the first tap. */
  opening: number | null;
  lastCard: Face | null;
  players: Player[];
  /** What each seat has pushed. A face-up game has none. */
  tally: Pushes[];
  log: string[];
  turn: number;
  /** The number of steps so far. */
  played: number;
  /** Of the last step. */
  moments: Moment[];
}

interface Hole {
  name: string;
  label: string;
  ball: Letter | null;
  /** The color of the ball that was just pushed through this hole. */
  ghost: Letter | null;
  rival: boolean;
  landed: boolean;
}

interface Face {
  picture: string;
  colors: Letter[];
  name: string;
  label: string;
}

/** A card, or an action drawn as one. It is a `move` by itself, or has `offers` for holes. */
interface Choice extends Face {
  prompt: string;
  dull?: boolean;
  tries?: number;
  move?: string;
  offers?: Record<string, Offer>;
  refusals?: Record<string, string>;
  /** The hole that is selected along with it. */
  start?: string | null;
}

/** A second tap makes the move, unless it is `guarded` by a button or has `rivals` to guess. */
interface Offer {
  move: string;
  prompt: string;
  mood?: Mood | null;
  isLast?: boolean;
  guarded?: boolean;
  rivals?: { seat: number; name: string }[];
  /** For a throw: the percentage that lands beside a ball, and the balls that it could reach. */
  chance?: number;
  reach?: string[];
}

interface Picked {
  choice: number | null;
  hole: string | null;
}

interface Player {
  label: string;
  color: ColorCard | null;
  cards: Face[];
  out: boolean;
}

interface Pushes {
  counts: number[];
  label: string;
}

interface ColorCard {
  letter: Letter;
  name: string;
  owner?: string;
}

type Moment = { seconds: number; say: string; mood: Mood; banner: string } & (
  | { act: "card" | "swap"; cards: Face[] }
  | { act: "point" | "call" | "sink" | "lift" | "turn"; hole: string }
  | { act: "rest"; hole: string; ball: Letter }
  | { act: "reveal"; card: ColorCard }
  | Throw
);

/** The `spot` of a ball that rolls off is beside the board. */
interface Throw {
  act: "throw" | "fall";
  ball: Letter;
  leaves: string | null;
  spot: Spot;
  lands: boolean;
}

/** The last finished game. */
interface Result {
  game: number;
  heading: string;
  color: Letter;
  cards: ColorCard[];
  closing: string;
  champion: string;
  code: string;
  finale: Finale | null;
}

interface Finale {
  heading: string;
  rows: [winner: string, closingLine: string][];
  awards: string[];
}
