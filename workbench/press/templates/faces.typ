// A page for each face, as large as the card with its bleed.
#import "face.typ": draw, face-text
#let data = json("data.json")
#set document(title: data.at("title", default: none), date: none)
#show: face-text

#for face in data.faces {
  let (width, height) = face.size.map(side => (side + 2 * data.bleed) * 1mm)
  page(width: width, height: height, margin: 0pt, fill: white, place(draw(face, data.bleed * 1mm)))
}
