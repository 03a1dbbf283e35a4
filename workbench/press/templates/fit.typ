// For each card, the sizes of its title, text and art, or none if its words cannot fit.
#import "card.typ": *
#show: card-text
#let data = json("data.json")

#let fit(face) = {
  let width = inner-width(face) - 2 * padding(face)
  let natural = measure(title(face, 10)).width
  let title-size = calc.clamp(10 * width / calc.max(natural, 1pt), 9 * zoom(face), 14 * zoom(face))
  // A word has nowhere to break, so the widest one limits the size.
  let size-for(words) = 10 * width / calc.max(1pt, ..words.map(word => measure(text(10pt, weight: "bold", word)).width))
  if natural * title-size / 10 > width { title-size = calc.min(title-size, size-for(face.title.split())) }
  let widest = size-for(face.longest)
  let room = inner-height(face) - measure(header(face, title-size)).height - measure(footer(face)).height
  let sizes = range(21, 2 * data.smallest - 1, step: -1).map(half-points => half-points / 2)
  for size in sizes.filter(size => size <= widest and title-size >= data.smallest) {
    let spare = room - measure(body(face, size)).height
    // The art gives way before the text gets small, but a picture keeps a strip.
    let least = if size > 9 { room * 0.3 } else if face.picture != none { room * 0.15 } else { 0pt }
    if spare >= least {
      let art = calc.min(spare, room * if face.text == () { 0.65 } else { 0.46 })
      return (title: title-size, text: size, art: if art < room * 0.15 { 0 } else { art.pt() })
    }
  }
}

#context [#metadata(data.faces.map(fit)) <answer>]
