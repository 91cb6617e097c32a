// What the bot sends. `../protocol.rs` has the same types, and says what their fields mean.

export type Move = { verb: string; [field: string]: unknown };
export type Line = { kind: "heading" | "small" | "item" | "plain"; parts: string[] };
export type Text = Line[];

export interface Update {
  now: number;
  answers: number | null;
  key: string | null;
  screen: Screen | null;
  ranks: Rank[] | null;
  refusal: Text | null;
  dialog: Dialog | null;
  end: Text | null;
}

export interface Screen {
  subject: string;
  step: number;
  language: string;
  game_language: string;
  is_projected: boolean;
  has_ranks: boolean;
  status: Text;
  deadline: number | null;
  prompt: Text;
  grid: Grid | null;
  clues: Clue[];
  missed: MissedWord[];
  cards: Card[];
  is_flipping: boolean;
  question_starts: QuestionStart[];
  choices: Action[];
  actions: Action[];
  details: Text;
  menu: Dialog | null;
}

export interface Grid {
  tiles: Tile[];
  is_open: boolean;
  hint: number[];
  last: LastWord | null;
}

export type Tile = { label: string; value: number };
export type LastWord = { word: string; points: number; verdict: "right" | "again" | "wrong" };
export type Clue = { text: Text; is_met: boolean; picture: string | null; hint: Action | null };
export type MissedWord = { text: Text; path: number[]; save: Action };

export interface Card {
  name: string;
  meaning: string;
  credit: string;
  picture: string;
  is_covered: boolean;
  owner: string | null;
  guess: Dialog | null;
}

export interface QuestionStart {
  relation: string;
  label: string;
  before: string;
  after: string;
  examples: string;
  max_chars: number;
}

export type Action = { label: string; is_primary: boolean; move: Move | null; dialog: Dialog | null };
export type Dialog = { text: Text; picture: string | null; actions: Action[] };
export type Rank = { place: number; name: string; score: number; is_own: boolean };
