// What the host sends. A screen is made in phone.py, and lists of four are in the order RYGB.

type Letter = "R" | "Y" | "G" | "B";
type Mood = "calm" | "glad" | "worried" | "hiding" | "sorry";
type Place = [column: number, row: number];

type Message =
  | State
  | { type: "welcome"; key?: string }
  | { type: "refused" | "waiting" | "closed"; why: string; cause?: string }
  | { type: "hint"; at: number; move: string; why: string }
  | { type: "replaced" | "pong" };

/** With neither a name nor a key, a guest watches. */
type Identity = { name?: string; key?: string };

interface State {
  type: "state";
  at: number;
  you: number | null;
  names: string[];
  bots: (string | null)[];
  absent: number[];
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
  prompt: string;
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
  log: string[];
  deal: string;
  played: number;
  steps: Moment[][];
  end: End | null;
}

interface Hole {
  name: string;
  label: string;
  ball: Letter | null;
  ghost: Letter | null;
  hat: boolean;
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

/** An aim has its `chance` of a push, and the holes where the ball `falls`, in percent. */
interface Offer {
  move: string;
  prompt: string;
  mood?: Mood | null;
  chance?: number;
  byColor?: number[];
  falls?: Record<string, number>;
}

interface Picked {
  choice: number | null;
  hole: string | null;
}

interface Player {
  name: string;
  color: Letter | null;
  colorName: string | null;
  cards: Face[];
  pushed: number[];
  pushedLabel: string;
  note: string;
  away: boolean;
  moves: boolean;
  out: boolean;
}

interface ColorCard {
  letter: Letter;
  name: string;
  owner?: string;
}

type Moment = { say: string } & (
  | { act: "show"; cards: Face[]; by?: number }
  | { act: "tremble" | "sink" | "lift"; hole: string }
  | { act: "rest"; hole: string; ball: Letter }
  | { act: "reveal"; card: ColorCard; mood: Mood }
  | Throw
);

/** A wild throw has no `place`, and one that rolls off has a place beside the board. */
interface Throw {
  act: "throw";
  outcome: string;
  ball: Letter;
  leaves: string | null;
  aim: Place;
  place: Place | null;
  lands: boolean;
}

interface End {
  color: Letter;
  cards: ColorCard[];
  score: [name: string, wins: number][];
  code: string;
  showsCode: boolean;
}
