// Pictures with their captions, and the hands, tracks and counters that a diagram shows.
#import "prose.typ": *

// A picture takes the width that it is given, unless that would make it taller than `most`.
#let fitted(file, most) = layout(room => {
  let size = measure(image(file, width: room.width))
  align(center, if size.height > most { image(file, height: most) } else { image(file, width: room.width) })
})

#let swatch(colour) = box(circle(radius: 0.42em, fill: rgb(colour), stroke: 0.4pt + ink), baseline: 0.14em)

#let slot(it, is-pile) = box(
  stroke: if it.is_changed { 1.2pt + change-ink } else { 0.5pt + faint }, fill: white,
  radius: if is-pile { 0.8mm } else { 0pt }, inset: (x: 1.1mm, y: if is-pile { 2.4mm } else { 1.1mm }),
  stack(spacing: 0.9mm, ..(
    if it.label != "" { text(size: 0.8em, fill: faint, it.label) },
    if it.value != "" { text(weight: "bold", fill: dark, it.value) },
    if it.markers != () { it.markers.map(swatch).join() } else if it.value == "" { hide(swatch("#ffffff")) },
  ).filter(part => part != none).map(part => align(center, part))))

#let strip(it) = block(width: 100%, spacing: 2.2mm, align(center, {
  set text(size: 0.86em, hyphenate: false)
  set par(leading: 0.8mm, spacing: 1.1mm)
  par(text(fill: faint, it.title))
  par(it.slots.map(each => box(baseline: 100%, slot(each, it.is_pile))).join(h(0.6mm, weak: true)))
}))

#let pictures(all, most) = for row in all.chunks(if all.len() == 3 { 3 } else { 2 }) {
  block(breakable: false, width: 100%, grid(
    columns: (1fr,) * (if all.len() == 3 { 3 } else { row.len() }), column-gutter: 2.5mm, row-gutter: 1.8mm, align: center,
    ..row.map(picture => {
      if picture.file != "" { block(spacing: 1.6mm, fitted(picture.file, most)) }
      for it in picture.strips { strip(it) }
    }),
    ..row.map(picture => par(leading: 0.42em, text(size: 0.86em, style: "italic", fill: faint, words(picture.caption)))),
  ))
}
