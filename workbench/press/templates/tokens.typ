// Sheets of tokens. Up to the last that has a reverse, each is followed by a page of backs.
#import "sheet.typ": caption, centred-on
#let data = json("data.json")

#set document(title: data.stamp, date: none)
#set page(width: data.page.at(0) * 1mm, height: data.page.at(1) * 1mm, margin: 0pt)
#set text(font: "Libertinus Serif", ligatures: false)

// The cut lines go on top, since a tile's picture reaches them.
#let token(file, width, height, drawn, stroke) = box(width: width * 1mm, height: height * 1mm, {
  place(center + horizon, image(file, width: drawn * 1mm))
  place(rect(width: 100%, height: 100%, stroke: stroke))
})
#let footer(..parts) = place(bottom + center, dy: -7mm, caption(data.stamp, ..parts))

#for (number, sheet) in data.sheets.enumerate(start: 1) {
  let position = [sheet #number of #data.sheets.len()]
  page({
    for (title, amount, x, y) in sheet.headings {
      place(dx: x * 1mm, dy: y * 1mm, text(12pt, weight: "bold", title) + h(0.7em) + text(10pt, luma(80), amount))
    }
    for (file, x, y, ..size) in sheet.fronts { centred-on(x, y, token(file, ..size, 0.25pt + luma(170))) }
    footer(position)[print at actual size]
  })
  if data.sheets.slice(number - 1).any(sheet => sheet.backs != ()) {
    page({
      for (file, x, y, ..size) in sheet.backs { centred-on(x, y, token(file, ..size, none)) }
      footer(position)[backs: flip on the long edge]
    })
  }
}
