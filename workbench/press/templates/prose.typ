// What the rulebook, the player aid and the changes sheet share. Every string comes from data.json, and stays a string.
#let data = json("data.json")
#let accent = rgb(data.accent)
#let dark = rgb(data.dark)
#let ink = rgb("#1d1f24")
#let faint = rgb("#62666f")
#let tint = if data.low_ink { white } else { color.mix((accent, 8%), (white, 92%), space: rgb) }
#let hairline = 0.5pt + color.mix((accent, 35%), (white, 65%), space: rgb)
#let change-ink = rgb("#b45f06")
#let marker = rgb("#ffe9a8")
#let band = if data.low_ink { (fill: none, ink: dark, rule: 1pt + dark) } else { (fill: dark, ink: white, rule: none) }

// A standing title in the book's language. Each `#` in it takes one of the values.
#let standing(english, ..values) = {
  let (first, ..rest) = data.titles.at(english, default: english).split("#")
  first + rest.zip(values.pos()).map(((words, value)) => [#value#words]).join()
}

#let anchored(item) = if item.anchor != "" [#metadata(none)#label(item.anchor)]

// The underline keeps a change visible on a printer with no colour.
#let changed(body) = highlight(fill: marker, underline(stroke: 0.4pt + change-ink, offset: 0.2em, body))

#let words(runs) = for run in runs {
  let body = if run.icon != "" { box(baseline: 0.14em, inset: (right: 0.12em), image(run.icon, height: 0.88em)) + sym.wj } else {
    // A number stays on one line with the icon that follows it.
    run.text.replace(regex("(\\d) $"), found => found.captures.first() + "\u{a0}")
  }
  if run.strong { body = text(weight: "bold", fill: dark, body) }
  if run.italic { body = emph(body) }
  if run.changed { changed(body) } else { body }
}

#let mark(name) = box(
  stroke: hairline, radius: 0.5em, inset: (x: 0.35em), outset: (y: 0.16em),
  text(size: 0.72em, fill: accent, tracking: 0.04em, smallcaps(standing(name))),
)

#let legend(marks, has-changes: false) = {
  set text(size: 9pt, fill: faint)
  set par(spacing: 0.7em)
  for (name, meaning) in marks { par(standing(meaning, mark(name))) }
  if has-changes { par(standing("# differ from the base game.", changed(standing("Marked words")))) }
}

#let said(passage) = anchored(passage) + words(passage.text) + passage.marks.map(name => [~] + mark(name)).join()

#let price(runs) = if runs != () {
  box(fill: tint, stroke: hairline, radius: 0.6em, inset: (x: 0.55em, y: 0.28em), baseline: 0.28em,
    text(size: 0.86em, weight: "semibold", fill: dark, words(runs)))
}

#let title-band(title, subtitle, size: 26pt) = block(
  width: 100%, fill: band.fill, stroke: band.rule, radius: 3pt, inset: (x: 7mm, y: 5.5mm),
  {
    set text(fill: band.ink)
    set par(leading: 0.35em)
    stack(spacing: 3.2mm,
      text(size: size, weight: "semibold", title),
      text(size: 10.5pt, tracking: 0.09em, smallcaps(subtitle)))
  },
)

#let footer(numbered: true) = context {
  set text(size: 8pt, fill: faint)
  grid(columns: (1fr, auto), stroke: (top: hairline), inset: (top: 2mm),
    data.stamp, if numbered { text(size: 9.5pt, weight: "bold", fill: accent, counter(page).display()) } else { [] })
}

#let paper(title, body) = {
  set document(title: title, date: none)
  set page(width: data.paper.at(0) * 1mm, height: data.paper.at(1) * 1mm, margin: (x: 17mm, top: 17mm, bottom: 21mm),
    footer: footer())
  set text(font: "Libertinus Serif", size: 10.5pt, fill: ink, costs: (widow: 100%, orphan: 100%))
  let (language, ..region) = data.language.split("-")
  set text(lang: language, region: region.at(0, default: none), hyphenate: data.hyphenates,
    dir: if data.direction == "rtl" { rtl } else { ltr })
  show heading: set text(hyphenate: false)
  set par(leading: 0.56em, spacing: 0.95em)
  // A web address, say, may break anywhere rather than run off the page.
  show regex("[^\\s\u{200b}]{40,}"): it => it.text.clusters().join(sym.zws)
  body
}
