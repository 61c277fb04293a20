// Tech: a dark grid, a glow and fine marks, with words set flush and wiped in.
#import "/video-queue/kit.typ": *

#let grotesk = (font: scene.fonts.display, weight: 700)

#let look(c) = {
  let chip(words, size, height) = tag(
    say(words, size, ..grotesk, caps: true, tracking: 0.04em, fill: c.bright),
    height,
    pad: 0.36,
    radius: 6pt,
    stroke: 1.6pt + c.bright,
  )
  (
    brand: (words, width, k) => at-most(width, row(
      gap: 12,
      square(size: 12pt, fill: c.bright),
      say(words, 22 * k, ..grotesk, caps: true, tracking: 0.2em, fill: c.ink),
    )),
    title: (words, width, k) => paragraph(
      words,
      width,
      k * if scene.closes or scene.items != () { 54 } else { 80 },
      lines: if scene.closes { 2 } else { 3 },
      least: 34 * k,
      leading: 0.3em,
      ..grotesk,
      tracking: -0.035em,
      fill: c.ink,
    ),
    detail: (words, width, k) => paragraph(
      words,
      width,
      28 * k,
      lines: 2,
      least: 22 * k,
      leading: 0.5em,
      weight: 500,
      fill: c.bright,
    ),
    item: (number, words, width, k) => box(
      width: width * 1pt - 2pt,
      radius: 8pt,
      inset: 21pt * k,
      fill: mixed(c.ground, c.ink, 7%),
      stroke: 1.2pt + mixed(c.ground, c.bright, 45%),
      row(
        gap: 16,
        box(width: 38pt * k, text(
          font: scene.fonts.display,
          weight: 700,
          size: 27pt * k,
          fill: c.bright,
          "0" + str(number),
        )),
        paragraph(
          words,
          width - 80 * k - 20,
          35 * k,
          like: scene.items,
          least: 27 * k,
          ..grotesk,
          fill: c.ink,
        ),
      ),
    ),
    quote: (words, width, k) => paragraph(
      words,
      width,
      52 * k,
      lines: 4,
      least: 27 * k,
      ..grotesk,
      weight: 500,
      tracking: -0.02em,
      fill: c.ink,
    ),
    rating: (_, width, k) => at-most(width, row(
      stars(k * if scene.kind == "review" { 38 } else { 25 }, c.bright),
      say(scene.reviews, 23 * k, weight: 500, fill: c.muted),
    )),
    badge: (words, width, k) => at-most(width, chip(words, 29 * k, 50 * k)),
    price: (words, width, k) => price-row(
      width,
      gap: 18,
      side: start,
      say(words, 84 * k, ..grotesk, tracking: -0.01em, fill: c.bright),
      if scene.old-price != none { struck(say(scene.old-price, 31 * k, fill: c.muted), c.muted) },
      if scene.discount != none { chip(scene.discount, 25 * k, 42 * k) },
    ),
    button: (words, width, k) => at-most(width, tag(
      say(words, 29 * calc.max(k, 0.85), ..grotesk, fill: c.on-accent),
      64 * calc.max(k, 0.85),
      radius: 8pt,
      fill: c.accent,
    )),
    opening: (title: "nudge", badge: "blink"),
  )
}

#let grid-lines(color) = layer(frame, {
  let stroke = 1pt + color
  for x in range(0, int(scene.width), step: 60) {
    place(top + left, line(
      start: (x * 1pt + 0.5pt, 0pt),
      angle: 90deg,
      length: scene.height * 1pt,
      stroke: stroke,
    ))
  }
  for y in range(0, int(scene.height), step: 60) {
    place(top + left, line(
      start: (0pt, y * 1pt + 0.5pt),
      length: scene.width * 1pt,
      stroke: stroke,
    ))
  }
})

// A viewfinder's four corners, which close in on an area.
#let corners(at, color) = range(4).map(number => {
  let (x, y) = (calc.rem(number, 2), calc.quo(number, 2))
  let edges = (
    (("left", "right").at(x), 3pt + color),
    (("top", "bottom").at(y), 3pt + color),
  ).to-dict()
  layer(
    area(at.x + x * (at.width - 40), at.y + y * (at.height - 40), 40, 40),
    rounded(stroke: edges),
    bleed: 4,
    pivot: (0.5 + (0.5 - x) * at.width / 48, 0.5 + (0.5 - y) * at.height / 48),
    motion: "lock",
  )
})

// A dial of ticks around a disc.
#let dial(size, color) = for number in range(72) {
  let (angle, long) = (number * 5deg, calc.rem(number, 6) == 0)
  let point(radius) = (calc.cos(angle), calc.sin(angle)).map(each => (
    (size / 2 + each * radius) * 1pt
  ))
  place(top + left, line(
    start: point(size / 2 - if long { 16 } else { 9 }),
    end: point(size / 2),
    stroke: if long { 2.4pt + color } else { 1.4pt + color.transparentize(45%) },
  ))
}

#let column-on(ground) = {
  let c = colors-on(ground)
  // A price is never wiped in, since half of one would be another price.
  arrange(
    parts-of(c, look(c), align: start, enter: "wipe", pop: "slide"),
    align: start,
    stagger: 0.08,
    margin: 48,
  )
}

#let draw() = {
  let picture = scene.pictures.first()
  let ground = palette.ground
  let (column, c) = (column-on(ground), colors-on(ground))
  let camera = if scene.closes and not scene.opens { "settle" } else if calc.even(scene.shot) {
    "camera"
  } else { "draw-back" }
  // A photo that is as dark as the theme needs no window.
  let is-night = (
    picture.ground != ()
      and luminance(rgb(picture.ground.last())) < 0.05
      and not scene.branded.ground
  )
  let full = if (
    picture.kind == "footage" or (picture.kind == "photo" and picture.view == "whole" and is-night)
  ) { behind-words(picture, column) }
  let glow(at) = layer(inset(at, 30), oval(fill: palette.second), blur: 70)
  let lines = grid-lines(c.ink.transparentize(94%))
  let notch(length) = ((0, 0), (0.58 * length, 0), (0.58 * length + 30, 30), (length, 30))
  let rim = nearer-words(column.panel, 4)

  let scenery = if scene.kind == "colours" {
    (glow(column.stage), lines, line-up(column.stage, palette.stage, radius: 10, enter: "scan"))
  } else if full != none {
    column = column-on(full.ground)
    (
      window(picture, full, camera: camera),
      if picture.kind == "photo" { corners(column.stage, c.bright) },
    )
  } else if picture.kind == "cutout" and picture.view == "large" {
    (
      lines,
      layer(rim, edged(rim, notch, fill: c.accent)),
      layer(column.panel, edged(column.panel, notch, fill: mixed(palette.stage, white, 12%))),
      cutout(
        picture,
        stand(picture, moved(column.stage, 0, 26)),
        enter: "glide",
        motion: "approach",
      ),
    )
  } else if picture.kind == "cutout" {
    let placed = stand(picture, inset(column.stage, 12))
    let ring = disc-behind(placed, column)
    let light = gradient.radial(
      mixed(palette.stage, white, 55%),
      palette.stage,
      center: (50%, 35%),
      radius: 70%,
    )
    (
      glow(inset(ring, -50)),
      lines,
      layer(inset(ring, 30), oval(fill: light), enter: "open"),
      layer(ring, dial(ring.width, c.bright), bleed: 2, motion: "tune"),
      cutout(picture, placed, enter: "glide", motion: if scene.closes and not scene.opens {
        ()
      } else { "approach" }),
    )
  } else if picture.view == "large" {
    (
      lines,
      layer(rim, edged(rim, notch, fill: c.accent)),
      window(
        picture,
        cover(picture, column.panel, within: column.stage),
        shape: edged(column.panel, notch, fill: black),
        camera: camera,
      ),
    )
  } else if picture.view == "detail" {
    let side = calc.min(column.stage.width + 24, column.stage.height)
    let ring = around(middle(column.stage), side, side)
    (
      glow(inset(ring, -50)),
      lines,
      layer(ring, dial(side, c.bright), bleed: 2, motion: "tune"),
      window(
        picture,
        cover(picture, inset(ring, 26)),
        shape: oval(fill: black),
        enter: "open",
        camera: camera,
      ),
    )
  } else {
    let placed = fit(picture, inset(column.stage, 14))
    (
      glow(inset(placed.area, -70)),
      lines,
      window(
        picture,
        placed,
        shape: rounded(radius: 8pt, fill: black),
        enter: "scan",
        camera: camera,
      ),
      corners(inset(placed.area, -14), c.bright),
    )
  }
  // Bars shoot in from the side at each cut.
  let blinds(motion) = range(5).map(number => fill-layer(
    area(
      0,
      (0.56 + number * 0.07) * scene.height,
      scene.width,
      0.012 * scene.height * (1 + calc.rem(number, 3)),
    ),
    c.accent,
    name: "transition",
    motion: motion,
    delay: 0.025 * calc.rem(2 * number, 5),
  ))
  (scenery, column.layers, transition(blinds, head: "uncover", tail: "cover"))
}
