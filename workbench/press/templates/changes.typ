#import "prose.typ": *
#show: paper.with(data.title + ": changes")

#title-band(data.title, (("What changes",) + data.edition).join(" · "), size: 22pt)
#if data.groups == () [These rules play exactly as the base game does.]

#let side(paragraphs, otherwise) = if paragraphs == () { text(style: "italic", fill: faint, otherwise) } else {
  for runs in paragraphs { par(words(runs)) }
}

#for group in data.groups {
  set text(size: 10pt)
  set par(leading: 0.5em, spacing: 0.65em)
  block(above: 1.9em, below: 0.7em, sticky: true, text(size: 15pt, weight: "semibold", fill: dark, group.title))
  table(
    columns: (24%, 1fr, 1fr), inset: (x: 0.6em, y: 0.6em),
    stroke: (x, y) => (bottom: if y == 0 { 1pt + accent } else { hairline }),
    fill: (x, y) => if y == 0 { tint },
    table.header(..([], [Was], [Now]).map(title => text(weight: "bold", fill: dark, title))),
    ..for row in group.rows {
      (
        text(weight: "bold", fill: accent, row.title) + row.notes.map(note => linebreak() + text(size: 0.85em, fill: faint, note)).join(),
        text(fill: faint, side(row.was, row.unsaid.at(0))),
        side(row.now, row.unsaid.at(1)),
      )
    },
  )
}
