#import "prose.typ": *
#import "picture.typ": pictures
#import "table.typ": natural-width, ruled-table
#let book = data.book
#let gutter = 8mm
#show: paper.with(book.title)

#show heading.where(level: 1): it => block(above: 1.9em, below: 0.85em, sticky: true, width: 100%,
  stroke: (bottom: 1.2pt + accent), inset: (bottom: 0.42em),
  text(size: 16pt, weight: "semibold", fill: dark, it.body))
#show heading.where(level: 2): it => text(size: 12pt, weight: "bold", fill: accent, it.body)

// A table that would be cramped in one column spans both, provided that it fits on a page.
#let placed-table(it) = context {
  let whole = page.width - 34mm
  let width = if book.has_title_page { (whole - gutter) / 2 } else { whole }
  let spanning = ruled-table(it, whole)
  if width < whole and natural-width(it) > 1.5 * width and measure(spanning).height < 0.6 * page.height {
    place(bottom, float: true, scope: "parent", clearance: 1.6em, spanning)
  } else {
    block(breakable: it.rows.len() > 8, above: 1em, below: 1.2em, ruled-table(it, width))
  }
}

#let blocks = (
  passage: it => par(said(it)),
  heading: it => block(above: 1.35em, below: 0.62em, sticky: true, grid(
    columns: (1fr, auto), column-gutter: 0.6em, align: horizon,
    anchored(it) + heading(level: 2, words(it.title)), price(it.cost),
  )),
  items: it => if it.start != none {
    enum(start: it.start, tight: false, spacing: 0.7em, numbering: n => text(weight: "bold", fill: accent)[#n.], ..it.passages.map(said))
  } else {
    list(tight: false, spacing: 0.7em, marker: text(fill: accent)[•], ..it.passages.map(said))
  },
  table: placed-table,
  figure: it => if book.has_title_page and it.floats { place(auto, float: true, clearance: 1.4em, pictures(it.pictures, 85mm)) } else {
    block(above: 1.2em, below: 1.2em, pictures(it.pictures, if book.has_title_page { 66mm } else { 62mm }))
  },
  worked: it => block(width: 100%, fill: tint, stroke: (if data.direction == "rtl" { (right: 2pt + accent) } else { (left: 2pt + accent) }), inset: 3mm, above: 1.2em, below: 1.2em, {
    set text(size: 0.93em)
    block(sticky: true, below: 0.8em,
      text(fill: accent, tracking: 0.06em, smallcaps(standing("Example"))) + h(0.6em) + text(weight: "bold", fill: dark, it.title))
    if it.pictures != () { block(sticky: true, pictures(it.pictures, 46mm)) }
    for passage in it.passages { par(said(passage)) }
  }),
  components: it => grid(
    columns: (1fr,) * (if book.has_title_page { 2 } else { 3 }), column-gutter: 3mm, row-gutter: 2.2mm,
    ..it.components.map(part => block(breakable: false, grid(
      columns: (10mm, 1fr), column-gutter: 2.2mm, align: horizon,
      if part.picture != "" { image(part.picture, width: 10mm, height: 10mm, fit: "contain") } else { [] },
      par(leading: 0.35em, text(size: 0.93em, text(weight: "bold", fill: dark, words(part.count) + [×]) + [ ] + words(part.title))
        + if part.note != () { linebreak() + text(size: 0.8em, fill: faint, words(part.note)) }),
    ))),
  ),
  card: it => block(breakable: false, width: 100%, above: 0.55em, below: 0.55em,
    stroke: (top: hairline), inset: (top: 0.55em), {
    set text(size: 0.93em)
    set par(spacing: 0.55em, leading: 0.48em)
    par(anchored(it) + text(weight: "bold", fill: dark, words(it.title))
      + h(0.7em) + box(text(size: 0.88em, fill: faint, words(it.facts))))
    for passage in it.passages { par(said(passage)) }
  }),
)

#let page-of(anchor) = counter(page).at(label(anchor)).first()
#let subtitle = ((standing("Rules"), book.players) + data.edition).join(" · ")

#if book.has_title_page {
  let contents = book.chapters.map(chapter => (chapter.title, chapter.anchor))
  if book.index != () { contents.push((standing("Index"), "index")) }
  let line((title, anchor)) = link(label(anchor),
    title + box(width: 1fr, inset: (x: 0.4em), text(fill: faint, repeat(gap: 0.25em)[.])) + context str(page-of(anchor)))
  let half = calc.ceil(contents.len() / 2)
  page(footer: footer(numbered: false), grid(
    columns: 100%, rows: (1fr, auto), row-gutter: 8mm,
    block(width: 100%, height: 100%, fill: band.fill, stroke: band.rule, radius: 4pt, inset: (x: 10mm, y: 11mm), {
      set text(fill: band.ink)
      grid(columns: 100%, rows: (if book.cover == "" { 1fr } else { auto }, auto, 1fr), row-gutter: (6mm, 9mm), align: center + bottom,
        text(size: 36pt, hyphenate: false, weight: "semibold", par(leading: 0.35em, book.title)),
        text(size: 12.5pt, tracking: 0.14em, smallcaps(subtitle)),
        if book.cover != "" { image(book.cover, width: 100%, height: 100%, fit: "contain") })
    }),
    {
      for passage in book.blurb { par(text(size: 12pt, style: "italic", said(passage))) }
      heading(outlined: false, standing("Contents"))
      grid(columns: (1fr, 1fr), column-gutter: 9mm,
        ..(contents.slice(0, half), contents.slice(half)).map(lines => stack(spacing: 0.68em, ..lines.map(line))))
      v(2mm)
      legend(data.legend, has-changes: data.has_changes)
    },
  ))
}

#set page(columns: if book.has_title_page { 2 } else { 1 })
#set text(size: if book.has_title_page { 10.2pt } else { 10.5pt })
#set columns(gutter: gutter)
#if not book.has_title_page {
  title-band(book.title, subtitle)
  for passage in book.blurb { par(text(size: 12pt, style: "italic", said(passage))) }
  legend(data.legend, has-changes: data.has_changes)
}

#for chapter in book.chapters {
  [#heading(chapter.title)#label(chapter.anchor)]
  for it in chapter.blocks { blocks.at(it.sort)(it) }
}

#if book.index != () {
  [#heading(standing("Index")) <index>]
  set text(size: 9pt)
  let line(entry) = context par(hanging-indent: 1em, leading: 0.4em, entry.term + h(0.5em) + entry.places
    .map(place => (page-of(place.anchor), place.anchor)).sorted().dedup(key: place => place.first())
    .map(((number, anchor)) => link(label(anchor), text(fill: accent, str(number)))).join(", "))
  // Short stretches, each read down and then across, can break between columns and pages.
  for stretch in book.index.chunks(80) {
    let half = calc.ceil(stretch.len() / 2)
    block(breakable: false, grid(columns: (1fr, 1fr), column-gutter: 3mm,
      ..(stretch.slice(0, half), stretch.slice(half)).map(entries => stack(spacing: 0.52em, ..entries.map(line)))))
  }
}
