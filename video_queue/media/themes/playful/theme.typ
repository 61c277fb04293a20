// Playful: round type, sweet colours and stickers, and everything bounces.
#import "/video-queue/kit.typ": *

#let side = if is-beside { start } else { center }
#let round = (font: scene.fonts.display, weight: 900)
#let sunny = if scene.branded.ground { white } else { rgb("#ffd23f") }

#let look(c) = {
  let on-white = readable(white, c.ink, c.ground)
  let sticker(words, size, height, fill) = tag(
    say(words, size, ..round, fill: readable(fill, c.ink, c.ground)),
    height,
    pad: 0.42,
    radius: 100%,
    fill: fill,
  )
  (
    brand: (words, width, k) => at-most(width, say(
      words,
      27 * k,
      ..round,
      tracking: 0.02em,
      fill: c.ink,
    )),
    title: (words, width, k) => paragraph(
      words,
      width,
      k * if scene.closes or scene.items != () { 56 } else { 84 },
      lines: if scene.closes or length-of(words) < 24 { 2 } else { 3 },
      least: 34 * k,
      leading: 0.28em,
      align: side,
      ..round,
      tracking: -0.025em,
      fill: c.ink,
    ),
    detail: (words, width, k) => paragraph(
      words,
      width,
      31 * k,
      lines: 2,
      least: 23 * k,
      leading: 0.48em,
      align: side,
      weight: 700,
      fill: c.ink,
    ),
    item: (number, words, width, k) => rotate(
      if calc.odd(number) { -1.6deg } else { 1.6deg },
      box(
        width: width * 1pt - 6pt,
        fill: white,
        radius: 36pt * k,
        inset: 14pt * k,
        row(
          radial(44 * k, 80, n => 0.9 + 0.1 * calc.cos(n * 36deg), fill: palette.accent),
          paragraph(
            words,
            width - 76 * k - 22,
            36 * k,
            like: scene.items,
            least: 27 * k,
            ..round,
            fill: on-white,
          ),
        ),
      ),
    ),
    quote: (words, width, k) => pad(bottom: 20pt, box(fill: white, radius: 36pt, inset: 28pt * k, {
      place(bottom + center, dy: 28pt * k + 19pt, polygon(
        fill: white,
        (0pt, 0pt),
        (40pt, 0pt),
        (10pt, 20pt),
      ))
      paragraph(
        words,
        width - 56 * k,
        44 * k,
        lines: 4,
        least: 26 * k,
        align: center,
        ..round,
        fill: on-white,
      )
    })),
    rating: (_, width, k) => at-most(width, row(
      stars(k * if scene.kind == "review" { 46 } else { 29 }, c.ink),
      say(scene.reviews, 26 * k, weight: 800, fill: c.ink),
    )),
    badge: (words, width, k) => at-most(width, rotate(-4deg, reflow: true, sticker(
      words,
      k * if scene.closes { 27 } else { 40 },
      k * if scene.closes { 46 } else { 66 },
      c.accent,
    ))),
    price: (words, width, k) => price-row(
      width,
      gap: 16,
      side: side,
      say(words, 92 * k, ..round, tracking: -0.03em, fill: c.bright),
      if scene.old-price != none {
        struck(say(scene.old-price, 34 * k, weight: 800, fill: c.ink), c.ink)
      },
      if scene.discount != none {
        rotate(-6deg, reflow: true, sticker(scene.discount, 29 * k, 50 * k, white))
      },
    ),
    button: (words, width, k) => at-most(width, sticker(
      words,
      32 * calc.max(k, 0.85),
      70 * calc.max(k, 0.85),
      c.ink,
    )),
    opening: (title: "wiggle", badge: "wiggle"),
    button-motion: "beckon",
  )
}

#let flower(size, petals, color, depth: 0.06) = radial(
  size,
  14 * petals,
  n => 1 - 2 * depth * (1 - calc.abs(calc.cos(n * 180deg / 14))),
  fill: color,
)
#let sparkle(size, color) = radial(
  size,
  48,
  n => 0.3 + 0.7 * calc.pow(1 - calc.abs(calc.sin(n * 15deg)), 2.2),
  fill: color,
)

// Shapes at the frame's edges, each as shares of the frame and a size. None lies under the words.
#let confetti(column, colors) = {
  let spots = if is-beside {
    (
      (0.02, 0.02, 130),
      (0.34, 0.99, 110),
      (0.97, 0.06, 110),
      (0.98, 0.93, 140),
      (0.44, 0.05, 50),
      (0.04, 0.93, 54),
    )
  } else if is-tall {
    (
      (0.06, 0.05, 210),
      (0.95, 0.96, 230),
      (0.88, 0.09, 96),
      (0.07, 0.93, 150),
      (0.93, 0.27, 52),
      (0.07, 0.31, 58),
    )
  } else {
    (
      (0.01, 0.02, 110),
      (0.98, 0.96, 170),
      (0.98, 0.05, 70),
      (0.04, 0.93, 120),
      (0.95, 0.5, 44),
      (0.05, 0.52, 48),
    )
  }
  spots
    .enumerate()
    .map(((number, (x, y, size))) => {
      let at = mirrored(around((x * scene.width, y * scene.height), size, size))
      let color = colors.at(calc.rem(number, colors.len()))
      let shape = if number >= 4 { sparkle(size, white) } else if calc.even(number) {
        flower(size, 6, color, depth: 0.17)
      } else { oval(fill: color) }
      if not overlaps(inset(at, 0.08 * size), column.words) {
        layer(at, shape, delay: 0.05 * number, enter: "pop", motion: if number >= 4 {
          "twinkle"
        } else if calc.even(number) { "turn" } else { "bob" })
      }
    })
}

#let column-on(ground) = {
  let c = colors-on(ground)
  arrange(parts-of(c, look(c), align: side, enter: "hop", pop: "pop"), align: side)
}

#let draw() = {
  let picture = scene.pictures.first()
  let ground = if (
    scene.closes and not scene.opens and not (scene.branded.ground or scene.branded.ink)
  ) {
    palette.stage
  } else if calc.odd(scene.number + scene.shot) and not scene.closes { palette.second } else {
    palette.ground
  }
  let backing = if ground == palette.stage and ground != palette.ground { palette.ground } else {
    palette.stage
  }
  let column = column-on(ground)
  let full = if picture.kind == "footage" { behind-words(picture, column) }
  let others = (palette.second, palette.ground, sunny, palette.accent, white).filter(each => (
    each not in (ground, backing)
  ))
  let shapes = confetti(column, others)

  let scenery = if scene.kind == "colours" {
    (shapes, line-up(column.stage, white, radius: 40, enter: "pop"))
  } else if full != none {
    column = column-on(full.ground)
    window(picture, full)
  } else if picture.kind == "cutout" {
    let placed = stand(picture, inset(column.stage, 8))
    let disc = disc-behind(placed, column)
    (
      layer(disc, flower(disc.width, 12, backing), enter: "zoom", motion: if scene.opens {
        "bloom"
      }),
      shapes,
      cutout(picture, placed, outline: (9, white), enter: "spring", motion: if scene.closes
        and not scene.opens { () } else { "sway" }),
    )
  } else if picture.view == "large" {
    let waves(length) = range(0, int(length) + 6, step: 6).map(at => (
      at,
      13 + 13 * calc.cos(at * 2.5deg),
    ))
    let rim = nearer-words(column.panel, 10)
    (
      shapes,
      layer(rim, edged(rim, waves, fill: white)),
      window(
        picture,
        cover(picture, column.panel, within: column.stage),
        shape: edged(column.panel, waves, fill: black),
        camera: "camera",
      ),
    )
  } else if picture.view == "detail" {
    let side = calc.min(column.stage.width + 30, column.stage.height + 10)
    let lens = around(middle(column.stage), side, side)
    let petals = inset(lens, 11)
    (
      shapes,
      layer(lens, flower(side, 12, white, depth: 0.04), enter: "zoom"),
      window(
        picture,
        cover(picture, petals),
        shape: flower(petals.width, 12, black, depth: 0.04),
        enter: "zoom",
        camera: "camera",
      ),
    )
  } else {
    let placed = fit(picture, inset(column.stage, 16))
    let (card, radius) = (inset(placed.area, -10), if picture.kind == "chart" { 4pt } else { 54pt })
    (
      shapes,
      layer(
        card,
        rotate(3.5deg, rounded(radius: radius + 10pt, fill: backing)),
        bleed: 30,
        enter: "spring",
        motion: if scene.opens { "wiggle" },
      ),
      layer(card, rounded(radius: radius + 10pt, fill: white), enter: "spring"),
      window(
        picture,
        placed,
        shape: rounded(radius: radius, fill: black),
        enter: "spring",
        camera: if scene.closes and not scene.opens { "settle" } else { "camera" },
      ),
    )
  }
  // A band with a scalloped edge hops up at each cut.
  let wave = box(width: 100%, height: 100%, {
    place(top + left, dy: 60pt, rect(width: 100%, height: 100%, fill: palette.accent))
    for number in range(int(scene.width / 120) + 1) {
      place(top + left, dx: number * 120pt, circle(radius: 60pt, fill: palette.accent))
    }
  })
  (
    fill-layer(frame, ground),
    scenery,
    column.layers,
    transition(
      motion => layer(
        area(0, 0.8 * scene.height, scene.width, 0.2 * scene.height),
        wave,
        name: "transition",
        motion: motion,
      ),
      head: "uncover",
      tail: "cover",
    ),
  )
}
