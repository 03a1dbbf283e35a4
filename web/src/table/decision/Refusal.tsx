import type { Objection } from "../messages";
import { useShowing } from "../model";
import { PaperLink } from "../PaperLink";

/** Refusals that are the table's own, and have no paragraph in the reference. */
const NOT_RULES = ["notation", "stale"];

/** Its link leads to the card that is to blame, and only failing that to the rule. */
export function Refusal({ objection: { text, rule, action, because } }: { objection: Objection }) {
  const { legend, catalogue } = useShowing();
  const [card] = because ?? [];
  return (
    <div class="refusal" role="alert">
      {action && Object.hasOwn(legend.actions, action) && <b>{catalogue.action(action).title}: </b>}
      {text}{" "}
      {rule && !NOT_RULES.includes(rule) && (
        <PaperLink isInline paper={{ type: "reference", about: card ?? `${action ?? ""}.${rule}` }}>
          {card ? `Read ${card.replaceAll("_", " ")}` : "Read the rule"}
        </PaperLink>
      )}
    </div>
  );
}
