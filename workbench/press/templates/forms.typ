// A page for each form, with as many copies as fit.
#import "prose.typ": *
#show: paper.with(data.title)
#set page(margin: (x: 14mm, top: 12mm, bottom: 18mm), footer: footer(numbered: false))
#set par(spacing: 1.25em, leading: 0.9em)
#let pencil = 0.5pt + faint

#let blanks = (
  line: box(width: 1fr, height: 0.8em, stroke: (bottom: pencil)),
  box: box(width: 4.6mm, height: 4.6mm, baseline: 1.1mm, stroke: pencil, radius: 0.6mm),
)
#let cell(entries) = for entry in entries { words(entry.words) + blanks.at(entry.blank, default: none) }

#let form-line(it) = if it.rows > 0 {
  table(columns: (1fr,) * it.cells.len(), rows: (auto, 8mm), stroke: pencil, fill: (x, y) => if y == 0 { tint },
    ..it.cells.map(entries => par(leading: 0.4em, text(size: 0.9em, weight: "bold", fill: dark, cell(entries)))),
    ..([],) * (it.rows * it.cells.len()))
} else if it.is_heading {
  block(sticky: true, text(size: 12pt, weight: "bold", fill: accent, it.cells.map(cell).join(" ")))
} else {
  grid(columns: (1fr,) * it.cells.len(), column-gutter: 5mm, ..it.cells.map(entries => par(cell(entries))))
}

#let form(it) = block(width: 100%, stroke: (paint: faint, thickness: 0.4pt, dash: "dashed"), inset: 4mm, spacing: 0pt, {
  text(size: 16pt, weight: "semibold", fill: dark, it.title) + h(1fr) + text(fill: faint, smallcaps(data.title))
  for line in it.lines { form-line(line) }
})

#data.forms.map(it => layout(room => {
  let height = measure(form(it), width: room.width).height
  for _ in range(calc.max(1, calc.floor(room.height / height))) { form(it) }
})).join(pagebreak())
