// Editorial: a magazine's serif on paper, with hairlines, an arch and slow dissolves.
#import "/video-queue/kit.typ": *

#let side = if is-beside { start } else { center }
#let serif = (font: scene.fonts.display, weight: 400, number-type: "lining")
#let spaced = (caps: true, weight: 500, tracking: 0.22em)

#let with-italic-end(string) = {
  let words = string.split(" ")
  if words.len() < 2 or string.contains(regex("[^\\p{Latin}\\p{Cyrillic}\\p{Common}]")) {
    return string
  }
  words.slice(0, -1).join(" ") + " " + text(style: "italic", words.last())
}

#let look(c) = (
  brand: (words, width, k) => at-most(width, say(
    words,
    22 * k,
    ..spaced,
    tracking: 0.34em,
    fill: c.ink,
  )),
  title: (words, width, k) => paragraph(
    words,
    width,
    k * if scene.closes or scene.items != () { 56 } else { 82 },
    lines: if scene.closes or length-of(words) < 28 { 2 } else { 3 },
    least: 34 * k,
    leading: 0.36em,
    align: side,
    ..serif,
    tracking: -0.015em,
    fill: c.ink,
    dress: with-italic-end,
  ),
  detail: (words, width, k) => paragraph(
    words,
    width,
    28 * k,
    lines: 2,
    least: 22 * k,
    leading: 0.55em,
    align: side,
    tracking: 0.03em,
    fill: c.muted,
  ),
  item: (number, words, width, k) => box(
    width: width * 1pt,
    stroke: (top: 1pt + c.muted.transparentize(45%)),
    inset: (top: 20pt * k, bottom: 6pt * k),
    row(
      gap: 10,
      box(width: 52pt * k, text(
        font: scene.fonts.display,
        style: "italic",
        size: 30pt * k,
        fill: c.bright,
        numbering("i.", number),
      )),
      paragraph(
        words,
        width - 52 * k - 10,
        40 * k,
        like: scene.items,
        least: 28 * k,
        ..serif,
        fill: c.ink,
      ),
    ),
  ),
  quote: (words, width, k) => paragraph(
    words,
    width,
    54 * k,
    lines: 4,
    least: 28 * k,
    leading: 0.48em,
    align: side,
    ..serif,
    style: "italic",
    fill: c.ink,
  ),
  rating: (_, width, k) => at-most(width, row(
    stars(k * if scene.kind == "review" { 32 } else { 23 }, c.bright),
    say(scene.reviews, 22 * k, tracking: 0.08em, weight: 500, fill: c.muted),
  )),
  badge: (words, width, k) => at-most(width, {
    let rule = line(length: 36pt, stroke: 1.2pt + c.bright)
    row(
      gap: 16,
      if side == center { rule },
      say(words, 27 * k, ..spaced, weight: 600, tracking: 0.14em, fill: c.bright),
      rule,
    )
  }),
  price: (words, width, k) => price-row(
    width,
    gap: 18,
    side: side,
    say(words, 60 * k, ..serif, weight: 500, fill: c.bright),
    if scene.old-price != none { struck(say(scene.old-price, 30 * k, fill: c.muted), c.muted) },
    if scene.discount != none { say(scene.discount, 27 * k, weight: 600, fill: c.ink) },
  ),
  button: (words, width, k) => at-most(width, tag(
    say(words, 21 * k, ..spaced, fill: c.ground),
    60 * k,
    pad: 0.56,
    fill: c.ink,
  )),
  opening: (title: "breathe"),
)

#let column-on(ground) = {
  let c = colors-on(ground)
  arrange(
    parts-of(c, look(c), align: side, enter: "dissolve", pop: "dissolve"),
    align: side,
    stagger: 0.11,
    margin: 58,
  )
}

#let arch(at, ..style) = {
  let (w, h) = (at.width * 1pt, at.height * 1pt)
  let (r, bend) = (calc.min(w / 2, h), 0.4477)
  curve(
    ..style,
    curve.move((0pt, h)),
    curve.line((0pt, r)),
    curve.cubic((0pt, r * bend), (w / 2 * bend, 0pt), (w / 2, 0pt)),
    curve.cubic((w - w / 2 * bend, 0pt), (w, r * bend), (w, r)),
    curve.line((w, h)),
    curve.close(),
  )
}

// Whether an arch leaves the product's upper corners whole. A product seldom fills them.
#let suits-arch(placed) = {
  let (at, subject) = (placed.area, inset(placed.subject, 0.06 * placed.subject.width))
  let (r, x) = (at.width / 2, middle(at).at(0))
  let across = calc.max(x - subject.x, subject.x + subject.width - x)
  at.height >= at.width and calc.norm(across, calc.max(0, at.y + r - subject.y)) <= r
}

#let draw() = {
  let picture = scene.pictures.first()
  let is-dark-page = (
    not scene.closes
      and picture.kind != "cutout"
      and (
        scene.kind == "review" or picture.view == "detail"
      )
  )
  let ground = if is-dark-page { palette.second } else { palette.ground }
  let column = column-on(ground)
  let hairline = 1.2pt + colors-on(ground).muted.transparentize(45%)
  let camera = if scene.closes and not scene.opens { "settle" } else if calc.even(scene.shot) {
    "camera"
  } else { "draw-back" }
  let is-inner = not (scene.opens or scene.closes) and scene.kind != "colours"
  let full = if picture.kind == "footage" or (is-inner and picture.kind == "photo") {
    behind-words(picture, column)
  }
  let panel = if is-inner and picture.kind != "cutout" {
    cover(picture, column.panel, within: column.stage)
  }
  let border = layer(inset(frame, 22), rounded(stroke: hairline), bleed: 2)

  let scenery = if scene.kind == "colours" {
    (border, line-up(column.stage, palette.stage, enter: "dissolve"))
  } else if full != none {
    column = column-on(full.ground)
    window(picture, full, camera: camera)
  } else if panel != none {
    window(picture, panel, camera: camera)
  } else if picture.kind == "cutout" {
    let stage = column.stage
    let width = calc.min(stage.width - 24, 1.25 * stage.height)
    let floor = if picture.stands { scene.height } else { foot(stage) }
    let niche = area(middle(stage).at(0) - width / 2, stage.y + 6, width, floor - stage.y - 6)
    let inside = area(
      stage.x + 16,
      niche.y + 0.05 * niche.height,
      stage.width - 32,
      0.95 * niche.height,
    )
    let placed = stand(picture, if picture.view == "large" { stage } else { inside })
    (
      if not picture.stands and picture.view != "large" { border },
      layer(niche, arch(niche, fill: palette.stage), enter: "unveil"),
      floor-shadow(picture, placed, strength: 26%, enter: "dissolve"),
      cutout(picture, placed, enter: "unveil", motion: if scene.closes and not scene.opens {
        ()
      } else { "approach" }),
    )
  } else {
    let arched = fit(picture, inset(column.stage, 10), margin: 0.12, headroom: 0.08)
    let is-arched = picture.kind != "chart" and suits-arch(arched)
    let placed = if is-arched { arched } else { fit(picture, inset(column.stage, 4)) }
    let outer = inset(placed.area, -12)
    (
      border,
      layer(
        outer,
        if is-arched { arch(outer, stroke: hairline) } else { rounded(stroke: hairline) },
        bleed: 2,
        enter: "unveil",
      ),
      window(
        picture,
        placed,
        shape: if is-arched { arch(placed.area, fill: black) },
        camera: camera,
        enter: "unveil",
      ),
    )
  }
  (
    fill-layer(frame, ground),
    scenery,
    column.layers,
    transition(
      motion => fill-layer(frame, palette.ground, name: "transition", motion: motion),
      head: "uncover",
      tail: "cover",
    ),
  )
}
