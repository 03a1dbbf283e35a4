// What must not be missed: news of the rules' files, of the bots, and of the host's doings.

import { askTable } from "./api.js";
import { button, byId, complaint, confirm, counted, fill, h, openDialog } from "./dom.js";

let dismissed = null;
let shown;

export function showBanners(table) {
  const { picture, news } = table;
  const { review, trouble } = news;
  const isLive = !picture.is_finished;
  const hasChanged = isLive && review?.rules && review.rules !== picture.rules;
  const notice = picture.notice !== dismissed && picture.notice;
  const errors = isLive && review?.errors;
  if (!picture.notice) dismissed = null;
  if (shown === (shown = JSON.stringify([errors, hasChanged, trouble, notice]))) return;
  const dismiss = () => {
    dismissed = notice;
    showBanners(table);
  };
  const offer =
    picture.role === "host"
      ? button(".primary", "Carry on under the new rules", ({ target }) => carryOn(table, target))
      : "The host can carry this game on under them.";
  fill(
    byId("banners"),
    errors &&
      h(
        ".banner.bad",
        h("b", "The rules were saved with mistakes. This game goes on under its own copy."),
        h("pre", errors),
      ),
    hasChanged && h(".banner", h("b", "The rules have changed. "), offer),
    trouble && h(".banner.bad", h("b", "The bots cannot go on."), h("pre", trouble)),
    notice && h(".banner.notice", h("span", notice), button(".quiet", "✕", dismiss, { "aria-label": "Dismiss" })),
  );
}

async function carryOn(table, pressed) {
  pressed.disabled = true;
  try {
    const { obstacle, version } = await askTable("carry_on", { version: table.picture.version });
    if (obstacle && (await agreeToLose(obstacle))) await askTable("carry_on", { version, keep: obstacle.number - 1 });
  } catch (declined) {
    openDialog("The game cannot be carried on", complaint(declined.text));
  } finally {
    pressed.disabled = false;
  }
}

function agreeToLose({ number, lost, player, move, told, rule, reason }) {
  const words = [
    h("p", `${player}’s move`, move ? [", ", h("code", move), ","] : "", " cannot be played under the new rules."),
    told.length > 0 && h("blockquote", told.join(" ")),
    complaint([reason, rule && `Rule: ${rule.replaceAll("_", " ")}.`].filter(Boolean).join(" ")),
    h(
      "p",
      `You can go on from just before it, which drops ${counted(lost, "move")}. Or cancel, and keep the old rules.`,
    ),
  ];
  return confirm(`Move ${number} is no longer legal`, words, `Go on from move ${number}`);
}
