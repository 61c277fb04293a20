// A scene's text, each part on a transparent page of its own. All wording arrives as JSON, so none
// is markup. The colours stand for those of a palette, which are put in afterwards.
#let given = json(bytes(sys.inputs.given))
#let (width, height, gap) = (given.width * 1pt, given.height * 1pt, given.gap * 1pt)
#let (ink, price-ink, accent, on-accent) = ("#000", "#f00", "#0f0", "#00f").map(rgb)
#let side = if given.rtl { right } else { left }
#let alignment = if given.centered { center } else { side }
#let length-of(part) = if part == none { 0 } else { part.text.clusters().len() }
// A low zone, above the picture of a square frame, takes smaller type.
#let unit = given.scale * 1pt

// The margin is for marks and tails that reach outside their line.
#set page(width: width + 48pt, height: auto, margin: 24pt, fill: none)
#set text(
  font: given.fonts,
  lang: given.language,
  region: given.region,
  dir: if given.rtl { rtl } else { ltr },
  fill: ink,
  top-edge: 0.92em,
  bottom-edge: -0.2em,
  hyphenate: false,
  overhang: false,
)

#let words(part, ..style) = text(dir: if part.rtl { rtl } else { ltr }, ..style, part.text)

// Scripts written without spaces have their own rules for where a line may break.
#let long-word = regex("[^\\s\\p{Thai}\\p{Han}\\p{Hiragana}\\p{Katakana}]{7,}")
// In these scripts a line may break almost anywhere, but reads best broken between phrases.
#let phrase = regex("\\p{Thai}+|\\p{Hangul}+|[\\p{Han}\\p{Hiragana}\\p{Katakana}ー]+[、。，！？]?")

// The text at the largest of `sizes` at which it takes no more than `comfort` in height.
// Text too long for that takes the last size, and shrinks further only to stay within `limit`.
#let fitted(part, sizes, comfort, limit, leading: 0em, ..style) = if part != none {
  // Centred paragraphs are hard to read.
  let alignment = if length-of(part) > 200 { side } else { alignment }
  let set-at(size, measure-width) = block(width: measure-width, {
    set text(size: size, dir: if part.rtl { rtl } else { ltr }, ..style)
    // Arabic, Devanagari and Thai stack marks above and below the line.
    set par(leading: if part.tall { 0.3em } else { leading })
    set align(alignment)
    show long-word: word => context {
      if measure(word).width > width { word.text.clusters().join(sym.zws) } else { word }
    }
    show phrase: words => context {
      let most = width * if length-of(part) < 40 { 1 } else { 0.6 }
      if measure(words).width < most { box(words) } else { words }
    }
    part.text
  })
  let height-at(size, width) = measure(set-at(size, width)).height
  let short-phrases = part.text.matches(phrase).filter(found => length-of(found) < 10)
  let widest-word = calc.max(0pt, ..(part.text.matches(long-word) + short-phrases).map(word => {
    measure(text(size: 1pt, ..style, word.text)).width
  })) / 1pt
  let size = sizes.map(size => size * unit).find(size => {
    widest-word * size <= width and height-at(size, width) <= calc.min(comfort, limit)
  })
  if size == none { size = sizes.last() * unit }
  while height-at(size, width) > limit and size > 2pt { size *= 0.92 }

  // The narrowest measure that needs no more lines evens them out and leaves no word alone.
  let lines = height-at(size, width)
  let (narrow, wide) = (calc.min(width, calc.max(width / 2, widest-word * size + 1pt)), width)
  if lines > 1.5 * size and lines < 6 * size {
    for _ in range(5) {
      let middle = (narrow + wide) / 2
      if height-at(size, middle) > lines { narrow = middle } else { wide = middle }
    }
  }
  set-at(size, wide)
}

#let at-most(room, body) = {
  let natural = measure(body)
  let body = box(width: natural.width + 0.1pt, body)
  if natural.width <= room { body } else { scale(room / natural.width * 100%, reflow: true, body) }
}

// The height is fixed, so that it is the same in every script.
#let pill(part, size, tall, ..look) = box(
  radius: 100%,
  height: tall,
  inset: (x: 0.48 * tall),
  ..look.named().at("box"),
  align(horizon, words(
    part,
    size: size,
    top-edge: 0.7em,
    bottom-edge: if part.tall { -0.06em } else { 0em },
    ..look.named().at("text"),
  )),
)

#let filled(part) = pill(
  part,
  30 * unit,
  60 * unit,
  box: (fill: accent),
  text: (weight: 700, fill: on-accent),
)

// A tag; or, where the call to action has that shape, large figures.
#let price() = if given.price != none {
  set text(top-edge: 0.72em, bottom-edge: 0em)
  let is-large = given.cta != none or given.name != none
  let new = if is-large {
    words(given.price, size: 62 * unit, weight: 800, fill: price-ink)
  } else {
    filled(given.price)
  }
  if given.old_price == none { return at-most(width, new) }
  // One rule across the whole price: `strike` would step up and down from font to font.
  let muted = ink.transparentize(28%)
  let figure = words(given.old_price, size: 30 * unit, weight: 500, fill: muted)
  let rule = line(length: measure(figure).width + 4pt, stroke: 2pt + muted)
  let old = box(figure + place(horizon + center, dy: 0.5pt, rule))
  let row = grid(columns: 2, column-gutter: 16pt, align: horizon, new, old)
  if measure(row).width <= 1.15 * width { return at-most(width, row) }
  grid(row-gutter: 18pt, align: alignment, at-most(width, old), at-most(width, new))
}

#let label() = if given.label != none {
  let muted = ink.transparentize(20%)
  at-most(width, pill(
    given.label,
    17pt,
    28pt,
    box: (stroke: 1pt + ink.transparentize(60%)),
    text: (weight: 500, fill: muted),
  ))
}

#context {
  let cta = if given.cta != none { at-most(given.button_width * 1pt, filled(given.cta)) }
  let price = price()
  let used(..parts) = parts.pos().filter(part => part != none).map(part => {
    measure(part, width: width).height + gap
  }).sum(default: 0pt)
  let room = height - used(price)
  let comfort = given.comfort * 1pt

  let others = length-of(given.caption) + length-of(given.name)
  let share = if others == 0 { 1 } else if others > 300 { 0.3 } else { 0.56 }
  let tracking = if given.headline != none and given.headline.tall { 0em } else { -0.018em }
  let headline = fitted(
    given.headline, (68, 62, 56, 50, 45, 40, 35), comfort, room * share, weight: 800, tracking: tracking,
  )
  room -= used(headline)
  let name = fitted(
    given.name, (44, 39, 35, 31, 27, 24), 0.62 * comfort,
    if given.caption == none { room } else { room / 2 }, weight: 700, leading: 0.06em,
  )
  room -= used(name)
  // With nothing above it, a short caption leads.
  let caption = if headline == none and name == none and length-of(given.caption) <= 90 {
    fitted(given.caption, (54, 48, 43, 38, 34, 30), 0.85 * comfort, room, weight: 700, leading: 0.06em)
  } else {
    fitted(given.caption, (32, 29, 26, 24, 22), 0.7 * comfort, room, weight: 500, leading: 0.2em)
  }
  (label(), headline, name, caption, price, cta).filter(part => part != none).join(pagebreak())
}
