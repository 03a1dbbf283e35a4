import { expect, test } from "vitest";
import { advanced, areKept, fileNameOf, type Game, games, keep, recordOf } from "./games";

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
