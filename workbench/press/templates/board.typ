// Each board in equal tiles, one to a page.
#import "sheet.typ": caption
#let data = json("data.json")

#set document(title: data.stamp, date: none)
#set text(font: "Libertinus Serif")
#let cut = 0.3pt + luma(110)

#for board in data.boards {
  let (paper-width, paper-height) = board.page.map(side => side * 1mm)
  let (whole-width, whole-height) = board.size.map(side => side * 1mm)
  let (width, height) = (whole-width / board.columns, whole-height / board.rows)
  let (x, y) = ((paper-width - width) / 2, (paper-height - height) / 2)
  let picture = box(width: whole-width, height: whole-height, image(board.file, width: whole-width))
  for (row, column) in board.tiles {
    page(width: paper-width, height: paper-height, margin: 0pt, {
      for edge in (x, x + width) { place(dx: edge, line(angle: 90deg, length: paper-height, stroke: cut)) }
      for edge in (y, y + height) { place(dy: edge, line(length: paper-width, stroke: cut)) }
      let strip = data.overlap * 1mm
      place(dx: x, dy: y, box(width: width + strip, height: height + strip, clip: true, place(
        dx: -column * width,
        dy: -row * height,
        picture,
      )))
      let advice = if board.tiles.len() > 1 {
        (
          [row #(row + 1) of #board.rows, column #(column + 1) of #board.columns],
          [trim the top and left edges, and glue them over the tiles before],
        )
      }
      place(dx: x + 2mm, dy: y - 4mm, caption(data.stamp, [print at actual size], ..advice))
    })
  }
}
