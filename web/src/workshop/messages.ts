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
  "table/NewGame": { request: NewGame; reply: string };
  "table/AtTable": { request: AtTable; reply: TableReply };
  "table/CatchUp": { request: CatchUp; reply: boolean };
  "table/SaveExample": { request: SaveExample; reply: Change };
  "job/Print": { request: Print; reply: Printed };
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

export interface CardFace {
  title: string;
  words: string;
  copies: number;
  picture: string;
  place: Place | null;
}

/** Has a game go on under the rules as they are now, if it loses no move. The reply is False if the game is gone. */
export interface CatchUp {
  type: "table/CatchUp";
  project: string;
  key: string;
}

/** Edits that are made together, and undone together. */
export interface Change {
  label: string;
  edits: Edit[];
}

/** What the language server finds, from the same compilation that the previews use. */
export interface Check {
  type: "rules/Check";
  project: string;
}

/** The likeliest come first. */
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

export interface Contents {
  digest: string;
  text: string | null;
  data: string | null;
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

export interface Download {
  name: string;
  data: string;
}

export interface DrawCover {
  type: "job/DrawCover";
  shelf: "bundled" | "starter";
  name: string;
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
  numbers: SettingInfo[];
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

/** It reads only each game's title line. */
export interface Gallery {
  type: "files/Gallery";
}

/** The reply is Markdown, or None. */
export interface Hover {
  type: "editor/Hover";
  path: string;
  text: string;
  line: number;
  column: number;
}

/** The regular expressions by which every highlighter finds them. */
export interface Keywords {
  type: "files/Keywords";
}

export interface List {
  type: "files/List";
}

export interface Listing {
  folder: string;
  files: FileInfo[];
  projects: ProjectInfo[];
}

export type Message = object;

/** The reply is the game's key. */
export interface NewGame {
  type: "table/NewGame";
  project: string;
  players?: number | null;
  others?: "bots" | "me";
  replacing?: string | null;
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

/** Its fields are the options of `rulewright print`. */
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

/** The reply is None if there is no such file. */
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

/** A project with a subfolder of its own takes its files with it. Any other may share them, so they stay. */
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

/** Pictures need a new engine, which takes longer than all the words. So after an edit a draft comes first. */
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
  shelf: "bundled" | "starter";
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

export interface SettingInfo {
  name: string;
  title: string;
  value: number;
}

/** The game reads a copy of the spreadsheet, which lies in its folder. */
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

export interface TableReply {
  status: number;
  media_type: string;
  body: string;
}

/** Lays the file out as `rulewright fmt` does. */
export interface Tidy {
  type: "editor/Tidy";
  path: string;
  text: string;
}

export interface UnpackLink {
  type: "files/UnpackLink";
  packed: string;
}

/** Its files go into a new subfolder, so nothing is replaced. */
export interface UnpackZip {
  type: "files/UnpackZip";
  name: string;
  data: string;
}

export interface Upload {
  name: string;
  data: string;
}

/** The only message that changes the folder. */
export interface Write {
  type: "files/Write";
  change: Change;
}

export interface Written {
  paths: string[];
  undo: Change;
}
