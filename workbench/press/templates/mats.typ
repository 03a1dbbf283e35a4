// A page for each mat. Its tracks share the height that its heading leaves.
#import "sheet.typ": caption
#let data = json("data.json")
#let (width, height) = data.paper.map(side => side * 1mm)
#let (margin, gap, least, most) = (10mm, 2.5mm, 21mm, 40mm)

#let ink = rgb("#1d1d24")

// An icon stays on one line with the number before it and the word after it.
#let with-icons(runs) = for run in runs {
  if "text" in run {
    let body = run.text.replace(regex("(\\d) $"), found => found.captures.first() + "\u{a0}")
    if "italic" in run { body = emph(body) }
    if "strong" in run { strong(body) } else { body }
  } else {
    box(baseline: 0.14em, inset: (right: 0.1em), image(run.icon, width: 0.9em, height: 0.9em, fit: "contain")) + sym.wj
  }
}

#set document(title: data.stamp, date: none)
#set text(font: "Libertinus Serif", size: 10.5pt, fill: ink, ligatures: false)
#set par(leading: 0.45em, spacing: 0.7em)
#set block(spacing: 0pt)

// A start such as "Level 2:" heads its space.
#let space(runs, colour) = {
  set text(size: 9.5pt)
  show regex("^[^:.]{1,16}: "): head => text(weight: "bold", fill: colour, head.text.slice(0, -2)) + linebreak()
  with-icons(runs)
}

#let top-of(mat, colour) = block(width: width - 2 * margin, {
  block(width: 100%, radius: 2mm, inset: 5mm, stroke: colour, fill: if not data.low_ink { colour },
    text(size: 26pt, weight: "semibold", fill: if data.low_ink { colour } else { white }, mat.title))
  if mat.text != () or mat.figures != () {
    block(inset: (x: 2mm, top: 4mm, bottom: 2mm), grid(columns: (1fr, 1fr), column-gutter: 7mm,
      for runs in mat.text { par(with-icons(runs)) },
      grid(columns: 2, column-gutter: 0.7em, row-gutter: 0.55em, ..mat.figures.map(((label, runs)) => (
        text(fill: colour, weight: "bold", smallcaps(label)), text(size: 9.5pt, with-icons(runs)),
      )).flatten())))
  }
})

#let track(it, colour, tall) = block(above: gap, breakable: false, grid(
  columns: (0pt, 28mm) + (1fr,) * it.spaces.len(),
  align: (x, y) => horizon + if x > 1 { center } else { left },
  inset: (x, y) => if x > 0 { 1.4mm } else { 0pt },
  stroke: (x, y) => if x > 1 { 0.8pt + colour },
  fill: (x, y) => if x > 1 and not data.low_ink { colour.lighten(if calc.even(x) { 92% } else { 85% }) },
  block(height: tall),
  par(text(weight: "bold", fill: colour, it.title)) + par(text(size: 8.5pt, with-icons(it.note))),
  ..it.spaces.map(runs => space(runs, colour)),
))

#for mat in data.mats {
  let colour = rgb(mat.colour)
  let footer = caption(data.stamp, ..mat.marks)
  page(width: width, height: height, margin: (rest: margin, bottom: margin + 5mm), footer: footer, context {
    let room = height - 2 * margin - 6mm - measure(top-of(mat, colour)).height
    let tall = calc.max(least, calc.min(most, room / calc.max(1, mat.tracks.len()) - gap))
    top-of(mat, colour)
    for it in mat.tracks { track(it, colour, tall) }
  })
}
