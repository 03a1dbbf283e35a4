// For each box of words, the size at which they fit and how much taller the box must be; or none if they cannot fit.
#import "face.typ": face-text, paragraphs, styled
#show: face-text

#let fit(it) = {
  let words = it.words
  let (width, height) = (it.width * 1mm, it.height * 1mm)
  // A word has nowhere to break, so the widest one limits the size.
  let natural(word) = measure(styled(words, 10, text(weight: if word.bold { "bold" } else { "regular" }, word.text))).width
  let size = calc.min(words.size, calc.floor(100 * width / calc.max(0.1pt, ..it.longest.map(natural))) / 10)
  while size >= words.smallest {
    let over = measure(block(width: width, paragraphs(words, size))).height - height
    // Words shrink a little first. Then the art gives up some of its room, and at last most of it.
    let share = if size > 0.88 * words.size { 0 } else if size > 0.76 * words.size { 0.5 } else { 1 }
    if size == words.smallest { share = 1 }
    if over <= it.spare * share * 1mm + 0.01pt { return (size, calc.max(0, over.mm())) }
    size = if size > words.smallest { calc.max(words.smallest, size - calc.max(0.5, size / 20)) } else { 0 }
  }
}

#context [#metadata(json("data.json").map(fit)) <answer>]
