// The two sides of one card. `face` comes from faces.py.

#let ink = rgb("#1d1d24")

#let card-text(body) = {
  // Ligatures would turn some pairs of typed characters into others.
  set text(font: "Libertinus Serif", fill: ink, hyphenate: false, ligatures: false, overhang: false)
  set par(leading: 0.5em, spacing: 0.85em, linebreaks: "simple")
  set block(spacing: 0pt)
  body
}

// The frame and its lettering shrink with the card, but less than it does.
#let zoom(face) = calc.sqrt(calc.min(face.size.at(0) / 63, face.size.at(1) / 88))
#let rim(face) = 3mm * zoom(face)
#let inner-width(face) = face.size.at(0) * 1mm - 2 * rim(face)
#let inner-height(face) = face.size.at(1) * 1mm - 2 * rim(face)
#let padding(face) = 2.6mm * zoom(face)
#let on-frame(face) = rgb(face.on_frame)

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

#let title(face, size) = text(size: size * 1pt, weight: "bold", fill: on-frame(face), face.title)

#let header(face, size) = block(width: inner-width(face), inset: (top: 1.4mm, bottom: 2.8mm), {
  set par(leading: 0.35em)
  align(center, title(face, size))
})

#let medal(face, label, value) = box(inset: (x: 0.45em), align(center, stack(
  spacing: 0.35em,
  box(width: 2.1em, height: 2.1em, radius: 50%, stroke: 0.9pt + rgb(face.deep), fill: white, align(
    center + horizon,
    text(size: if value.len() > 2 { 0.95em } else { 1.35em }, weight: "bold", fill: rgb(face.deep), value),
  )),
  text(size: calc.max(5pt, 0.72 * text.size), fill: rgb(face.deep), label),
)))

#let body(face, size) = block(width: inner-width(face), inset: padding(face), {
  set text(size: size * 1pt)
  set align(center)
  if face.medals != () { par(context for (label, value) in face.medals { medal(face, label, value) }) }
  // Short rules read well centred; long ones need a straight edge.
  set align(if size < 9 { left } else { center })
  for runs in face.text { par(with-icons(runs)) }
  for (label, runs) in face.notes {
    set text(size: calc.max(6, size * 0.85) * 1pt)
    par(if label in ("flavour", "flavor") { emph(with-icons(runs)) } else {
      text(fill: rgb(face.deep), weight: "bold", smallcaps(label)) + h(0.5em) + with-icons(runs)
    })
  }
})

#let footer(face) = block(width: inner-width(face), inset: (top: 1.5mm, x: 0.6mm), {
  set text(size: 6pt, fill: on-frame(face))
  grid(columns: (1fr, auto), align: left + top, column-gutter: 1mm, face.footer, "v " + face.version)
})

#let art(face, height) = {
  let width = inner-width(face)
  let side = calc.min(height * 0.68, width * 0.55)
  let glow = gradient.radial(rgb(face.glow), rgb(face.night), radius: 70%, space: rgb)
  block(width: width, height: height, clip: true, radius: (top: 1.5mm), fill: if not face.low_ink { glow }, {
    if face.picture != none { place(image(face.picture, width: width, height: height, fit: "cover")) } else {
      for ring in if face.low_ink { () } else { (0.72, 1.0, 1.35) } {
        place(center + horizon, circle(radius: side * ring, stroke: 0.4pt + white.transparentize(80%)))
      }
      place(center + horizon, if face.icon != none { image(face.icon, width: side, height: side, fit: "contain") } else {
        text(size: side * 1.1, fill: if face.low_ink { rgb(face.deep) } else { white }, upper(face.title.first()))
      })
    }
  })
}

#let blank(face, bleed, fill, body) = {
  let (width, height) = face.size.map(side => side * 1mm + 2 * bleed)
  box(width: width, height: height, fill: if not face.low_ink { fill }, inset: bleed + rim(face), body)
}

#let front(face, bleed) = blank(face, bleed, rgb(face.frame), {
  let fit = face.fit
  let panel = block(
    width: 100%,
    height: 100%,
    radius: if fit.art > 0 and not face.low_ink { (bottom: 1.5mm) } else { 1.5mm },
    fill: if not face.low_ink { rgb("#fdfaf2") },
    stroke: if face.low_ink { 0.6pt + rgb(face.deep) },
    align(horizon, body(face, fit.text)),
  )
  grid(
    rows: (auto, fit.art * 1pt, 1fr, auto),
    header(face, fit.title),
    if fit.art > 0 { art(face, fit.art * 1pt) },
    panel,
    footer(face),
  )
})

#let on-one-line(width, words) = context {
  let ratio = calc.min(1, width / calc.max(1pt, measure(words).width))
  scale(ratio * 100%, reflow: true, box(width: measure(words).width + 0.1pt, words))
}

#let emblem(face, bleed) = blank(face, bleed, gradient.radial(rgb(face.deep), rgb(face.night), radius: 65%, space: rgb), {
  let colour = rgb(if face.low_ink { face.deep } else { face.light })
  let side = calc.min(inner-width(face), inner-height(face) * 0.7) * 0.42
  let room = inner-width(face) * 0.8
  // A plain margin round the frame hides a sheet that was fed a little askew.
  place(center + horizon, rect(width: 100% - 3mm, height: 100% - 3mm, radius: 2mm, stroke: 0.6pt + colour))
  place(center + horizon, circle(radius: side * 0.78, stroke: 0.6pt + colour))
  place(center + horizon, image(face.icon, width: side, height: side, fit: "contain"))
  set text(fill: on-frame(face))
  place(center + horizon, dy: side * 1.25, on-one-line(room, text(size: 17pt * zoom(face), smallcaps(face.title))))
  place(center + horizon, dy: -side * 1.2, on-one-line(room, text(size: 9pt, fill: colour, emph(face.game))))
})

#let back(face, bleed) = if face.picture == none { emblem(face, bleed) } else {
  let (width, height) = face.size.map(side => side * 1mm + 2 * bleed)
  box(width: width, height: height, image(face.picture, width: width, height: height, fit: "cover"))
}
