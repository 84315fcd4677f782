// The layout of the summary PDF. pdf.py gives every word.
#let data = json(bytes(sys.inputs.page))
#let words = data.words
#let (ink, quiet, rule) = (rgb("1b2430"), rgb("55606e"), rgb("d3d9e0"))
#let accent = rgb((
  self_care: "1d6f42",
  consultation: "1c5d99",
  consultation_24: "94560a",
  emergency: "b3261e",
  emergency_ambulance: "b3261e",
).at(data.level))

#set document(title: words.title, author: "Anamna")
#set page(paper: "a4", margin: (x: 18mm, y: 16mm))
#set text(font: data.families, fallback: false, fill: ink, lang: data.language, hyphenate: false)
#set par(leading: 0.6em, spacing: 0.9em)
#show heading: set text(size: 1em)
#show heading.where(level: 1): set block(below: 1.1em)
#show heading.where(level: 2): set block(above: 1.7em, below: 0.7em)

#let small(body) = text(size: 0.86em, fill: quiet, body)

#let capped(items, most) = {
  if items.len() <= most { return items }
  (..items.slice(0, most), text(fill: quiet, words.more.replace("{count}", str(items.len() - most))))
}
#let run-in(items, most) = capped(items, most).join(text(fill: quiet, "\u{a0}· "))

#let masthead = {
  heading(text(size: 1.9em, words.title))
  small(words.subtitle)
  block(above: 1.4em, grid(
    columns: (1fr, auto, auto), column-gutter: 2em, row-gutter: 0.6em, align: bottom,
    ..(words.patient, words.completed, words.reference).map(small),
    strong(data.patient), data.completed, text(size: 0.86em, data.reference),
  ))
}

#let advice(most) = block(
  width: 100%, above: 1.5em, inset: 1.1em, fill: accent.lighten(93%), stroke: (left: 3pt + accent),
  {
    small(words.advice)
    block(above: 0.7em, text(size: 1.55em, weight: "bold", fill: accent, data.title))
    data.instructions.map(par).join()
    if data.serious != () { par[#strong(words.serious + ":") #run-in(data.serious, most)] }
  },
)

#let conditions = {
  heading(level: 2, words.conditions)
  if data.conditions == () { par(words.no_conditions) } else {
    table(
      columns: (1fr, auto, 30mm, auto), align: (x, _) => horizon + if x == 3 { right } else { left },
      inset: (x, _) => (left: if x > 0 { 1em } else { 0em }, right: 0em, y: 0.5em),
      stroke: (_, _) => (bottom: 0.5pt + rule),
      table.header(
        small(words.conditions_note), small(words.icd10), table.cell(colspan: 2, small(words.likelihood)),
      ),
      ..data.conditions.map(each => (
        each.name + if lower(each.common) != lower(each.name) [ #h(0.4em) #small(each.common)],
        each.icd10,
        block(width: 100%, fill: rule, rect(width: each.probability * 100%, height: 0.55em, fill: quiet)),
        each.percent,
      )).flatten(),
    )
  }
}

#let findings(most) = if data.findings != (:) {
  heading(level: 2, words.findings)
  table(
    columns: (6.5em, 1fr), inset: (x: 0em, y: 0.6em), stroke: (_, _) => (top: 0.5pt + rule),
    ..for (state, items) in data.findings {
      (strong(words.states.at(state)), run-in(items, most.at(state)))
    },
  )
}

#let unmatched(most) = if data.unmatched != () {
  heading(level: 2, words.unmatched)
  par(small(words.unmatched_note))
  let items = data.unmatched.map(each => {
    each.text
    if each.state != "present" { small(" (" + words.states.at(each.state) + ")") }
  })
  list(..capped(items, most))
}

#let footer = {
  set text(size: 7.5pt, fill: quiet)
  line(length: 100%, stroke: 0.5pt + rule)
  if data.has_gaps { par(words.unprintable_note) }
  par(data.disclaimer)
}

// Tried in turn until the page fits: smaller type first, then fewer items, and what is present goes last.
#let fits = (
  (10pt, 200, 200, 20), (9.25pt, 200, 200, 20), (8.5pt, 200, 200, 20), (7.5pt, 200, 200, 20),
  (7.5pt, 200, 90, 20), (7.5pt, 200, 60, 10), (7.5pt, 200, 30, 10), (7.5pt, 120, 15, 6),
  (7.5pt, 70, 10, 5), (7.5pt, 35, 6, 4), (7pt, 12, 3, 2),
)
#let body(size, present, others, quotes) = {
  set text(size: size)
  masthead
  advice(calc.max(others, 12))
  conditions
  findings((present: present, absent: others, unknown: others))
  unmatched(quotes)
}

#layout(room => {
  let height(content) = measure(content, width: room.width).height
  let left = room.height - height(footer) - 8pt
  let fit = fits.find(fit => height(body(..fit)) <= left)
  let chosen = body(..if fit == none { fits.last() } else { fit })
  block(width: 100%, height: room.height, breakable: false, {
    place(top, block(width: 100%, chosen))
    place(bottom, block(width: 100%, footer))
  })
})
