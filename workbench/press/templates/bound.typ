// The pages of several PDF files as one.
#let data = json("data.json")
#set document(title: data.title, date: none)
#set page(width: data.page.at(0) * 1mm, height: data.page.at(1) * 1mm, margin: 0pt)

#for (file, pages) in data.parts {
  for number in range(1, pages + 1) { page(place(image(file, page: number, width: 100%))) }
}
