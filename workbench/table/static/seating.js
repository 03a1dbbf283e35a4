// Who plays each seat, and the links that let people in.

import { askTable } from "./api.js";
import { button, complaint, confirm, fill, h, labelled, openDialog, select } from "./dom.js";
import { mark } from "./things.js";

export const PLAYERS = [
  ["host", "On this screen"],
  ["link", "By secret link"],
  ["search", "Bot that searches"],
  ["random", "Bot that plays at random"],
];

function linkRow(table, label, link) {
  const address = `${table.news.url ?? location.origin}/table#${link.key}`;
  const input = h("input", { readonly: true, value: address, "aria-label": label, onfocus: () => input.select() });
  const copy = button("", "Copy", () => {
    input.select();
    // The newer clipboard exists only on https and loopback, and a table on a home network is neither.
    copy.textContent = document.execCommand("copy") ? "Copied" : "Copy";
  });
  return h(
    ".address",
    input,
    copy,
    h("a.button", { href: address, target: "_blank", "aria-label": `Open ${label}` }, "Open"),
  );
}

/** Gives a function that brings the dialog up to date. */
export function openSeating(table) {
  const body = h(".seating");
  const trouble = h("div");
  const dialog = openDialog("Seats and links", body, trouble);
  const attempt = (job, fields) =>
    askTable(job, fields).then(
      () => fill(trouble),
      (declined) => fill(trouble, complaint(declined.text)),
    );
  let shown;
  const refresh = () => {
    const { links, seats, is_finished: isFinished } = table.picture;
    const { legend } = table.reading;
    if (!dialog.open || shown === (shown = JSON.stringify([links, seats, isFinished]))) return;
    const rows = seats.map(({ player }, seat) => {
      const { title } = legend.players[seat];
      const link = links.find((each) => each.seat === seat);
      const onchange = ({ target }) => attempt("reseat", { seat, player: target.value });
      const options = PLAYERS.some(([name]) => name === player) ? PLAYERS : [...PLAYERS, [player, player]];
      const renew = link && button(".link", "Replace the link", () => attempt("reseat", { seat, player }));
      return h(
        "section",
        h(
          "h3",
          mark(legend.players[seat]),
          title,
          select(options, player, { onchange, "aria-label": `Who plays ${title}` }),
          renew,
        ),
        link && linkRow(table, `${title}’s link`, link),
      );
    });
    const shared = (role, title, words) =>
      h(
        "section",
        h("h3", title, h("small", words)),
        linkRow(
          table,
          `${title}’ link`,
          links.find((each) => each.role === role),
        ),
      );
    const stop = async () =>
      (await confirm(
        "End the game?",
        h("p", "Nobody can move after that, and everyone can download the save, secrets and all."),
        "End it",
      )) && attempt("stop");
    fill(
      body,
      h("p.faint", "Whoever has a seat’s link plays that seat and sees its secrets. Send each to one person."),
      !table.news.url &&
        h(
          "p.faint",
          "These links work on this machine only. To let others in, serve with ",
          h("code", "--host"),
          " or ",
          h("code", "--url"),
          ".",
        ),
      rows,
      legend.takes_newcomers && shared("newcomer", "Newcomers", "take the next empty seat, when the rules allow"),
      shared("spectator", "Spectators", "see what is public"),
      !isFinished && button(".danger", "End the game…", stop),
    );
  };
  refresh();
  return refresh;
}

export function openRenaming(table, seat) {
  const input = h("input", { value: table.picture.seats[seat].name, maxlength: 40, autofocus: true });
  const trouble = h("div");
  const onsubmit = (event) => {
    event.preventDefault();
    askTable("rename", { seat, name: input.value }).then(
      () => dialog.close(),
      (declined) => fill(trouble, complaint(declined.text)),
    );
  };
  const title = `Who is ${table.reading.legend.players[seat].title}?`;
  const dialog = openDialog(
    title,
    h("form.parts", { onsubmit }, labelled("Name", input), h("button.primary", "Save")),
    trouble,
  );
}
