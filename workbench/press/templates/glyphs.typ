// typst draws a character that no font has as an empty box and says nothing, so look for that box's exact outline.
#set text(font: "Libertinus Serif", top-edge: "bounds", bottom-edge: "bounds")
#context {
  let empty-box = measure("\u{10FFFD}")
  [#metadata(json("data.json").filter(character => measure(character) == empty-box)) <answer>]
}
