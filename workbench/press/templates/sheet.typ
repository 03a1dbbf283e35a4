// What every sheet of components has. Positions are in millimetres from the top left of the paper.

#let centred-on(x, y, body) = place(center + horizon, dx: x * 1mm - 50%, dy: y * 1mm - 50%, body)

#let caption(..parts) = text(size: 6.5pt, fill: luma(90), parts.pos().join("  ·  "))

// Along the left edge, which has room even when cards fill the height of the paper.
#let side-caption(x, ..parts) = place(left + horizon, dx: x * 1mm, rotate(-90deg, reflow: true, caption(..parts)))
