// Written by `python -m rulewright.table.typescript rulewright.workshop.messages`. Do not edit it.

export interface WorkshopRoutes {
  "files/List": { request: List; reply: Listing };
  "files/FilesOf": { request: FilesOf; reply: ProjectFiles };
  "files/Read": { request: Read; reply: Contents | null };
  "files/Write": { request: Write; reply: Written };
  "files/AddFiles": { request: AddFiles; reply: Change };
  "files/AddRules": { request: AddRules; reply: Change };
  "files/Remove": { request: Remove; reply: Change };
  "files/RemoveProject": { request: RemoveProject; reply: Change };
  "files/Gallery": { request: Gallery; reply: Sample[] };
  "job/DrawCover": { request: DrawCover; reply: Cover };
  "files/StartVariant": { request: StartVariant; reply: Started };
  "files/StartGame": { request: StartGame; reply: Started };
  "files/StartFromSheet": { request: StartFromSheet; reply: Started };
  "files/Keywords": { request: Keywords; reply: Record<string, string> };
  "editor/Complete": { request: Complete; reply: Completion[] };
  "editor/Hover": { request: Hover; reply: string | null };
  "editor/FindDefinition": { request: FindDefinition; reply: Place | null };
  "editor/Rename": { request: Rename; reply: Change };
  "editor/Tidy": { request: Tidy; reply: Change };
  "rules/Check": { request: Check; reply: Problem[] };
  "rules/Rulebook": { request: Rulebook; reply: Page };
  "rules/Reference": { request: Reference; reply: Page };
  "rules/Components": { request: Components; reply: Box };
  "rules/Faces": { request: Faces; reply: CardFace[] };
  "rules/Survey": { request: Survey; reply: Facts };
  "files/PackZip": { request: PackZip; reply: Packed };
  "files/PackLink": { request: PackLink; reply: string };
  "files/UnpackZip": { request: UnpackZip; reply: Started };
  "files/UnpackLink": { request: UnpackLink; reply: Started };
  "rules/RunExamples": { request: RunExamples; reply: ExampleResult[] };
  "rules/ListUnenforced": { request: ListUnenforced; reply: Unenforced[] };
  "table/NewGame": { request: NewGame; reply: string };
  "table/AtTable": { request: AtTable; reply: TableReply };
  "table/CatchUp": { request: CatchUp; reply: boolean };
  "table/SaveExample": { request: SaveExample; reply: Change };
  "job/Playtest": { request: Playtest; reply: Findings };
  "job/Compare": { request: Compare; reply: Findings };
  "job/Tune": { request: Tune; reply: Findings };
  "job/Print": { request: Print; reply: Printed };
  "rules/Inspect": { request: Inspect; reply: Offer };
  "rules/Locate": { request: Locate; reply: Place | null };
  "rules/SetNumber": { request: SetNumber; reply: Change };
  "rules/UseNumbers": { request: UseNumbers; reply: Change };
  "rules/Flip": { request: Flip; reply: Change };
  "rules/HouseRules": { request: HouseRules; reply: Overview };
  "rules/TakeBack": { request: TakeBack; reply: Change };
  "rules/OpenCardForm": { request: OpenCardForm; reply: CardForm };
  "rules/DraftCard": { request: DraftCard; reply: CardDraft };
  "rules/AddCard": { request: AddCard; reply: Change };
  "rules/OpenGrid": { request: OpenGrid; reply: Grid | null };
  "rules/WriteCells": { request: WriteCells; reply: Change };
  "rules/DeleteRow": { request: DeleteRow; reply: Change };
  "rules/AddColumn": { request: AddColumn; reply: Change };
  "rules/ViewCard": { request: ViewCard; reply: CardView | null };
  "rules/DropArt": { request: DropArt; reply: Change };
  "rules/PlaceBox": { request: PlaceBox; reply: Change };
  "rules/ChangeLayout": { request: ChangeLayout; reply: Change };
}

export interface AddCard {
  type: "rules/AddCard";
  project: string;
  card: NewCard;
}

export interface AddColumn {
  type: "rules/AddColumn";
  project: string;
  deck: string;
  title: string;
  is_number: boolean;
}

/** Puts files into a project. One that has the name of a file there takes its place. A new spreadsheet that the rules do not mention gets a table, so that its cards appear. */
export interface AddFiles {
  type: "files/AddFiles";
  project: string;
  files: Upload[];
}

/** Makes an empty rules file, and has the project include it. The first edit is the new file. */
export interface AddRules {
  type: "files/AddRules";
  project: string;
  name: string;
}

/** Where something starts, in a source that goes by its name. */
export interface At {
  source: string;
  line: number;
  column: number;
}

/** Carries one of the table's own calls. */
export interface AtTable {
  type: "table/AtTable";
  route: string;
  key: string;
  body: string;
}

export interface Box {
  parts: Part[];
  decks: DeckInfo[];
  gaps: Problem[];
  faces_at_once?: number;
}

export interface CardDraft {
  words: string;
  text: string;
}

export interface CardFace {
  name: string;
  title: string;
  words: string;
  copies: number;
  picture: string;
  place: Place | null;
}

export interface CardForm {
  decks: FormDeck[];
  triggers: Trigger[];
  effects: Choice[];
  periods: Choice[];
  actions: Choice[];
  prices: Price[];
}

export interface CardView {
  title: string;
  words: string;
  picture: string;
  problem: string;
  width: number;
  height: number;
  layout: string;
  layouts: string[];
  boxes: LayoutPart[];
  removed: string[];
  showable: string[];
}

/** Has a game go on under the rules as they are now, if it loses no move. The reply is False if the game is gone. */
export interface CatchUp {
  type: "table/CatchUp";
  project: string;
  key: string;
}

/** A row past the last is a new one. */
export interface CellText {
  row: number;
  column: number;
  text: string;
}

/** Edits that are made together, and undone together. */
export interface Change {
  label: string;
  edits: Edit[];
}

export interface ChangeLayout {
  type: "rules/ChangeLayout";
  project: string;
  deck: string;
  card: string;
  how: "add" | "choose" | "letter" | "remove" | "reset";
  name: string;
  size?: number;
}

/** What the language server finds, from the same compilation that the previews use. */
export interface Check {
  type: "rules/Check";
  project: string;
}

/** One entry of a list in the form for cards. It is sent back by its id. */
export interface Choice {
  id: string;
  title: string;
  about?: string;
}

export interface Column {
  name: string;
  title: string;
  is_number?: boolean;
  is_words?: boolean;
  choices?: string[];
  usual?: string;
}

/** A variant against its game, or else each of a number's values. */
export interface Compare {
  type: "job/Compare";
  sweep?: string | null;
  project: string;
  games: number;
  bot?: string;
  players?: number | null;
  tests_skill?: boolean | null;
}

/** The names that fit at a place, with the likeliest first. */
export interface Complete {
  type: "editor/Complete";
  path: string;
  text: string;
  line: number;
  column: number;
}

export interface Completion {
  label: string;
  kind: string;
  detail: string;
  words: string;
}

export interface Components {
  type: "rules/Components";
  project: string;
}

export interface ConditionMark {
  type: "ConditionMark";
  rule: string;
  name: string;
}

export interface Contents {
  digest: string;
  text: string | null;
  data: string | null;
}

export interface Costs {
  type: "Costs";
  price: string;
  amount: number;
}

/** How many rows a table has. */
export interface Count {
  type: "Count";
  kind: string;
}

export interface Cover {
  blurb: string;
  picture: string;
  colour: string;
}

export interface DeckInfo {
  name: string;
  title: string;
  designs: number;
}

export interface DeleteRow {
  type: "rules/DeleteRow";
  project: string;
  deck: string;
  row: number;
  seen: string[];
}

/** One number that can be changed. */
export interface Dial {
  source: Slot | Numeral;
  title: string;
  value: number;
  original?: number | null;
  least?: number | null;
  is_logic?: boolean;
  twins?: Twin[];
}

export interface Download {
  name: string;
  data: string;
}

export interface DraftCard {
  type: "rules/DraftCard";
  project: string;
  card: NewCard;
}

export interface DrawCover {
  type: "job/DrawCover";
  group: "bundled" | "starter";
  name: string;
}

export interface DropArt {
  type: "rules/DropArt";
  project: string;
  deck: string;
  card: string;
  file: string;
  data: string;
}

/** The new content of one file. With neither `text` nor `data`, the file is deleted. */
export interface Edit {
  path: string;
  was: string | null;
  text?: string | null;
  data?: string | null;
  is_upload?: boolean;
}

export interface ExampleResult {
  title: string;
  status: "changed" | "failed" | "passed" | "superseded";
  is_own: boolean;
  detail: string;
  place: Place | null;
}

/** Some of a deck's cards, as they will print. */
export interface Faces {
  type: "rules/Faces";
  project: string;
  deck: string;
  start?: number;
}

/** What the forms for printing and for the lab have to offer. */
export interface Facts {
  fewest_players: number;
  most_players: number;
  has_cards: boolean;
  has_trained_bot: boolean;
  numbers: NumberInfo[];
  measures: string[];
}

/** Why a request was not carried out. */
export interface Failure {
  text: string;
  code?: "bug" | "conflict" | "declined" | "needs_install" | "rules" | "stopped" | "unreachable";
}

export interface FileInfo {
  path: string;
  sort: "font" | "picture" | "rules" | "sheet" | "workbook";
  stamp: string;
}

export interface FilesOf {
  type: "files/FilesOf";
  project: string;
}

export interface FindDefinition {
  type: "editor/FindDefinition";
  path: string;
  text: string;
  line: number;
  column: number;
}

export interface Findings {
  html: string;
  files: Download[];
  remarks: string[];
  best?: Record<string, string> | null;
}

export interface Flip {
  type: "rules/Flip";
  project: string;
  switch: Switch;
}

export interface FormDeck {
  name: string;
  title: string;
  has_holder: boolean;
  is_ever_in_force: boolean;
  columns: Column[];
}

/** The bundled games and the starters. It reads only their title lines. */
export interface Gallery {
  type: "files/Gallery";
}

export interface Grid {
  decks: TableName[];
  deck: string;
  columns: Column[];
  rows: GridRow[];
  note?: string;
  is_read_only?: boolean;
}

export interface GridRow {
  card: string;
  cells: string[];
  may_go: boolean;
  is_left_out?: boolean;
}

/** One declaration of a variant. */
export interface HouseRule {
  at: At;
  title: string;
  detail: string;
}

export interface HouseRules {
  type: "rules/HouseRules";
  project: string;
}

/** What a name means, as Markdown. */
export interface Hover {
  type: "editor/Hover";
  path: string;
  text: string;
  line: number;
  column: number;
}

/** What a click on this mark of a page can change. */
export interface Inspect {
  type: "rules/Inspect";
  project: string;
  mark: NumberMark | WordsMark | RowMark | ConditionMark;
}

/** The regular expressions by which every highlighter finds them. */
export interface Keywords {
  type: "files/Keywords";
}

export interface LayoutPart {
  name: string;
  sort: string;
  left: number;
  top: number;
  width: number;
  height: number;
  size: number | null;
  is_changed: boolean;
}

export interface List {
  type: "files/List";
}

/** The cards and rules that have words and no logic. */
export interface ListUnenforced {
  type: "rules/ListUnenforced";
  project: string;
}

export interface Listing {
  folder: string;
  files: FileInfo[];
  projects: ProjectInfo[];
}

export interface Locate {
  type: "rules/Locate";
  project: string;
  at: At;
}

export type Message = object;

export interface NewCard {
  title: string;
  deck: string;
  power: When | Costs;
  is_for_holder?: boolean;
  cells?: Record<string, string>;
  words?: string;
}

/** Starts a game, and gives its key. */
export interface NewGame {
  type: "table/NewGame";
  project: string;
  players?: number | null;
  others?: "bots" | "me";
  replacing?: string | null;
}

export interface NumberInfo {
  name: string;
  title: string;
  value: number;
}

export interface NumberMark {
  type: "NumberMark";
  sources?: (Slot | Numeral | Count)[];
  is_computed?: boolean;
  at?: At | null;
}

/** A number that is typed out, in a rule's logic or in its words. */
export interface Numeral {
  type: "Numeral";
  at: At;
  value: number;
}

/** All that a click on one mark can lead to. */
export interface Offer {
  title: string;
  note?: string;
  dials?: Dial[];
  switches?: Switch[];
  tables?: TableName[];
  source?: At | null;
}

export interface OpenCardForm {
  type: "rules/OpenCardForm";
  project: string;
}

/** A deck as a grid: the first, if there is none of this name. There is no reply for a game with no table. */
export interface OpenGrid {
  type: "rules/OpenGrid";
  project: string;
  deck: string;
}

export interface Overview {
  changes: HouseRule[];
  dials: Dial[];
  switches: Switch[];
}

/** What follows `#` in a link that holds the whole project. */
export interface PackLink {
  type: "files/PackLink";
  project: string;
}

/** A project with all that it needs from the folder, or else every project. */
export interface PackZip {
  type: "files/PackZip";
  project?: string | null;
}

export interface Packed {
  name: string;
  data: string;
  warning: string;
}

export interface Page {
  html: string;
  is_draft: boolean;
  fixed: At[];
}

export interface Part {
  title: string;
  count: number;
  note: string;
  picture: string;
}

/** Lines count from 1. Columns count from 0, as the page's editor does. */
export interface Place {
  path: string;
  line?: number;
  column?: number;
  end_column?: number;
}

/** Moves and sizes a box, in millimetres from the top left corner of the card. */
export interface PlaceBox {
  type: "rules/PlaceBox";
  project: string;
  deck: string;
  card: string;
  box: string;
  left: number;
  top: number;
  width: number;
  height: number;
}

export interface Playtest {
  type: "job/Playtest";
  project: string;
  games: number;
  bot?: string;
  players?: number | null;
  tests_skill?: boolean | null;
}

export interface Price {
  id: string;
  title: string;
  about?: string;
  action?: string;
  may_fall?: boolean;
  has_player?: boolean;
}

/** Makes the kit. Its fields are the options of `rulewright print`. */
export interface Print {
  type: "job/Print";
  project: string;
  players?: number | null;
  paper?: "a4" | "letter";
  low_ink?: boolean;
  only_changes?: boolean;
  backs?: "folded" | "next_page" | "none";
  card_size?: string | null;
  bleed?: number;
  exports?: ("images" | "shop" | "tts" | "vtt")[];
  maker?: "gamecrafter" | "makeplayingcards" | null;
  hosted_at?: string;
  changed_since?: Record<string, string> | null;
}

export interface Printed {
  files: Download[];
  warnings: Problem[];
}

export interface Problem {
  severity: "error" | "warning";
  title: string;
  hint: string;
  place: Place | null;
  related: Related[];
}

export interface Progress {
  done: number;
  total: number;
  text: string;
}

export interface ProjectFiles {
  own: string[];
  of_base: string[];
}

export interface ProjectInfo {
  path: string;
  title: string;
  sort: "game" | "variant";
  base: string;
}

/** A file's contents, or None if there is no such file. */
export interface Read {
  type: "files/Read";
  path: string;
}

export interface Reference {
  type: "rules/Reference";
  project: string;
}

export interface Related {
  text: string;
  place: Place;
}

export interface Remove {
  type: "files/Remove";
  path: string;
}

/** Deletes a project, and its files if it has a subfolder of its own. Otherwise others may share them. */
export interface RemoveProject {
  type: "files/RemoveProject";
  project: string;
}

/** Changes a name wherever it is written, in the game and in its variants. */
export interface Rename {
  type: "editor/Rename";
  path: string;
  text: string;
  line: number;
  column: number;
  name: string;
}

export interface RowMark {
  type: "RowMark";
  kind: string;
  row: string;
}

/** The rulebook. Its pictures need a new engine, which is slow, so after an edit a draft comes first. */
export interface Rulebook {
  type: "rules/Rulebook";
  project: string;
  may_be_draft?: boolean;
}

export interface RunExamples {
  type: "rules/RunExamples";
  project: string;
}

export interface Sample {
  name: string;
  group: "bundled" | "starter";
  title: string;
  genre: string;
  players: string;
  is_large: boolean;
  cover: Cover | null;
}

/** Adds the game so far to the project's examples, after making sure that it holds. */
export interface SaveExample {
  type: "table/SaveExample";
  project: string;
  key: string;
  title: string;
  at?: number | null;
}

export interface SetNumber {
  type: "rules/SetNumber";
  project: string;
  source: Slot | Numeral;
  value: number;
  twins?: Numeral[];
}

/** A setting, a cell or a field's starting value, or one number inside a list or record there. */
export interface Slot {
  type: "Slot";
  owner: string;
  column?: string;
  kind?: string;
  path?: number[];
}

/** A small game that deals a spreadsheet's cards. It reads a copy, which lies in its folder. */
export interface StartFromSheet {
  type: "files/StartFromSheet";
  file: Upload;
  title: string;
}

export interface StartGame {
  type: "files/StartGame";
  starter: string | null;
  title: string;
}

export interface StartVariant {
  type: "files/StartVariant";
  game: string;
  title: string;
}

/** A project that will exist once the change is made. */
export interface Started {
  project: string;
  change: Change;
  remark?: string;
}

export interface Survey {
  type: "rules/Survey";
  project: string;
}

export interface Switch {
  sort: "ability" | "condition" | "option" | "row" | "rule";
  owner: string;
  name: string;
  title: string;
  is_on?: boolean;
}

export interface TableName {
  name: string;
  title: string;
}

export interface TableReply {
  status: number;
  media_type: string;
  body: string;
}

export interface TakeBack {
  type: "rules/TakeBack";
  project: string;
  change: HouseRule;
}

/** Lays the file out as `rulewright fmt` does. */
export interface Tidy {
  type: "editor/Tidy";
  path: string;
  text: string;
}

export interface Trigger {
  id: string;
  title: string;
  about?: string;
  has_player?: boolean;
  decks?: string[];
}

export interface Tune {
  type: "job/Tune";
  vary: string[];
  aims: string[];
  project: string;
  games: number;
  bot?: string;
  players?: number | null;
  tests_skill?: boolean | null;
}

/** Another place in a rule that has the same number, and may be meant to change with it. */
export interface Twin {
  numeral: Numeral;
  before: string;
  after: string;
  is_logic: boolean;
  is_likely: boolean;
}

export interface Unenforced {
  title: string;
  words: string;
  place: Place | null;
}

export interface UnpackLink {
  type: "files/UnpackLink";
  packed: string;
}

/** Puts a ZIP's files into a new subfolder, so nothing is replaced. */
export interface UnpackZip {
  type: "files/UnpackZip";
  name: string;
  data: string;
}

export interface Upload {
  name: string;
  data: string;
}

/** Gives settings and cells the values that tuning has found. */
export interface UseNumbers {
  type: "rules/UseNumbers";
  project: string;
  numbers: Record<string, string>;
}

/** One card as it will print. There is no reply for a row that is not printed as a card. */
export interface ViewCard {
  type: "rules/ViewCard";
  project: string;
  deck: string;
  card: string;
}

export interface When {
  type: "When";
  trigger: string;
  effect: string;
  amount: number;
  period?: string;
}

export interface WordsMark {
  type: "WordsMark";
  at: At;
}

/** The only message that changes the folder. */
export interface Write {
  type: "files/Write";
  change: Change;
}

export interface WriteCells {
  type: "rules/WriteCells";
  project: string;
  deck: string;
  cells: CellText[];
  seen: string[];
}

export interface Written {
  paths: string[];
  undo: Change;
}
