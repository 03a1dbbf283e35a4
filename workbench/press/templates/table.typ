// Tables whose columns never overlap. Left to itself, typst shares out the width evenly and lets long words spill.
#import "prose.typ": *
#import "picture.typ": swatch

#let padding = 0.45em
#let heading-cell(title) = text(weight: "bold", fill: dark, title)
#let key(it, y) = if it.swatches != () { swatch(it.swatches.at(y)) + [~] }

// For each column: the width of its longest word, and of its longest line. Needs context.
#let extents(it) = it.heading.enumerate().map(((x, title)) => {
  let cells = it.rows.map(row => row.at(x))
  let pieces = cells.flatten().map(run => run.text.split()).flatten().dedup().sorted(key: word => -word.len())
  let widest(lines) = measure(stack(..lines)).width + (if x == 0 { measure(key(it, 0)).width } else { 0pt }) + 2 * padding.to-absolute() + 0.5pt
  let weighted(body) = text(weight: if x == 0 { "semibold" } else { "regular" }, body)
  (
    least: widest(title.split().map(heading-cell) + pieces.slice(0, calc.min(pieces.len(), 6)).map(weighted)),
    most: widest((heading-cell(title),) + cells.map(cell => weighted(words(cell)))),
  )
})

#let natural-width(it) = extents(it).map(column => column.most).sum() * 0.9

// Each column gets its longest word, and then a share of the rest. If the words alone do not fit, the type shrinks.
#let ruled-table(it, width) = context {
  let columns = extents(it)
  let (least, most) = (columns.map(column => column.least).sum(), columns.map(column => column.most).sum())
  let scale = calc.min(0.9, width / least)
  let spare = width - least * scale
  set text(size: scale * 1em)
  set par(leading: 0.42em)
  table(
    columns: columns.map(column => if most * scale <= width { column.most / most * width } else {
      column.least * scale + spare * ((column.most - column.least) / calc.max(most - least, 0.01pt))
    }),
    align: (x, y) => (if it.numeric.at(x) { center } else { start }) + (if y == 0 { bottom } else { top }),
    stroke: (x, y) => (bottom: if y == 0 { 0.8pt + accent } else { hairline }),
    fill: (x, y) => if y == 0 { tint },
    inset: (x: padding, y: 0.42em),
    table.header(..it.heading.map(heading-cell)),
    ..it.rows.enumerate().map(((y, row)) => (key(it, y) + text(weight: "semibold", words(row.first())), ..row.slice(1).map(words))).flatten(),
  )
}
