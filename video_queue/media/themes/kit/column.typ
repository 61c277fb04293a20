// The column of words: what it holds, in which order, and where it stands in each shape.
#import "layers.typ": *
#import "colors.typ": *
#import "words.typ": *

// In a tall frame, Reels, Shorts and TikTok all leave this clear, in either direction of writing.
#let clear-of-feeds = inset(
  area(
    scene.width * 192 / 1080,
    scene.height * 288 / 1920,
    scene.width * 696 / 1080,
    scene.height * 552 / 1920,
  ),
  6,
)
// Below that, only this much of the width is clear.
#let clear-lower-down = scene.width * 480 / 1080 - 12

// Whether the words stand beside the picture, and not above it.
#let is-beside = (
  is-wide
    or (
      not is-tall
        and scene.width >= scene.height
        and {
          let (subject, view, ..) = scene.pictures.first()
          let is-listing = scene.closes or scene.items != ()
          let extras = (
            scene.legal,
            scene.label,
            scene.lowest-price,
            scene.price-until,
            scene.rating,
            scene.badge,
          )
          let is-crowded = scene.closes and extras.filter(each => each != none).len() >= 4
          let widest = if is-crowded { 2 } else if is-listing { 0.82 } else { 0.75 }
          scene.kind != "colours" and subject.width / subject.height < widest
        }
    )
)

// A wide product at the foot of its photo would end under a feed's caption in a tall panel.
#let sits-low = {
  let (subject, height, view, kind, open, ..) = scene.pictures.first()
  let below = height - middle(subject).at(1)
  view == "large" and kind == "photo" and "bottom" not in open and below < 0.3 * subject.width
}

// One element of the column. `draw` takes the width and a scale, and gives content.
#let part(name, draw, gap: 22, enter: none, motion: ()) = (
  name: name,
  draw: draw,
  gap: gap,
  enter: enter,
  motion: motion,
)

#let small-print(c, align) = {
  let joined(..all) = {
    let all = all.pos().filter(each => each != none)
    if all != () {
      (
        all.first()
          + (text: all.map(each => each.text).join("\u{a0}· "), tall: all.any(each => each.tall))
      )
    }
  }
  let lines = (
    ("notes", joined(scene.price-until, scene.unit-price)),
    ("notes", scene.lowest-price),
    (if scene.legal == none { "label" } else { "legal" }, joined(scene.legal, scene.label)),
  )
  lines
    .filter(((_, words)) => words != none)
    .enumerate()
    .map(((number, (name, words))) => part(
      name,
      (width, k) => paragraph(words, width, least-size, align: align, fill: c.muted, weight: 500),
      gap: if number == 0 { 24 } else { 13 },
    ))
}

// The parts of this shot, in their usual order. An element whose data is missing is left out.
// `look` has a function for each element. Each takes the element's words, the width and a scale.
#let parts-of(c, look, align: center, enter: none, pop: none) = {
  let has(name, words, gap: 22, enter: enter, motion: ()) = if words != none {
    part(name, look.at(name).with(words), gap: gap, enter: enter, motion: motion)
  }
  let shows-brand = scene.number == 0 or scene.closes
  let opening(name) = if scene.opens {
    look.at("opening", default: (:)).at(name, default: ())
  } else { () }
  (
    if shows-brand and scene.logo != none {
      part(
        "logo",
        (width, k) => at-most(width, logo-on(c.ground, 70 * calc.max(k, 0.8))),
        enter: enter,
      )
    } else if shows-brand { has("brand", scene.brand) },
    has("title", title, gap: 26, motion: opening("title")),
    ..details.map(words => has("detail", words, gap: 24)),
    ..scene
      .items
      .enumerate()
      .map(((number, words)) => part(
        "item",
        look.item.with(number + 1, words),
        gap: if number == 0 { 32 } else { 16 },
        enter: enter,
      )),
    if scene.kind == "review" { has("rating", scene.rating, enter: pop) },
    has("quote", scene.quote, gap: 26),
    if scene.kind != "review" { has("rating", scene.rating, gap: 20) },
    // On the end card, the discount beside the price takes the badge's place.
    if scene.discount == none or (scene.opens and scene.badge != scene.discount) {
      has("badge", scene.badge, enter: pop, motion: opening("badge"))
    },
    has("price", scene.price, gap: 24, enter: pop),
    has("button", scene.cta, gap: 24, enter: pop, motion: look.at("button-motion", default: ())),
    ..small-print(c, align),
    if scene.subtitles != () {
      part("subtitles", (width, k) => box(width: width * 1pt, height: 50pt)) + (ground: c.ground)
    },
  ).filter(each => each != none)
}

#let subtitle-layers(at, align, ground) = scene.subtitles.map(cue => {
  let (fill, ink) = if is-dark(ground) { (white, dark) } else { (dark, white) }
  let drawn = tag(say(cue, 29, weight: 700, fill: ink), 50, pad: 0.32, radius: 10pt, fill: fill)
  layer(at, std.align(align + horizon, at-most(at.width, drawn)), name: "subtitle", during: (
    cue.start,
    cue.end,
  ))
})

// The parts drawn at a scale, as rows. The button stands beside the price if there is room, and
// otherwise comes last. Those named in `low` are narrow enough to stand below a tall frame's zone.
#let rows-at(parts, width, k, low) = {
  let rows = parts.map(each => {
    let room = if each.name in low { clear-lower-down } else { width }
    let body = (each.draw)(room, k)
    let size = measure(body, width: width * 1pt)
    (each + (body: body, width: size.width.pt(), height: size.height.pt()),)
  })
  let (price, button) = ("price", "button").map(name => parts.position(each => each.name == name))
  if button == none { return rows }
  let (drawn,) = rows.remove(button)
  if price != none and not is-beside and rows.at(price).first().width + drawn.width + 28 <= width {
    rows.at(price).push(drawn)
  } else { rows.push((drawn,)) }
  rows
}

#let row-height(row) = calc.max(..row.map(each => each.height))
#let gap-before(row, k) = row.first().gap * calc.max(k, 0.65)
#let height-of(rows, k) = (
  rows
    .enumerate()
    .map(((number, row)) => (
      row-height(row) + if number > 0 { gap-before(row, k) } else { 0 }
    ))
    .sum(default: 0)
)

// Sets the parts in the shape's zone for words, smaller if they must be, and returns:
// `layers`; `words`, the area that they take; `panel`, all the rest of the frame; and `stage`,
// the part of the panel in which a product is safe.
#let arrange(parts, align: center, stagger: 0.07, margin: 44) = {
  let (width, height) = (scene.width, scene.height)
  let zone = if is-tall { clear-of-feeds } else if is-wide {
    area(84, margin + 24, width * 0.47 - 104, height - 2 * margin - 48)
  } else if is-beside {
    area(margin + 4, margin + 16, width * 0.5 - margin - 8, height - 2 * margin - 32)
  } else {
    area(
      margin + 16,
      margin + 12,
      width - 2 * margin - 32,
      height * if scene.closes or scene.items != () { 0.36 } else { 0.29 },
    )
  }

  // Words that do not fit are made smaller. Past a point, they take more room instead, and then
  // the least needed are left out.
  let k = if is-wide { 1.2 } else if is-tall { 1 } else { 0.9 }
  let low = if is-tall and align == center { ("button",) } else { () }
  let (rows, remedies) = ((), ("room", "brand", "rating", "badge"))
  while true {
    rows = rows-at(parts, zone.width, k, low)
    let upper = rows.filter(row => row.first().name not in low)
    let over = height-of(upper, k) / zone.height
    if over <= 1 or k < 0.15 { break }
    if k > 0.74 or remedies == () or (k > 0.6 and remedies.first() != "room") {
      k *= calc.clamp(calc.pow(over, -0.6), 0.8, 0.95)
    } else {
      let remedy = remedies.remove(0)
      parts = parts.filter(each => each.name != remedy or scene.kind == "review")
      if remedy == "room" and is-tall { low = ("button", "legal", "label", "subtitles") }
      if remedy == "room" and not (is-tall or is-beside) { zone.height += height * 0.1 }
    }
  }

  // Only words that nobody could read in the time still do not fit. They shrink all together.
  let upper = rows.filter(row => row.first().name not in low)
  let most = if is-tall { 0.65 * height - 6 - zone.y } else { zone.height }
  let squeeze = calc.min(
    1,
    zone.height / calc.max(1, height-of(upper, k)),
    most / calc.max(1, height-of(rows, k)),
  )
  if squeeze < 1 {
    rows = rows.map(row => row.map(each => (
      each
        + (
          body: scale(squeeze * 100%, reflow: true, box(
            width: each.width * 1pt + 0.5pt,
            each.body,
          )),
          width: each.width * squeeze,
          height: each.height * squeeze,
          gap: each.gap * squeeze,
        )
    )))
  }

  let total = height-of(rows, k)
  let top = if is-beside { (height - total) / 2 } else { zone.y }
  let (y, layers) = (top, ())
  for (number, row) in rows.enumerate() {
    if number > 0 { y += gap-before(row, k) }
    let used = row.map(each => each.width + 28).sum() - 28
    let is-centred = align == center or row.first().name in low
    let x = zone.x + if is-centred { (zone.width - used) / 2 } else { 0 }
    for each in row {
      let at = mirrored(area(
        x,
        y + (row-height(row) - each.height) / 2,
        each.width + 0.5,
        each.height,
      ))
      // Words that stay from shot to shot enter only once.
      let pace = if each.name == "item" { 2.2 } else { 1 }
      layers.push(if each.name == "subtitles" {
        subtitle-layers(at, if is-centred { center } else { align }, each.ground)
      } else {
        layer(
          at,
          each.body,
          name: each.name,
          bleed: 36,
          motion: each.motion,
          enter: if scene.shot == 0 or turns-to-name { each.enter },
          // The first words are already on their way at the cut, so that no frame is without any.
          delay: if scene.opens { 0 } else if each.name == "title" { -0.1 } else {
            stagger * pace * number - 0.1
          },
        )
      })
      x += each.width + 28
    }
    y += row-height(row)
  }

  let panel = if is-beside {
    let x = zone.x + zone.width + if is-wide { 40 } else { 18 }
    area(x, 0, width - x, height)
  } else { area(0, y + 36, width, height - y - 36) }
  let stage = if is-beside {
    area(panel.x + 12, margin, panel.width - margin - 12, height - 2 * margin)
  } else {
    // A feed's caption covers the foot of a tall frame.
    area(
      margin,
      panel.y + 4,
      width - 2 * margin,
      panel.height - 4 - if is-tall { 130 } else { margin },
    )
  }
  if is-tall and sits-low {
    panel.height = calc.min(panel.height, 0.82 * width)
    stage.height = calc.min(stage.height, panel.height - 24)
  }
  (
    layers: layers,
    words: mirrored(area(zone.x, top, zone.width, total)),
    panel: mirrored(panel),
    stage: mirrored(stage),
  )
}
