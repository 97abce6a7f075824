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
  dealt: boolean;
  people: { name: string; wins: number; status: "seated" | "waiting" | "resting" }[];
  away: string[];
  next: string[];
  stand_ins: number[];
  notice?: string;
  screen: { help: Help; table: Table | null; rules?: string };
}

interface Help {
  lines: string[];
  cards: (Face & { rule: string })[];
}

interface Table {
  heading: string;
  seat: number | null;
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
  own: { letter: Letter; name: string; label: string; open: boolean } | null;
  choices: Choice[];
  opening: Picked | null;
  lastCard: Face | null;
  players: Player[];
  /** What each seat has pushed. A face-up game has none. */
  tally: Pushes[];
  log: string[];
  turn: number;
  /** A page with more turns than this to act out skips to the present. */
  turnsBehind: number;
  played: number;
  /** Of the last step. */
  moments: Moment[];
  end: End | null;
}

interface Hole {
  name: string;
  label: string;
  ball: Letter | null;
  ghost: Letter | null;
  hat: boolean;
  rival: boolean;
  ringed: boolean;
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
}

/** A `guarded` move takes more than a second tap. An aim has the rest: a `chance` is in percent. */
interface Offer {
  move: string;
  prompt: string;
  mood?: Mood | null;
  guarded?: boolean;
  dots?: number;
  falls?: string[];
  chance?: number;
  byColor?: number[];
}

interface Picked {
  choice: number | null;
  hole: string | null;
}

interface Player {
  name: string;
  label: string;
  standIn: boolean;
  color: Letter | null;
  colorName: string | null;
  cards: Face[];
  away: boolean;
  moves: boolean;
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

interface End {
  color: Letter;
  cards: ColorCard[];
  closing: string;
  champion: string;
  isCrowned: boolean;
  code: string;
}
