// Builds a card, or a rule, from choices among the game's own rules.

import { useEffect, useState } from "preact/hooks";
import { Dialog, Field, Spinner, Tabs } from "../../shared/controls";
import { useAnswer } from "../answers";
import { FormButtons } from "../FormButtons";
import { asFailure } from "../host";
import type { CardDraft, Choice, CardForm as Form, NewCard } from "../messages";
import type { PaneProps } from "../workshop";
import { CellField, Refusal, Select, Stepper } from "./controls";
import { useEditing } from "./editing";

type Props = PaneProps & { deck?: string | undefined; onClose: () => void };

export function CardForm(props: Props) {
  const { value, failure } = useAnswer(props.workshop, { type: "rules/OpenCardForm", project: props.project.path });
  return (
    <Dialog title="A new card or rule" onClose={props.onClose} isWide>
      <Refusal text={failure?.message} />
      {value ? <Builder {...props} form={value} /> : !failure && <Spinner label="Reading the rules…" />}
    </Dialog>
  );
}

const SORTS = [
  { id: "When", title: "When this happens…" },
  { id: "Costs", title: "This costs more, or less" },
] as const;
const ALWAYS = { id: "", title: "No card: a rule that always holds" };

/** The one that was picked, for as long as it is on offer, and otherwise the first. */
const among = <T extends { id: string }>(choices: readonly T[], id: string | undefined): T | undefined =>
  choices.find((each) => each.id === id) ?? choices[0];

function Builder({ workshop, project, form, deck: usualDeck, onClose }: Props & { form: Form }) {
  const [picks, setPicks] = useState<Record<string, string | undefined>>({ deck: usualDeck });
  const [cells, setCells] = useState<Record<string, string>>({});
  const [amount, setAmount] = useState(1);
  const { run, isBusy, refusal } = useEditing(workshop);
  const pick = (key: string, id: string | undefined) => setPicks((old) => ({ ...old, [key]: id }));
  const choose = <T extends Choice>(key: string, label: string, choices: readonly T[]) => {
    const chosen = among(choices, picks[key]);
    const onChoose = (id: string) => pick(key, id);
    const field = <Select label={label} about={chosen?.about} value={chosen?.id ?? ""} {...{ choices, onChoose }} />;
    return [chosen, choices.length > 1 || chosen?.about ? field : null] as const;
  };

  const sort = picks.sort === "Costs" ? "Costs" : "When";
  const decks = form.decks.filter((each) => sort === "When" || each.is_ever_in_force);
  const homes = [...decks.map(({ name, title }) => ({ id: name, title: `A card of “${title}”` })), ALWAYS];
  const [home, homeField] = choose("deck", "It is", homes);
  const deck = decks.find((each) => each.name === home?.id);

  const triggers = form.triggers.filter((each) =>
    each.decks?.length ? deck && each.decks.includes(deck.name) : !deck || deck.is_ever_in_force,
  );
  const [trigger, triggerField] = choose("trigger", "When", triggers);
  const [effect, effectField] = choose("effect", "Then", form.effects);
  const [period, periodField] = choose("period", "How often", [{ id: "", title: "Every time" }, ...form.periods]);

  const whose = [
    { id: "holder", title: "Whoever has the card" },
    { id: "all", title: "Every player" },
  ];
  const [who, whoField] = choose("who", "It works for", deck?.has_holder ? whose : []);
  const isForHolder = who?.id === "holder";
  const [way, wayField] = choose("way", "It costs", [
    { id: "more", title: "More" },
    { id: "less", title: "Less" },
  ]);
  const fitting = form.prices.filter((it) => (it.has_player || !isForHolder) && (it.may_fall || way?.id === "more"));
  const actions = form.actions.filter(({ id }) => fitting.some((each) => each.action === id));
  const [action, actionField] = choose("action", "The action", actions);
  const prices = fitting.filter((each) => each.action === action?.id);
  const [price, priceField] = choose("price", "What changes", prices);

  const when = trigger && effect && { trigger: trigger.id, effect: effect.id, amount, period: period?.id ?? "" };
  const costs = price && { price: price.id, amount: way?.id === "less" ? -amount : amount };
  const power: NewCard["power"] | undefined =
    sort === "When" ? when && { type: "When", ...when } : costs && { type: "Costs", ...costs };
  const columns = deck?.columns ?? [];
  const texts = Object.fromEntries(columns.map(({ name, usual }) => [name, cells[name] ?? usual ?? ""]));
  const title = picks.title ?? (deck ? "New card" : "New rule");
  const card = power && { title, deck: deck?.name ?? "", power, is_for_holder: isForHolder, cells: texts };
  const { draft, failure } = useDraft({ workshop, project }, card && { ...card, words: picks.words ?? "" });
  // Words that were typed for another power would mislead.
  useEffect(() => pick("words", undefined), [JSON.stringify(power), isForHolder]);

  const submit = async (event: Event) => {
    event.preventDefault();
    if (!card || isBusy) return;
    if (await run({ type: "rules/AddCard", project: project.path, card: { ...card, words: picks.words ?? "" } }))
      onClose();
  };
  const nothing =
    sort === "When"
      ? "The players of this game keep no numbers that a card could change. Write this one in the rules."
      : "No action of this game has a price that can change in this way.";

  return (
    <form class="column" onSubmit={submit}>
      <Tabs label="Sort of card" tabs={SORTS} chosen={sort} onChoose={(id) => pick("sort", id)} />
      <div class="card-form">
        <div class="column">
          {homeField}
          {whoField}
          {sort === "When" ? [triggerField, effectField] : [wayField, actionField, priceField]}
          <div class="field">
            <strong>How much</strong>
            <Stepper label="How much" value={amount} least={1} onChange={setAmount} />
          </div>
          {sort === "When" && periodField}
        </div>
        <div class="column card-draft">
          <Field label="Name">
            <input value={title} maxLength={60} onInput={({ currentTarget }) => pick("title", currentTarget.value)} />
          </Field>
          <Field label="It says" hint="You may put this in your own words.">
            <textarea
              rows={4}
              value={picks.words ?? (card ? draft?.words : "") ?? ""}
              onInput={({ currentTarget }) => pick("words", currentTarget.value)}
            />
          </Field>
          <div class="cell-fields">
            {columns.map((column) => (
              <CellField
                key={column.name}
                column={column}
                text={texts[column.name] ?? ""}
                onText={(text) => setCells({ ...cells, [column.name]: text })}
              />
            ))}
          </div>
          {card && draft && (
            <details>
              <summary>What will be written in your rules</summary>
              <pre>{draft.text}</pre>
            </details>
          )}
        </div>
      </div>
      <Refusal text={card ? (failure ?? refusal) : nothing} />
      <FormButtons
        verb={deck ? "Add the card" : "Add the rule"}
        whyNot={isBusy ? "One moment…" : card ? failure : nothing}
        onCancel={onClose}
      />
    </form>
  );
}

function useDraft({ workshop, project }: PaneProps, card: NewCard | undefined) {
  const [state, setState] = useState<{ draft?: CardDraft; failure?: string }>({});
  useEffect(() => {
    let isWanted = true;
    const show = (next: typeof state) => isWanted && setState(next);
    if (card) {
      workshop.ask({ type: "rules/DraftCard", project: project.path, card }).then(
        (draft) => show({ draft }),
        (error) => show({ failure: asFailure(error).message }),
      );
    }
    return () => {
      isWanted = false;
    };
  }, [JSON.stringify(card)]);
  return state;
}
