// Drawings, and pages of PDF files, as images. A point here is a pixel.
#for it in json("data.json") {
  let (width, height) = it.pixels.map(side => side * 1pt)
  page(width: width, height: height, margin: 0pt, fill: none,
    place(image(it.file, page: it.page, width: width, height: height, fit: "stretch")))
}
