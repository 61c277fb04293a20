// A plain drawing of each element. A theme can replace some: `plain-look(c) + (badge: ..)`.
#import "layers.typ": *
#import "colors.typ": *
#import "words.typ": *

#let plain-look(c, side: center) = (
  brand: (words, width, k) => at-most(width, say(
    words,
    22 * k,
    caps: true,
    weight: 700,
    tracking: 0.18em,
    fill: c.ink,
  )),
  title: (words, width, k) => paragraph(
    words,
    width,
    k * if scene.closes { 52 } else { 76 },
    lines: if scene.closes { 2 } else { 3 },
    least: 34 * k,
    leading: 0.33em,
    align: side,
    font: scene.fonts.display,
    weight: 800,
    tracking: -0.03em,
    fill: c.ink,
  ),
  detail: (words, width, k) => paragraph(
    words,
    width,
    30 * k,
    lines: 2,
    least: 22 * k,
    leading: 0.5em,
    align: side,
    weight: 500,
    fill: c.muted,
  ),
  item: (number, words, width, k) => box(
    width: width * 1pt,
    fill: mixed(c.ground, white, if is-dark(c.ground) { 10% } else { 62% }),
    radius: 18pt,
    inset: 15pt * k,
    row(
      gap: 16,
      circle(radius: 19pt * k, fill: c.accent, inset: 0pt, place(center + horizon, curve(
        stroke: (paint: c.on-accent, thickness: 4pt * k, cap: "round", join: "round"),
        curve.move((0pt, 7pt * k)),
        curve.line((6pt * k, 13pt * k)),
        curve.line((17pt * k, 0pt)),
      ))),
      paragraph(
        words,
        width - 70 * k - 16,
        32 * k,
        like: scene.items,
        least: 26 * k,
        weight: 700,
        fill: c.ink,
      ),
    ),
  ),
  quote: (words, width, k) => paragraph(
    words,
    width,
    50 * k,
    lines: 4,
    least: 26 * k,
    leading: 0.42em,
    align: side,
    font: scene.fonts.display,
    weight: 700,
    tracking: -0.02em,
    fill: c.ink,
  ),
  rating: (_, width, k) => at-most(width, row(
    stars(k * if scene.kind == "review" { 44 } else { 27 }, readable(
      c.ground,
      rgb("#f5a300"),
      rgb("#b86e00"),
      c.ink,
      ratio: 2.2,
    )),
    say(scene.reviews, 24 * k, weight: 600, fill: c.muted),
  )),
  badge: (words, width, k) => at-most(width, tag(
    say(words, 30 * k, weight: 800, fill: c.on-accent),
    52 * k,
    radius: 100%,
    fill: c.accent,
  )),
  price: (words, width, k) => price-row(
    width,
    gap: 16,
    side: side,
    say(words, 76 * k, font: scene.fonts.display, weight: 800, tracking: -0.03em, fill: c.bright),
    if scene.old-price != none {
      struck(say(scene.old-price, 32 * k, weight: 500, fill: c.muted), c.muted)
    },
    if scene.discount != none {
      tag(
        say(scene.discount, 25 * k, weight: 800, fill: c.ink),
        42 * k,
        pad: 0.3,
        radius: 10pt,
        stroke: 2pt + c.ink,
      )
    },
  ),
  button: (words, width, k) => at-most(width, tag(
    say(words, 29 * k, weight: 700, fill: c.on-accent),
    66 * k,
    radius: 100%,
    fill: c.accent,
  )),
)
