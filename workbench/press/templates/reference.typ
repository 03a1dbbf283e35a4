// The Rules Reference: contents, then the topics in two columns, then an index. Numbers hang in a margin of their own.
#import "prose.typ": *
#import "face.typ": draw, face-text
#import "table.typ": natural-width, ruled-table
#let (gutter, hang) = (7mm, 11mm)
#let margin = if data.direction == "rtl" { (right: hang) } else { (left: hang) }
#show: paper.with(data.title + ": " + standing("Rules Reference"))
#set text(size: 9.6pt)
#set par(leading: 0.5em, spacing: 0.6em)

#let cite(anchor, number) = link(label(anchor), text(fill: accent, number))
#let line-of(runs) = for run in runs { if "to" in run { cite(run.to, run.text) } else { words((run,)) } }
#let number-of(it) = if it.is_changed { changed(it.number) } else { it.number }
#let marks-of(it) = it.marks.map(name => [~] + mark(name)).join()

#show heading: it => block(above: 1.5em, below: 0.7em, sticky: true, width: 100%, stroke: (bottom: 1.1pt + accent),
  inset: (bottom: 0.4em), text(size: 13.5pt, weight: "semibold", fill: dark, it.body))

// A table that would be cramped in one column spans both, provided that it fits on a page.
#let placed-table(it) = context {
  let whole = page.width - 34mm
  let width = (whole - gutter) / 2
  let spanning = block(text(size: 0.9em, fill: accent, weight: "bold")[#it.number], below: 0.5em) + ruled-table(it.table, whole)
  if natural-width(it.table) > 1.5 * width and measure(spanning).height < 0.6 * page.height {
    place(bottom, float: true, scope: "parent", clearance: 1.4em, align(left, spanning))
  } else {
    block(above: 0.7em, below: 0.9em, ruled-table(it.table, width))
  }
}

#let caption(label) = text(size: 0.92em, fill: accent, tracking: 0.04em, smallcaps(label))

#let miniature(face) = {
  let (width, height) = face.size.map(side => side * 1mm)
  let share = 19mm / width
  set text(dir: ltr)
  set par(justify: false)
  let whole = block(width: width, height: height, face-text(draw(face, 0mm)))
  block(width: share * width, height: share * height, stroke: 0.3pt + faint,
    place(top + left, scale(share * 100%, origin: top + left, whole)))
}

// One paragraph, with its number in the margin. A grid would do the same, but takes far longer to set.
#let numbered(it, number, above, opening: none, sticky: false) = block(above: above, below: 0pt, inset: margin, sticky: sticky, {
  if it.title != () { opening += text(weight: "bold", fill: dark, words(it.title)) + h(0.7em) }
  if it.note != () { opening += text(size: 0.88em, fill: faint, words(it.note)) + if it.lines != () { linebreak() } }
  let lines = if it.lines == () { ([],) } else { it.lines.map(line-of) }
  lines.last() += marks-of(it)
  lines.first() = anchored(it) + h(-hang) + box(width: hang, number) + opening + lines.first()
  let body = for line in lines { par(line) }
  let face = data.faces.at(it.anchor, default: none)
  if face == none { body } else { block(breakable: false, grid(columns: (1fr, auto), column-gutter: 2mm, body, miniature(face))) }
})

// `is-last` keeps the end of a topic with the line of related topics.
#let entry(it, is-last) = {
  numbered(it, text(weight: "bold", fill: accent, number-of(it)), 1em, sticky: if it.children == () { is-last } else { it.lines == () })
  if it.table != none { placed-table(it) }
  for (place, child) in it.children.enumerate(start: 1) {
    set text(size: 9pt) if child.is_derived
    let next = it.children.at(place, default: none)
    // The label of a single line stands in that line.
    let heads-several = child.label != "" and (child.lines.len() > 1 or (next != none and next.is_derived and next.label == ""))
    if heads-several { block(above: 0.8em, below: 0pt, inset: margin, sticky: true, caption(child.label)) }
    numbered(child, text(size: 7.4pt, fill: faint, number-of(child)), if heads-several { 0.5em } else { 0.7em },
      opening: if child.label != "" and not heads-several { caption(child.label) + h(0.6em) }, sticky: is-last and next == none)
    if child.table != none { placed-table(child) }
  }
}

#let leader = box(width: 1fr, inset: (x: 0.3em), baseline: 0pt, line(length: 100%, stroke: (paint: faint, thickness: 0.5pt, dash: "dotted")))

#set page(columns: 2)
#set columns(gutter: gutter)
#place(top, float: true, scope: "parent", clearance: 1.2em,
  title-band(data.title, ((standing("Rules Reference"),) + data.edition).join(" · "), size: 24pt))

#par(emph(standing("Learn the game from the rulebook, and look things up here.")))
#legend(data.legend)
#if data.since != "" { par(text(size: 9pt, changed(data.since))) }

#heading(standing("Contents"))
#context for topic in data.topics.map(topic => topic.link) {
  par(spacing: 0.5em, link(label(topic.anchor), box(width: 8mm, text(weight: "bold", fill: accent, topic.number))
    + topic.title + leader + str(counter(page).at(label(topic.anchor)).first())))
}

#for topic in data.topics {
  [#heading(box(width: hang, text(fill: accent, number-of(topic))) + words(topic.title))#label(topic.anchor)]
  for it in topic.children { entry(it, topic.related != () and it.anchor == topic.children.last().anchor) }
  if topic.related != () {
    block(above: 0.9em, text(size: 8.6pt, caption(standing("Related topics")) + h(0.6em)
      + topic.related.map(other => emph(other.title) + [~] + cite(other.anchor, other.number)).join(", ")))
  }
}

#if data.retired != () {
  heading(standing("Numbers no longer used"))
  par(text(size: 8.6pt, data.retired.map(it => text(weight: "bold", fill: accent, it.number) + [~] + it.text).join(" ")))
}

#let index(entries) = text(size: 8.6pt, entries.map(it => it.title + [~~] + cite(it.anchor, it.number)).join(linebreak()))
#if data.index.len() <= 70 { heading(standing("Index")) + index(data.index) } else {
  // typst fills each column before the next, so the entries are shared out here.
  page(columns: 1, heading(standing("Index")) + for part in data.index.chunks(200) {
    grid(columns: (1fr,) * 4, column-gutter: 5mm, ..part.chunks(calc.ceil(part.len() / 4)).map(index))
  })
}
