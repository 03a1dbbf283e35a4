#import "prose.typ": *
#show: paper.with(data.title + ": changes")

#title-band(data.title, ((standing(data.at("subtitle", default: "What changes")),) + data.edition).join(" · "), size: 22pt)
#if data.groups == () { standing(data.at("if_none", default: "These rules play exactly as the base game does.")) }

#let side(passages) = for passage in passages { par(said(passage)) }
#let is-new(row) = row.was == ()

#for group in data.groups {
  set text(size: 10pt)
  set par(leading: 0.5em, spacing: 0.75em)
  let titles = if group.rows.all(is-new) { (table.cell(colspan: 2, standing("New")),) } else { (standing("Was"), standing("Now")) }
  v(0.8em)
  show table.cell.where(y: 0): set text(weight: "bold", fill: dark)
  table(
    columns: (24%, 1fr, 1fr), inset: (x: 0.6em, y: 0.6em),
    align: (x, y) => if y == 0 { bottom } else { top },
    stroke: (x, y) => (bottom: if y == 0 { 1pt + accent } else { hairline }),
    fill: (x, y) => if y == 0 { tint },
    table.header(text(size: 14pt, group.title), ..titles),
    ..for row in group.rows {
      let title = text(weight: "bold", fill: accent, row.title)
      let notes = row.notes.map(note => linebreak() + text(size: 0.85em, fill: faint, note)).join()
      let now = if row.now == () { emph(row.remark) } else { side(row.now) }
      if is-new(row) {
        let flag = if row.now != () and titles.len() > 1 [ #mark(lower(standing("New")))]
        (title + flag + notes, table.cell(colspan: 2, now))
      } else {
        (title + notes, text(fill: faint, side(row.was)), now)
      }
    },
  )
}
#legend(data.legend)
