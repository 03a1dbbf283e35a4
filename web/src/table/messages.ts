// Written by `python -m rulewright.table.typescript rulewright.table.messages`. Do not edit it.

export interface TableRoutes {
  "legend": { request: Describe; reply: Legend };
  "inspect": { request: Inspect; reply: Details };
  "download": { request: Download; reply: unknown };
  "why_not": { request: WhyNot; reply: Reason | null };
  "objections": { request: Objections; reply: Objection[] };
  "quote": { request: Quote; reply: Record<string, Quotation> };
  "rehearse": { request: Rehearse; reply: Rehearsal };
  "form": { request: DescribeForm; reply: Control[] };
  "adjustable": { request: DescribeAdjusting; reply: Adjustable };
  "play": { request: Play; reply: Played };
  "undo": { request: Undo; reply: null };
  "rename": { request: Rename; reply: null };
  "adjust": { request: Adjust; reply: null };
  "reseat": { request: Reseat; reply: null };
  "carry_on": { request: CarryOn; reply: CarriedOn };
  "stop": { request: Stop; reply: null };
  "remove": { request: Remove; reply: null };
  "kit": { request: object; reply: Kit };
}

export interface LobbyRoutes {
  "tables": { request: object; reply: Tables };
  "games": { request: object; reply: GameSummary[] };
  "options": { request: GameChoice; reply: GameOptions };
  "open": { request: TableChoice; reply: Opened };
  "upload": { request: object; reply: Opened };
}

export interface ActionSummary {
  cost: string;
  title: string;
  words: Run[];
}

export interface Adjust {
  version: number;
  change: string;
  key?: string;
}

/** All that can be adjusted, and the details of one subject. */
export interface Adjustable {
  can_delete: boolean;
  cells: AdjustableCell[];
  homes: string[];
  lists: [string, string, string][];
  making: Control | null;
  name: string;
  subjects: AdjustableSubject[];
}

export interface AdjustableCell {
  control: Control;
  items: string[];
  label: string;
  type: string;
  words: string;
  written: string;
}

export interface AdjustableSubject {
  group: string;
  id: string;
  title: string;
}

/** A mat, or some tracks that share a place on the screen. */
export interface Area {
  title: string;
  tracks: Track[];
}

export interface BoardDrawing {
  backdrop: string | null;
  badges: Counter[];
  digest: string;
  figures: string[];
  name: string;
  owner: number | null;
  title: string;
}

export interface CarriedOn {
  obstacle: Obstacle | null;
  version?: number;
}

/** Goes on under the rules that are now on disk. */
export interface CarryOn {
  version: number;
  keep?: number | null;
  key?: string;
}

/** A part of a form. */
export interface Control {
  name: string;
  label: string;
  type: "list" | "number" | "odds" | "record" | "text" | "thing" | "truth";
  is_optional?: boolean;
  start?: unknown;
  options?: Option[];
  parts?: Control[];
  captions?: string[];
}

export interface Counter {
  label: string;
  words: string;
  amount?: number | null;
  icon?: string | null;
  colour?: string | null;
  key?: string | null;
}

/** One number with no label of its own, or a number for each of several things. */
export interface Counters {
  type: "Counters";
  label: string;
  prominence: "details" | "panel" | "top";
  counters: Counter[];
}

export interface Decision {
  seat: number | null;
  prompt: Run[] | null;
  actions: Offered[];
}

export interface Describe {
  key?: string;
}

export interface DescribeAdjusting {
  subject?: string;
  seat?: number | null;
  key?: string;
}

export interface DescribeForm {
  seat: number;
  action: string;
  key?: string;
}

/** All that a viewer knows of one thing, beyond what is printed on it. */
export interface Details {
  title: string;
  kind: string;
  face?: string | null;
  owner?: number | null;
  where?: string | null;
  entries?: (Counters | Things | Lines)[];
}

export interface Display {
  phase: string;
  players: PlayerPanel[];
  shared: (Counters | Things | Lines)[];
  mats: Area[];
  things: Record<string, Thing>;
  highlight: string[];
}

export interface Download {
  key?: string;
}

/** What is printed on a row. */
export interface Face {
  colour: string | null;
  copy_of?: string;
  drawing: string | null;
  icon: string | null;
  is_card: boolean;
  is_ours: boolean;
  is_unenforced: boolean;
  kind: string;
  name: string;
  picture: string | null;
  ratio: number;
  stats: [string, string][];
  text: Run[][];
  title: string;
}

export interface GameChoice {
  game: number;
  variants: string[];
  settings: Record<string, string>;
  id?: string | null;
}

export interface GameOptions {
  blurb: string;
  bots: Record<string, string>;
  fewest: number;
  players: PlayerStyle[];
  settings: Setting[];
}

export interface GameSummary {
  about_variants: Record<string, string>;
  chosen: string[];
  id: string;
  players: number[] | null;
  settings: Record<string, string>;
  title: string;
  variants: Record<string, string>;
}

export interface Inspect {
  subject: string;
  seat?: number | null;
  at?: number | null;
  key?: string;
}

export interface Kit {
  files: string[];
  ticket: string;
  warnings: string;
}

/** All that comes from the rules alone, and so is public and never changes. */
export interface Legend {
  accent: string;
  actions: Record<string, ActionSummary>;
  bots: Record<string, string>;
  dark: string;
  icons: Record<string, string>;
  own_mats: Record<string, Area>;
  pictures: Record<string, string>;
  players: PlayerStyle[];
  rules: string;
  spaces: Record<string, Record<string, string[]>>;
  takes_newcomers: boolean;
  things: Record<string, Record<string, Face>>;
}

/** With no lines, the label is simply true. */
export interface Lines {
  type: "Lines";
  label: string;
  prominence: "details" | "panel" | "top";
  lines: string[];
}

export interface LogLine {
  move: number;
  seat: number | null;
  sort: "fault" | "move" | "news" | "price" | "result" | "told";
  words: Run[];
}

/** What a page wishes to see. It says so first, and whenever that changes. */
export interface Look {
  seat?: number | null;
  at?: number | null;
  known?: string[] | null;
  whole_log?: boolean | null;
  in_words?: boolean;
  key?: string;
}

/** What a host sends along with each screen. */
export interface News {
  review: Review | null;
  trouble: string | null;
  url: string | null;
}

export interface Objection {
  action: string | null;
  because?: string[];
  is_fault?: boolean;
  rule: string | null;
  text: string;
}

export interface Objections {
  seat: number;
  clicks: string[][];
  action?: string | null;
  key?: string;
}

/** The first move that new rules do not allow. */
export interface Obstacle {
  lost: number;
  move: string | null;
  number: number;
  player: string;
  reason: string;
  rule: string | null;
  told: string[];
}

/** An action, or the answers to a choice. */
export interface Offered {
  name: string;
  questions: Question[];
  moves: [string, number[]][];
  has_form?: boolean;
  has_label?: boolean;
}

export interface Opened {
  key: string;
}

/** One value of a parameter. */
export interface Option {
  spelled: string;
  words: string;
  keys?: string[];
  value?: unknown;
}

export interface Play {
  version: number;
  move: string;
  seat?: number | null;
  key?: string;
}

export interface Played {
  key: string | null;
  version: number;
}

export interface PlayerPanel {
  key: string;
  entries: (Counters | Things | Lines)[];
  mats?: string[];
}

export interface PlayerStyle {
  colour: string;
  ink: string;
  mark: string;
  name: string;
  title: string;
}

export interface Question {
  label: string;
  sort: "number" | "other" | "space" | "thing" | "things";
  options: Option[];
}

export interface Quotation {
  because: string[];
  label: string;
  price: Counter[];
}

export interface Quote {
  seat: number | null;
  moves: string[];
  key?: string;
}

/** Why a request was declined, or a move would be. */
export interface Reason {
  because?: string[];
  is_fault?: boolean;
  rule: string | null;
  text: string;
}

/** What a move would do. Of a move that would reveal something, the outcome is left out. */
export interface Rehearsal {
  because: string[];
  changes: Counter[];
  figures: Record<string, string[]>;
  label: string;
  move: string;
  paths: string[][];
  price: Counter[];
  told: Run[][];
  warning: string | null;
}

export interface Rehearse {
  seat: number | null;
  move: string;
  key?: string;
}

export interface Remove {
  key?: string;
}

export interface Rename {
  seat: number;
  name: string;
  key?: string;
}

export interface Reseat {
  seat: number;
  player: string;
  key?: string;
}

/** How the rules on disk stand. */
export interface Review {
  errors: string | null;
  rules: string | null;
  saves?: number;
}

/** Some text, or an icon within it. */
export interface Run {
  icon?: string;
  italic?: boolean;
  strong?: boolean;
  text?: string;
}

/** All that one page is told, with the scene in words. */
export interface Screen {
  at: number;
  boards: BoardDrawing[];
  decision: Decision | null;
  display: Display;
  has_source: boolean;
  is_finished: boolean;
  last_moved: number;
  lines_skipped: number;
  links: SharedLink[];
  log: LogLine[];
  may_act: number[];
  next_up: number | null;
  notice: string;
  own: number[];
  played: number;
  result: string | null;
  role: "host" | "newcomer" | "seat" | "spectator";
  rules: string;
  seat: number | null;
  seats: SeatHolder[];
  shows_secrets: boolean;
  title: string;
  undo: Undoing;
  version: number;
  waiting: number[];
  wanted: number | null;
  winners: number[];
}

export interface SeatHolder {
  name: string;
  player: string;
}

export interface Setting {
  choices: string[] | null;
  is_number: boolean;
  label: string;
  name: string;
  section: string;
  value: string;
  words: string;
}

export interface SharedLink {
  key: string;
  role: "host" | "newcomer" | "seat" | "spectator";
  seat: number | null;
}

export interface Stop {
  key?: string;
}

export interface TableChoice {
  game: number;
  variants: string[];
  settings: Record<string, string>;
  id?: string | null;
  seats: [string, string][];
}

export interface TableSummary {
  changed_at: number;
  is_finished: boolean;
  key: string;
  seats: SeatHolder[];
  title: string;
}

export interface Tables {
  is_first_chosen: boolean;
  players: number | null;
  tables: TableSummary[];
}

/** What play has made of a thing, in brief. */
export interface Thing {
  title: string;
  face?: string | null;
  owner?: number | null;
  marks?: (Counters | Things | Lines)[];
}

export interface Things {
  type: "Things";
  label: string;
  prominence: "details" | "panel" | "top";
  things: [string, number][];
  face_down?: number;
  is_secret?: boolean;
  are_cards?: boolean;
}

export interface Track {
  title: string;
  spaces: TrackSpace[];
  note?: string;
  key?: string | null;
  things?: string[];
}

export interface TrackSpace {
  heading: string;
  words?: Run[];
  markers?: (number | null)[];
  key?: string | null;
}

export interface Undo {
  version: number;
  seat?: number | null;
  key?: string;
}

export interface Undoing {
  label: string;
  why_not: string | null;
}

export interface Update {
  news: News;
  picture: Screen;
}

export interface WhyNot {
  move: string;
  seat?: number | null;
  key?: string;
}
