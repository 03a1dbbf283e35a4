// Sheets of cards. Each is followed by its backs, unless they lie beside the fronts to be folded over.
#import "face.typ": draw, face-text
#import "sheet.typ": centred-on, side-caption
#let data = json("data.json")
#let bleed = data.bleed * 1mm

#set document(title: data.stamp, date: none)
#set page(width: data.page.at(0) * 1mm, height: data.page.at(1) * 1mm, margin: 0pt)
#show: face-text

#let cut = 0.25pt + luma(150)
#let faces = data.faces.map(face => draw(face, bleed))

// The back and the front meet at the fold, with no bleed between them.
#let opened(front, back) = {
  let (width, height) = data.faces.at(front).size.map(side => side * 1mm)
  let half(side, face) = block(width: width + bleed, height: height + 2 * bleed, clip: true, place(side, faces.at(face)))
  stack(dir: ltr, half(left, back), half(right, front))
}

#for (number, sheet) in data.sheets.enumerate(start: data.first) {
  let turn = if sheet.turned { 90deg } else { 0deg }
  let caption(advice) = side-caption(
    calc.min(5, sheet.cuts.first().first() - data.bleed - 2.2),
    data.stamp,
    [sheet #number of #data.total],
    advice,
  )
  let rule((across, down), stroke) = {
    for x in across { place(dx: x * 1mm, line(angle: 90deg, length: data.page.at(1) * 1mm, stroke: stroke)) }
    for y in down { place(dy: y * 1mm, line(length: 100%, stroke: stroke)) }
  }
  page({
    // Under the cards, so that a fold is marked only in the margins.
    rule(sheet.folds, (thickness: 0.4pt, paint: luma(90), dash: "dashed"))
    for card in sheet.cards {
      let body = if data.fold { opened(card.front, card.back) } else { faces.at(card.front) }
      centred-on(..card.centre, rotate(turn, reflow: true, body))
    }
    rule(sheet.cuts, cut)
    caption(if data.fold [print at actual size; fold on the dashed lines, glue, then cut] else [print at actual size])
  })
  if data.backs {
    page({
      // Seen from behind, a card that lies on its side points the other way.
      for card in sheet.cards { centred-on(..card.behind, rotate(-turn, reflow: true, faces.at(card.back))) }
      caption[backs: flip on the long edge]
    })
  }
}
