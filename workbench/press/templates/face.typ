// Draws one side of a card. A face is a list of boxes, as in presentation/faces.

#let face-text(body) = {
  // Ligatures would turn some pairs of typed characters into others.
  set text(hyphenate: false, ligatures: false, overhang: false, top-edge: 0.78em, bottom-edge: -0.2em)
  set par(leading: 0.18em, spacing: 0.55em, linebreaks: "simple")
  set block(spacing: 0pt)
  body
}

// In the workshop, a link over some words tells where they come from.
#let linked(words, links) = {
  let (letters, start) = (words.codepoints(), 0)
  for (length, address) in links {
    let part = letters.slice(start, start + length).join()
    if address == "" { part } else { link(address, part) }
    start += length
  }
}

// An icon stays on one line with the number before it, and with a word that it touches.
#let run(it, next) = if it.icon != none {
  let touches = next != none and next.text.starts-with(regex("\\w"))
  box(baseline: 0.14em, inset: (left: 0.05em, right: if touches { 0.15em } else { 0.05em }),
    image(it.icon.file, width: 0.9em, height: 0.9em, fit: "contain"))
  if touches { sym.wj }
} else {
  let words = if next != none and next.icon != none { it.text.replace(regex("(\\d) $"), found => found.captures.first() + "\u{a0}") } else { it.text }
  if "links" in it { words = linked(words, it.links) }
  if it.bold or it.italic {
    text(weight: if it.bold { "bold" } else { "regular" }, style: if it.italic { "italic" } else { "normal" }, words)
  } else { words }
}

#let styled(words, size, body) = text(
  font: words.fonts + ("Libertinus Serif",),
  size: size * 1pt,
  fill: rgb(words.colour),
  lang: words.language,
  if words.capitals { smallcaps(body) } else { body },
)

#let paragraphs(words, size) = styled(words, size, {
  set align((start: start, left: left, centre: center, right: right).at(words.align))
  for it in words.paragraphs {
    set text(dir: if it.is_right_to_left { rtl } else { ltr })
    set text(size: calc.max(words.smallest, size * 0.86) * 1pt) if it.is_minor
    par({
      if it.label != "" { text(fill: rgb(words.label_colour), weight: "bold", smallcaps(it.label)) + h(0.45em) }
      for (number, each) in it.runs.enumerate(start: 1) {
        run(each, it.runs.at(number, default: none))
      }
    })
  }
})

#let emblem(it, width, height) = {
  let side = calc.min(height * 0.66, width * 0.55)
  let colour = rgb(it.colour)
  for ring in if it.has_rings { (0.74, 1.0, 1.35) } else { () } {
    place(center + horizon, circle(radius: side * ring, stroke: 0.4pt + colour.transparentize(70%)))
  }
  place(center + horizon, if it.image != none { image(it.image.file, width: side, height: side, fit: "contain") } else {
    text(size: side * 1.1, fill: colour, top-edge: "bounds", bottom-edge: "bounds", it.letter)
  })
}

#let corners = (
  diamond: ((50%, 0%), (100%, 50%), (50%, 100%), (0%, 50%)),
  hexagon: ((50%, 0%), (100%, 25%), (100%, 75%), (50%, 100%), (0%, 75%), (0%, 25%)),
)

#let outline(it, fill, stroke) = if it.shape == "circle" { ellipse(width: 100%, height: 100%, fill: fill, stroke: stroke) } else if it.shape == "shield" {
  curve(fill: fill, stroke: stroke, curve.move((50%, 0%)), curve.quad((72%, 8%), (100%, 8%)), curve.line((100%, 52%)),
    curve.quad((100%, 86%), (50%, 100%)), curve.quad((0%, 86%), (0%, 52%)), curve.line((0%, 8%)),
    curve.quad((28%, 8%), (50%, 0%)), curve.close())
} else { polygon(fill: fill, stroke: stroke, ..corners.at(it.shape)) }

#let inner(it, width, height) = {
  let (width, height) = if it.turn in (90, 270) { (height, width) } else { (width, height) }
  let (width, height) = (width - 2mm * it.padding, height - 2mm * it.padding)
  let content = it.content
  let body = block(width: width, height: height, if content.type == "words" {
    // Placed, so that words which fill their box to the last hair are never carried over.
    place((top: top, middle: horizon, bottom: bottom).at(content.vertical), block(width: width, paragraphs(content, content.size)))
  } else if content.type == "emblem" { emblem(content, width, height) } else {
    image(content.image.file, width: width, height: height, fit: if content.is_cropped { "cover" } else { "contain" })
  })
  place(center + horizon, if it.turn == 0 { body } else { rotate(it.turn * 1deg, reflow: true, body) })
}

#let draw-box(it) = {
  let (x, y, far-x, far-y) = it.place.map(side => side * 1mm)
  let (width, height) = (far-x - x, far-y - y)
  let paint(colour) = rgb(colour).transparentize(100% - it.opacity * 1%)
  let fill = if it.fill == "" { none } else if it.glow == "" { paint(it.fill) } else {
    gradient.radial(paint(it.glow), paint(it.fill), radius: 70%, space: rgb)
  }
  let stroke = if it.border != "" { it.border_width * 1mm + rgb(it.border) }
  let is-art = it.content != none and it.content.type != "words"
  let body = if it.content != none { inner(it, width, height) }
  place(dx: x, dy: y, if it.shape == "rectangle" {
    block(width: width, height: height, fill: fill, stroke: stroke, radius: it.radius * 1mm, clip: is-art, body)
  } else {
    block(width: width, height: height, {
      place(outline(it, fill, none))
      if body != none { place(block(width: width, height: height, clip: is-art, radius: if it.shape == "circle" { 50% } else { 0% }, body)) }
      if stroke != none { place(outline(it, none, stroke)) }
    })
  })
}

// The face's boxes already reach into the bleed.
#let draw(face, bleed) = {
  let (width, height) = face.size.map(side => side * 1mm)
  let card(body) = block(width: width, height: height, body)
  box(width: width + 2 * bleed, height: height + 2 * bleed, place(dx: bleed, dy: bleed, card(for it in face.boxes {
    draw-box(it)
    if it.is_mirrored { place(rotate(180deg, card(draw-box(it)))) }
  })))
}
