// Sheets of cards, each followed by its backs.
#import "card.typ": back, card-text, front
#import "sheet.typ": centred-on, side-caption
#let data = json("data.json")
#let bleed = data.bleed * 1mm

#set document(title: data.stamp, date: none)
#set page(width: data.page.at(0) * 1mm, height: data.page.at(1) * 1mm, margin: 0pt)
#show: card-text

#let cut = 0.25pt + luma(150)

#for (number, sheet) in data.sheets.enumerate(start: data.first) {
  let (across, down) = sheet.cuts
  let turn = if sheet.turned { 90deg } else { 0deg }
  let caption(advice) = side-caption(
    calc.min(5, across.first() - data.bleed - 2.2),
    data.stamp,
    [sheet #number of #data.total],
    advice,
  )
  page({
    for (face, x, y) in sheet.fronts { centred-on(x, y, rotate(turn, reflow: true, front(face, bleed))) }
    for x in across { place(dx: x * 1mm, line(angle: 90deg, length: data.page.at(1) * 1mm, stroke: cut)) }
    for y in down { place(dy: y * 1mm, line(length: 100%, stroke: cut)) }
    caption[print at actual size]
  })
  if data.backs {
    page({
      // Seen from behind, a card that lies on its side points the other way.
      for (face, x, y) in sheet.backs { centred-on(x, y, rotate(-turn, reflow: true, back(face, bleed))) }
      caption[backs: flip on the long edge]
    })
  }
}
