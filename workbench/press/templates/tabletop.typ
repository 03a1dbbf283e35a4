// A grid of cards with the back in its last place. A point here is a pixel of the image.
#import "face.typ": draw, face-text
#let data = json("data.json")
#let (width, height) = data.cell.map(side => side * 1pt)

#set page(width: data.columns * width, height: data.rows * height, margin: 0pt, fill: white)
#show: face-text

#let put(number, card) = place(
  dx: calc.rem(number, data.columns) * width,
  dy: calc.quo(number, data.columns) * height,
  scale(x: width, y: height, origin: top + left, card),
)

#for (number, face) in data.fronts.enumerate() { put(number, draw(face, 0mm)) }
#put(data.columns * data.rows - 1, draw(data.back, 0mm))
