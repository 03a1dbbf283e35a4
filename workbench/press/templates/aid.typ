// One page for each player, in the largest type that fits.
#import "prose.typ": *
#import "picture.typ": pictures
#import "table.typ": ruled-table
#show: paper.with(data.title + ": player aid")
#set page(margin: (x: 13mm, top: 13mm, bottom: 18mm), footer: footer(numbered: false))
#let gutter = 7mm

#let reminder(it) = {
  if it.title != () {
    block(below: 0.5em, grid(columns: (1fr, auto), column-gutter: 0.5em, align: horizon,
      text(size: 1.06em, weight: "bold", fill: accent, words(it.title)), price(it.cost)))
  }
  for passage in it.passages { par(said(passage)) }
  if it.table != none { block(above: 0.6em, layout(room => ruled-table(it.table, room.width))) }
  pictures(it.pictures, 48mm)
}

// A column may end after any of these. A panel's title goes with its first reminder.
#let pieces = () + for panel in data.panels {
  for (place, it) in panel.reminders.enumerate() {
    let is-last = place == panel.reminders.len() - 1
    (block(width: 100%, spacing: 0pt, inset: (bottom: if is-last { 1.7em } else { 1em }), {
      set par(leading: 0.46em, spacing: 0.55em)
      if place == 0 {
        block(width: 100%, below: 0.7em, stroke: (bottom: 1.1pt + accent), inset: (bottom: 0.38em),
          text(size: 1.22em, weight: "semibold", fill: dark, panel.title))
      }
      reminder(it)
    }),)
  }
}

#let banner(seat) = grid(columns: (1fr, 7mm), column-gutter: 2mm,
  title-band(data.title, ((standing("Player aid"), seat.name) + data.edition).join(" · "), size: 20pt),
  grid.cell(fill: rgb(seat.colour), stroke: hairline)[])

// The size of type and the piece that starts the second column, or none if even the smallest type overflows.
#let arrangement(width, height) = {
  for size in (13pt, 12pt, 11pt, 10.5pt, 10pt, 9.5pt, 9pt, 8.5pt, 8pt, 7.5pt, 7pt) {
    let heights = pieces.map(piece => measure(text(size: size, piece), width: width).height)
    let total = heights.sum(default: 0pt)
    let taller(cut) = { let left = heights.slice(0, cut).sum(default: 0pt); calc.max(left, total - left) }
    let cut = range(pieces.len(), -1, step: -1).sorted(key: taller).first()
    if taller(cut) <= height { return (size: size, cut: cut) }
  }
}

#context {
  let (width, height) = (page.width - 26mm, page.height - 31mm)
  let above = calc.max(..data.seats.map(seat => measure(banner(seat), width: width).height)) + 7mm
  let found = arrangement((width - gutter) / 2, height - above)
  let body = if found == none { text(size: 8pt, columns(2, gutter: gutter, pieces.join())) } else {
    text(size: found.size, grid(columns: (1fr, 1fr), column-gutter: gutter,
      pieces.slice(0, found.cut).join(), pieces.slice(found.cut).join()))
  }
  data.seats.map(seat => block(below: 6mm, banner(seat)) + body).join(pagebreak())
}
