import type { ComponentChildren } from "preact";
import { asDeclined, type Paper } from "../shared/transport";
import { useModel } from "./model";

/** Opens the rulebook or the reference in a tab of its own. */
export function PaperLink({
  paper,
  isInline,
  children,
}: {
  paper: Paper;
  isInline?: boolean;
  children: ComponentChildren;
}) {
  const model = useModel();
  const open = async () => {
    // A browser opens a tab only during the click, and the address may take a while.
    const tab = window.open("", "_blank");
    if (!tab) return;
    tab.document.body.textContent = "One moment…";
    try {
      tab.location.replace(new URL(await model.address(paper), location.href));
    } catch (error) {
      tab.document.body.textContent = asDeclined(error).text;
    }
  };
  return (
    <button type="button" class={isInline ? "link" : undefined} onClick={open}>
      {children}
    </button>
  );
}
