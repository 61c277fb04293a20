// Sale: loud capitals, rays and running tapes, with the price as the hero of the end card.
#import "/video-queue/kit.typ": *

#let side = if is-beside { start } else { center }
#let loud = (font: scene.fonts.display, weight: 700, caps: true)
#let black-tape = rgb("#111111")

#let look(c) = {
  // A slanted block, in whichever colour shows most on the ground.
  let block-of(words, size, height, fill) = skew(ax: -8deg, reflow: true, tag(
    skew(ax: 8deg, say(words, size, ..loud, tracking: 0.02em, fill: readable(
      fill,
      c.ground,
      ratio: 4.5,
    ))),
    height,
    pad: 0.36,
    fill: fill,
  ))
  (
    brand: (words, width, k) => at-most(width, say(
      words,
      23 * k,
      caps: true,
      weight: 800,
      tracking: 0.16em,
      fill: c.ink,
    )),
    title: (words, width, k) => paragraph(
      words,
      width,
      k * if scene.closes { 58 } else if scene.items != () { 76 } else { 108 },
      lines: if scene.closes or length-of(words) < 26 { 2 } else { 3 },
      least: 38 * k,
      leading: 0.2em,
      align: side,
      ..loud,
      fill: if scene.items != () { c.bright } else { c.ink },
    ),
    detail: (words, width, k) => paragraph(
      words,
      width,
      29 * k,
      lines: 2,
      least: 22 * k,
      leading: 0.5em,
      align: side,
      weight: 700,
      fill: c.ink,
    ),
    item: (number, words, width, k) => box(width: width * 1pt, row(
      gap: 18,
      box(width: 60pt * k, height: 64pt * k, fill: c.accent, align(center + horizon, text(
        font: scene.fonts.display,
        weight: 700,
        size: 46pt * k,
        fill: c.on-accent,
        str(number),
      ))),
      paragraph(
        words,
        width - 60 * k - 18,
        52 * k,
        like: scene.items,
        least: 34 * k,
        leading: 0.2em,
        ..loud,
        fill: c.ink,
      ),
    )),
    quote: (words, width, k) => paragraph(
      words,
      width,
      66 * k,
      lines: 3,
      least: 32 * k,
      leading: 0.24em,
      align: side,
      ..loud,
      fill: c.ink,
    ),
    rating: (_, width, k) => at-most(width, row(
      stars(k * if scene.kind == "review" { 48 } else { 28 }, c.bright),
      say(scene.reviews, 24 * k, weight: 800, fill: c.ink),
    )),
    badge: (words, width, k) => at-most(width, rotate(-3deg, reflow: true, block-of(
      words,
      k * if scene.closes { 32 } else { 60 },
      k * if scene.closes { 48 } else { 84 },
      c.accent,
    ))),
    price: (words, width, k) => {
      let price = say(words, 138 * k, font: scene.fonts.display, weight: 700, fill: c.bright)
      let others = (
        if scene.discount != none { block-of(scene.discount, 40 * k, 56 * k, c.accent) },
        if scene.old-price != none {
          struck(
            say(scene.old-price, 42 * k, font: scene.fonts.display, weight: 700, fill: c.ink),
            c.ink,
          )
        },
      ).filter(each => each != none)
      let beside = row(gap: 20, price, if others != () {
        grid(row-gutter: 14pt * k, align: center, ..others)
      })
      if measure(beside).width.pt() <= 1.25 * width { at-most(width, beside) } else {
        price-row(width, price, ..others, side: side)
      }
    },
    button: (words, width, k) => at-most(width, block-of(
      words,
      40 * calc.max(k, 0.85),
      70 * calc.max(k, 0.85),
      c.ink,
    )),
    opening: (title: "punch", badge: "throb"),
    button-motion: "throb",
  )
}

#let rays(ground, point) = {
  let color = if luminance(ground) > 0.5 { mixed(ground, white, 30%) } else if (
    luminance(ground) > 0.03
  ) { mixed(ground, black, 13%) } else { mixed(ground, white, 6%) }
  let (x, y) = point.map(each => each * 1pt)
  let tip(angle) = (x + 2400pt * calc.cos(angle), y + 2400pt * calc.sin(angle))
  layer(
    frame,
    for number in range(14) {
      let angle = 360deg * number / 14
      place(top + left, curve(fill: color, curve.move((x, y)), curve.line(tip(angle)), curve.line(
        tip(angle + 360deg / 28),
      )))
    },
    pivot: (point.at(0) / scene.width, point.at(1) / scene.height),
    motion: if scene.opens or scene.closes { "spin" },
  )
}

// Stripes that run sideways by one period, again and again.
#let tape(y, height, color, motion) = layer(
  area(-96, y, scene.width + 192, height),
  box(width: 100%, height: 100%, fill: black-tape, clip: true, for number in range(
    int(scene.width / 48) + 6,
  ) {
    let (x, h) = (number * 48pt - 48pt, height * 1pt)
    place(top + left, dx: x, polygon(
      fill: color,
      (0.7 * h, 0pt),
      (0.7 * h + 24pt, 0pt),
      (24pt, h),
      (0pt, h),
    ))
  }),
  motion: motion,
)

// Two slanted bars that sweep across the cut.
#let sweep(motion) = layer(
  mirrored(area(-200, 0, 400, scene.height)),
  for (x, width, color) in ((0pt, 170pt, palette.accent), (190pt, 50pt, white)) {
    let foot = scene.height * 1pt
    place(top + left, dx: x, polygon(
      fill: color,
      (160pt, 0pt),
      (160pt + width, 0pt),
      (width, foot),
      (0pt, foot),
    ))
  },
  name: "transition",
  motion: motion,
)

#let column-on(ground) = {
  let c = colors-on(ground)
  // On the accent's own colour, the price takes the first ground's.
  if ground == palette.accent and contrast(palette.ground, ground) >= 3 {
    c.bright = palette.ground
  }
  arrange(
    parts-of(c, look(c), align: side, enter: "slam", pop: "pop"),
    align: side,
    stagger: 0.06,
    margin: 50,
  )
}

#let draw() = {
  let picture = scene.pictures.first()
  let ground = if scene.branded.ground or scene.branded.ink or scene.opens {
    palette.ground
  } else if (
    scene.closes
      or (picture.kind == "cutout" and picture.view == "large" and scene.kind == "photos")
  ) {
    palette.accent
  } else if calc.odd(scene.number + scene.shot) { palette.second } else { palette.ground }
  let column = column-on(ground)
  let full = if picture.kind == "footage" { behind-words(picture, column) }
  let stripe = readable(black-tape, palette.accent, palette.ground, ratio: 3)
  let card-color = colors-on(ground).accent
  // A pale product would be lost on white.
  let clear = if picture.color != none and contrast(rgb(picture.color), white) < 1.4 {
    palette.ground
  } else { white }

  let scenery = if scene.kind == "colours" {
    (rays(ground, middle(column.stage)), line-up(column.stage, white, enter: "pop"))
  } else if full != none {
    column = column-on(full.ground)
    window(picture, full)
  } else if picture.kind == "cutout" {
    let placed = stand(picture, column.stage)
    let disc = disc-behind(placed, column)
    let burst = if ground == palette.second { palette.stage } else if ground == palette.accent {
      clear
    } else { palette.accent }
    (
      rays(ground, middle(disc)),
      layer(
        disc,
        radial(disc.width, 44, n => if calc.even(n) { 1 } else { 0.89 }, fill: burst),
        enter: "zoom",
        motion: if scene.opens { "swell" },
      ),
      cutout(picture, placed, enter: "dash", motion: if scene.opens {
        "lunge"
      } else if not scene.closes { "approach" }),
    )
  } else if picture.view == "large" {
    let slant(length) = ((0, 44), (length, 0))
    let rim = nearer-words(column.panel, 12)
    (
      rays(ground, middle(column.stage)),
      layer(rim, edged(rim, slant, fill: card-color)),
      window(
        picture,
        cover(picture, column.panel, within: column.stage),
        shape: edged(column.panel, slant, fill: black),
        camera: "camera",
      ),
    )
  } else if picture.view == "detail" {
    let side = calc.min(column.stage.width + 30, column.stage.height + 10)
    let lens = around(middle(column.stage), side, side)
    (
      rays(ground, middle(lens)),
      layer(
        lens,
        radial(side, 56, n => if calc.even(n) { 1 } else { 0.93 }, fill: card-color),
        enter: "zoom",
      ),
      window(
        picture,
        cover(picture, inset(lens, 0.055 * side)),
        shape: oval(fill: black),
        backdrop: if clear == white { white } else { black-tape },
        enter: "zoom",
        camera: "camera",
      ),
    )
  } else {
    let placed = fit(picture, inset(column.stage, 14))
    let card = inset(placed.area, -11)
    (
      rays(ground, middle(card)),
      layer(
        card,
        rotate(-3deg, rounded(fill: card-color)),
        bleed: 30,
        enter: "dash",
        motion: if scene.opens { "swing" },
      ),
      fill-layer(card, white, enter: "dash"),
      window(picture, placed, enter: "dash", camera: if scene.closes and not scene.opens {
        "settle"
      } else { "camera" }),
    )
  }
  let (thick, upper, lower) = if is-tall { (44, 96, scene.height - 100) } else {
    (22, 0, scene.height - 22)
  }
  let tapes = (tape(upper, thick, stripe, "run"), tape(lower, thick, stripe, "run-back"))
  let (behind, front) = if full != none { (scenery, ()) } else {
    (scenery.first(), scenery.slice(1))
  }
  (
    fill-layer(frame, ground),
    behind,
    if full == none { tapes } else if is-tall { tapes.first() },
    front,
    column.layers,
    transition(sweep, head: "uncover", tail: "cover"),
  )
}
