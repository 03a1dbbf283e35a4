import { expect, test, vi } from "vitest";
import { advanced, areKept, fileNameOf, type Game, games, keep, keepOpened, loadGames, recordOf } from "./games";

const progress = {
  save: '{\n "seed": 18446744073709551615,\n "files": {}\n}\n',
  key: "",
  table: "",
  moves: 9,
  is_over: false,
};
const game: Game = {
  startedAt: Date.UTC(2030, 0, 2, 3, 4),
  title: "Été: the <Game>",
  version: "",
  progress,
  comments: [
    { after: 2, text: 'A "}" and $& more\n' },
    { after: 9, text: "Too dear." },
  ],
};

test("a record is the save with its comments, and keeps every digit of the seed", () => {
  expect(JSON.parse(recordOf(game))).toMatchObject({ files: {}, comments: game.comments });
  expect(recordOf(game)).toContain("18446744073709551615");
});

test("a comment outlives the move that it followed", () => {
  expect(advanced(game, { ...progress, moves: 5 }).comments.map(({ after }) => after)).toEqual([2, 5]);
});

test("a record's name is plain", () => {
  expect(fileNameOf(game)).toBe("été-the-game-2030-01-02-0304.json");
});

test("where nothing can be stored, the game goes on and the page can say so", async () => {
  await keep(game);
  await keep({ ...game, comments: [] });
  expect([games.value.length, games.value[0]?.comments, areKept.value]).toEqual([1, [], false]);
});

test("a comment that is written while a game opens is kept", async () => {
  await keep(game);
  await keepOpened({ ...game, comments: [] }, progress);
  expect(games.value[0]?.comments).toEqual(game.comments);
});

test("tabs tell each other of their moves and comments", async () => {
  await loadGames(game.title);
  const [otherTab, heard] = [new BroadcastChannel(`rulewright-games ${game.title}`), vi.fn()];
  otherTab.onmessage = ({ data }) => heard(data);
  await keep(game);
  await vi.waitFor(() => expect(heard).toHaveBeenCalledWith(game));
  otherTab.postMessage({ ...game, progress: { ...progress, moves: 12 } });
  await vi.waitFor(() => expect(games.value.map((each) => each.progress.moves)).toEqual([12]));
  otherTab.close();
});
