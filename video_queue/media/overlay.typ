// One zone of an overlay, on a transparent page. All wording arrives as JSON, so none is markup.
#let given = json(bytes(sys.inputs.given))
#let (width, height, bleed) = (given.width * 1pt, given.height * 1pt, given.bleed * 1pt)
#let ink = rgb(given.ink)
#let flow = if given.rtl { rtl } else { ltr }
#let side = if given.rtl { right } else { left }
#let far-side = side.inv()
#let caption-length = if given.caption == none { 0 } else { given.caption.text.clusters().len() }

#set page(width: width + 2 * bleed, height: height + 2 * bleed, margin: bleed, fill: none)
#set text(
  font: given.fonts,
  lang: given.language,
  dir: flow,
  fill: ink,
  top-edge: 0.92em,
  bottom-edge: -0.2em,
  hyphenate: false,
  overhang: false,
)

#let words(part, ..style) = text(dir: if part.rtl { rtl } else { ltr }, ..style, part.text)

// Scripts written without spaces have their own rules for where a line may break.
#let long-word = regex("[^\\s\\p{Thai}\\p{Han}\\p{Hiragana}\\p{Katakana}]{8,}")

// The text at the largest of `sizes` at which it takes no more than `comfort` in height.
// Text too long for that takes the last size, and shrinks further only to stay within `limit`.
#let fitted(part, room, sizes, comfort, limit, alignment, leading: 0em, ..style) = {
  let set-at(size, width) = block(width: width, {
    set text(size: size, dir: if part.rtl { rtl } else { ltr }, ..style)
    // Arabic and Thai stack marks above and below the line.
    set par(leading: if part.tall { 0.32em } else { leading })
    set align(alignment)
    show long-word: word => context {
      if measure(word).width > room { word.text.clusters().join(sym.zws) } else { word }
    }
    part.text
  })
  let height-at(size, width) = measure(set-at(size, width)).height
  let widest-word = calc.max(0pt, ..part.text.matches(long-word).map(word => {
    measure(text(size: 1pt, ..style, word.text)).width
  })) / 1pt
  let size = sizes.find(size => {
    widest-word * size <= room and height-at(size, room) <= calc.min(comfort, limit)
  })
  if size == none { size = sizes.last() }
  while height-at(size, room) > limit and size > 2pt { size *= 0.92 }

  // The narrowest measure that needs no more lines evens them out and leaves no word alone.
  let lines = height-at(size, room)
  let (narrow, wide) = (calc.min(room, calc.max(room / 2, widest-word * size + 1pt)), room)
  if lines > 1.5 * size and lines < 6 * size {
    for _ in range(5) {
      let middle = (narrow + wide) / 2
      if height-at(size, middle) > lines { narrow = middle } else { wide = middle }
    }
  }
  align(alignment, set-at(size, wide))
}

#let headline(room, sizes, comfort, limit, alignment) = if given.headline != none {
  let tracking = if given.headline.tall { 0em } else { -0.018em }
  fitted(given.headline, room, sizes, comfort, limit, alignment, weight: 800, tracking: tracking)
}

// With no headline above it, the caption leads.
#let caption(room, comfort, limit, alignment) = if given.caption != none {
  let leads = given.headline == none and caption-length <= 70
  let sizes = if leads { (46pt, 40pt, 35pt, 30pt) } else { (30pt, 27pt, 24pt, 22pt, 20pt) }
  let style = if leads { (weight: 700, leading: 0.06em) } else { (weight: 500, leading: 0.2em) }
  fitted(given.caption, room, sizes, comfort, limit, alignment, ..style)
}

#let at-most(room, body) = {
  let natural = measure(body)
  let body = box(width: natural.width + 0.1pt, body)
  if natural.width <= room { body } else { scale(room / natural.width * 100%, reflow: true, body) }
}

#let price(room) = if given.price != none {
  set text(top-edge: 0.72em, bottom-edge: 0em)
  let tag = box(
    fill: rgb(given.accent),
    radius: 100%,
    inset: (x: 22pt, y: 15pt),
    words(given.price, size: 30pt, weight: 700, fill: rgb(given.on_accent)),
  )
  if given.old_price == none { return at-most(room, tag) }
  // One rule across the whole price: `strike` would step up and down from font to font.
  let figure = words(given.old_price, size: 25pt, weight: 500)
  let rule = line(length: measure(figure).width + 4pt, stroke: 1.8pt + ink)
  let old = box(figure + place(horizon + center, dy: 0.5pt, rule))
  let row = grid(columns: 2, column-gutter: 16pt, align: horizon, tag, old)
  if measure(row).width <= room { return at-most(room, row) }
  at-most(room, grid(row-gutter: 14pt, align: center, old, tag))
}

#let logo() = if given.logo != none {
  // Equal areas make a wide wordmark and a square emblem look equally large.
  let tall = calc.min(56pt, 76pt / calc.sqrt(given.logo.shape), 190pt / given.logo.shape)
  let picture = image("logo.png", height: tall, width: tall * given.logo.shape)
  if given.logo.plate == none {
    box(radius: if given.logo.opaque { 6pt } else { 0pt }, clip: true, picture)
  } else {
    box(fill: rgb(given.logo.plate), radius: 10pt, inset: (x: 12pt, y: 8pt), picture)
  }
}

#let height-of(body) = if body == none { 0pt } else { measure(body, width: width).height }
#let width-of(body) = if body == none { 0pt } else { measure(body).width }

// Logo, headline, caption and price, one under the other.
#let pile(alignment, headline-sizes, headline-comfort, caption-comfort, gap) = {
  let (mark, tag) = (logo(), price(width))
  let share = if given.caption == none { 0.6 } else if caption-length > 300 { 0.18 } else { 0.32 }
  let title = headline(width, headline-sizes, headline-comfort, height * share, alignment)
  let rest = height - height-of(mark) - height-of(title) - height-of(tag) - 3 * gap - 10pt
  // Centred paragraphs are hard to read.
  let copy = caption(width, caption-comfort, rest, if caption-length > 160 { side } else { alignment })
  let tails = if title != none and given.headline.tall { 10pt } else { 0pt }
  let parts = ((mark, gap), (title, gap * 0.7 + tails), (copy, gap * 1.25), (tag, 0pt))
  let shown = parts.filter(((part, _)) => part != none)
  stack(..shown.map(((part, after)) => (align(alignment, part), after)).flatten().slice(0, -1))
}

// Text on the leading side, and something of fixed size on the other.
#let beside(make-text, fixed) = {
  let room = width - if fixed == none { 0pt } else { width-of(fixed) + 28pt }
  let body = make-text(room)
  if body == none { return align(side, fixed) }
  grid(columns: (room, 1fr), align: (horizon + side, horizon + far-side), body, fixed)
}

#let header() = beside(
  room => headline(room, (54pt, 48pt, 42pt, 37pt, 32pt), 92pt, height, side),
  logo(),
)

#let footer() = {
  if caption-length <= 90 {
    return beside(room => caption(room, 84pt, height, side), price(width * 0.48))
  }
  let tag = price(width)
  let copy = caption(width, 110pt, height - height-of(tag) - 16pt, side)
  if tag == none { copy } else { stack(spacing: 16pt, copy, align(side, tag)) }
}

#let label() = at-most(width, box(
  fill: rgb(0, 0, 0, 68%),
  radius: 6pt,
  inset: (x: 10pt, y: 8pt),
  words(given.label, size: 16pt, weight: 500, fill: white, top-edge: 0.74em, bottom-edge: 0em),
))

#context {
  let (position, body) = if given.design == "banner" {
    (top, pile(center, (62pt, 56pt, 50pt, 45pt, 40pt, 36pt), 112pt, 88pt, 18pt))
  } else if given.design == "column" {
    (horizon, pile(side, (64pt, 58pt, 52pt, 46pt, 40pt, 35pt), 180pt, 190pt, 24pt))
  } else if given.design == "header" {
    (top, header())
  } else if given.design == "footer" {
    (bottom, footer())
  } else {
    (horizon, align(side, label()))
  }
  place(position + left, block(width: width, body))
}
