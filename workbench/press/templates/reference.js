// Search for reference.html. It reads the page itself, and forgives case, accents, word endings and slips of the finger.
(() => {
  const MOST_RESULTS = 100;
  const EXCERPT = 220;
  const FILLER = new Set(
    "a an and are can do does for how i if in is it many may much my of on or the to what when".split(" "),
  );
  // Chinese and Japanese have no spaces, so each of their characters counts as a word.
  const WORD = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}]|(?:(?![\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}])[\p{L}\p{N}\p{M}])+/gu;

  const input = document.getElementById("search");
  const results = document.getElementById("results");
  const reference = document.getElementById("reference");
  const [status, list] = results.children;

  const fold = (word) => word.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();
  const stem = (word) => fold(word).replace(/^(.{3,}?)(?:ies|ing|ed|es|e|y|s)$/, "$1");
  const wordsOf = (text) => text.match(WORD) ?? [];
  const textOf = (element) => element?.textContent.replace(/\s+/g, " ").trim() ?? "";

  const paragraphs = [...reference.querySelectorAll("section > h2, .item")].map((element) => {
    const topic = textOf(element.closest("section")?.querySelector("h2 .body"));
    const rule = textOf(element.closest("article")?.querySelector(".entry h3"));
    const title = element.matches("h2") ? topic : textOf(element.querySelector("h3"));
    const text = [...element.querySelectorAll(".body > :not(h3)")].map(textOf).join(" ");
    let label = element;
    while (label?.matches(".derived")) label = label.previousElementSibling;
    label = label?.matches("h4") ? textOf(label) : "";
    // A word counts for most in the paragraph's own title, and for least in the titles above it.
    const weights = new Map();
    for (const [words, weight] of [
      [`${topic} ${rule}`, 1.5],
      [`${label} ${text}`, element.matches(".derived") ? 2 : 2.5],
      [title, element.matches("h2") ? 4 : 5],
    ]) {
      for (const word of wordsOf(words)) weights.set(stem(word), weight);
    }
    const heading = [...new Set([topic, rule, title, label])].filter(Boolean).join(" › ");
    return { id: element.id, number: textOf(element.querySelector(".number")), heading, text, weights };
  });
  const vocabulary = [...new Set(paragraphs.flatMap((paragraph) => [...paragraph.weights.keys()]))];

  /** How many letters must be added, dropped, changed or swapped to turn one word into the other. */
  function distance(one, other) {
    const rows = [Array.from({ length: other.length + 1 }, (_, column) => column)];
    for (let row = 1; row <= one.length; row++) {
      rows[row] = [row];
      for (let column = 1; column <= other.length; column++) {
        const isSwap = one[row - 1] === other[column - 2] && one[row - 2] === other[column - 1];
        rows[row][column] = Math.min(
          rows[row - 1][column] + 1,
          rows[row][column - 1] + 1,
          rows[row - 1][column - 1] + (one[row - 1] === other[column - 1] ? 0 : 1),
          isSwap && row > 1 && column > 1 ? rows[row - 2][column - 2] + 1 : Infinity,
        );
      }
    }
    return rows[one.length][other.length];
  }

  /** The page's words that a typed word may mean, each with a closeness from 0 to 1. */
  function meanings(typed) {
    const [whole, wanted] = [fold(typed), stem(typed)];
    const slips = vocabulary.includes(wanted) || whole.length < 4 ? 0 : whole.length < 8 ? 1 : 2;
    const isNear = (one, word) => Math.abs(one.length - word.length) <= slips && distance(one, word) <= slips;
    const found = new Map();
    for (const word of vocabulary) {
      if (word === wanted) found.set(word, 1);
      else if (word.startsWith(wanted) || (word.length > 3 && whole.startsWith(word))) found.set(word, 0.6);
      else if (slips && (isNear(wanted, word) || isNear(whole, word) || isNear(whole, `${word}e`))) found.set(word, 0.5);
    }
    return found;
  }

  /** The paragraphs that have the most of the words, best first, and the words to mark in them. */
  function search(query) {
    const number = query.toUpperCase().replace(/\.$/, "");
    const numbered = paragraphs.filter((paragraph) => `${paragraph.number}.`.startsWith(`${number}.`));
    if (numbered.length) return [numbered, new Set()];
    const telling = wordsOf(query).filter((word) => !FILLER.has(fold(word)));
    const wanted = (telling.length ? telling : wordsOf(query)).slice(0, 12).map(meanings);
    const scored = paragraphs.map((paragraph) => {
      const scores = wanted.map((words) =>
        Math.max(0, ...[...paragraph.weights].map(([word, weight]) => weight * (words.get(word) ?? 0))),
      );
      const score = scores.reduce((sum, each) => sum + each, 0) - paragraph.weights.size / 200;
      return { paragraph, matched: scores.filter(Boolean).length, score };
    });
    const most = scored.reduce((best, each) => Math.max(best, each.matched), 1);
    const enough = most > 2 ? most - 1 : most;
    const best = scored.filter((each) => each.matched >= enough);
    best.sort((one, other) => other.matched - one.matched || other.score - one.score);
    return [best.map((each) => each.paragraph), new Set(wanted.flatMap((words) => [...words.keys()]))];
  }

  function element(tag, ...children) {
    const made = document.createElement(tag);
    made.append(...children);
    return made;
  }

  /** The part of a text round its first match, with the matches marked. */
  function excerpt(text, stems) {
    const matches = (words) => [...words.matchAll(WORD)].filter((found) => stems.has(stem(found[0])));
    const first = matches(text)[0]?.index ?? 0;
    const start = first < EXCERPT - 40 ? 0 : text.lastIndexOf(" ", first - 40) + 1;
    const shown = `${start ? "… " : ""}${text.slice(start, start + EXCERPT)}${text.length > start + EXCERPT ? "…" : ""}`;
    const pieces = [];
    let end = 0;
    for (const found of matches(shown)) {
      pieces.push(shown.slice(end, found.index), element("mark", found[0]));
      end = found.index + found[0].length;
    }
    return [...pieces, shown.slice(end)];
  }

  function showResults(areShown) {
    results.hidden = !areShown;
    reference.hidden = areShown;
  }

  function update() {
    const query = input.value.trim();
    showResults(query !== "");
    if (!query) return;
    const [found, stems] = search(query);
    const links = found.slice(0, MOST_RESULTS).map((paragraph) => {
      const heading = element("b", `${paragraph.number} ${paragraph.heading}`);
      const link = element("a", heading, ...excerpt(paragraph.text, stems));
      link.href = `#${encodeURIComponent(paragraph.id)}`;
      return link;
    });
    list.replaceChildren(...links);
    status.textContent = found.length ? status.dataset.found.replace("#", found.length) : status.dataset.none;
    window.scrollTo(0, Math.min(window.scrollY, document.querySelector("header").offsetHeight));
  }

  input.hidden = false;
  input.addEventListener("input", update);
  input.addEventListener("focus", update);
  input.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || results.hidden) return;
    input.blur();
    list.firstElementChild?.click();
  });
  // A link's target must be in view before the browser goes to it.
  document.addEventListener("click", (event) => event.target.closest("a") && showResults(false));
  window.addEventListener("hashchange", () => {
    showResults(false);
    document.querySelector(":target")?.scrollIntoView();
  });
})();
