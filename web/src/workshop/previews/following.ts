// Keeps the reader's place when a page is replaced, and leads them to what has changed.

const PASSAGES = "main :is(p, li, tr, h2, h3, h4):not(.legend *, .index *, aside *, figure *)";
/** A change to more passages than this has no one place. */
const MOST_CHANGED = 40;

export function carryOver(old: Document, page: Document): void {
  const [search, sameSearch] = [old, page].map((each) => each.querySelector("input"));
  if (search?.value && sameSearch) {
    sameSearch.value = search.value;
    sameSearch.dispatchEvent(new Event("input", { bubbles: true }));
  }
  page.defaultView?.scrollTo({ top: old.defaultView?.scrollY ?? 0, behavior: "instant" });

  const before = new Set([...old.querySelectorAll(PASSAGES)].map((each) => each.textContent));
  const changed = [...page.querySelectorAll(PASSAGES)].filter((each) => !before.has(each.textContent));
  if (changed.length > MOST_CHANGED) return;
  const isInView = (passage: Element) => {
    const { top, bottom } = passage.getBoundingClientRect();
    return bottom > 0 && top < (page.defaultView?.innerHeight ?? 0);
  };
  if (!changed.some(isInView)) changed[0]?.scrollIntoView({ block: "center", behavior: "instant" });
  for (const passage of changed) passage.animate({ backgroundColor: ["#dcebff", "#dcebff00"] }, 1800);
}
