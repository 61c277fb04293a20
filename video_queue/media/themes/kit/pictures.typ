// Placing pictures. A placement has `area`, which the picture fills; `whole`, where all of the
// picture would lie; and `subject`, where its product is.
#import "layers.typ": *
#import "colors.typ": *
#import "column.typ": is-beside

// A photo is enlarged until each of its pixels takes this many points.
#let most-scale = 1.9

#let mapped(part, k, x, y) = area(x + part.x * k, y + part.y * k, part.width * k, part.height * k)
#let placement(picture, at, k, x, y) = (
  area: at,
  whole: area(x, y, picture.width * k, picture.height * k),
  subject: mapped(picture.subject, k, x, y),
  busy: mapped(picture.busy, k, x, y),
)
#let scale-to-fit(part, at) = calc.min(at.width / part.width, at.height / part.height)

// How far the picture reaches. Its ground is continued past each side that is plain.
#let reach(picture) = {
  let far = 4 * calc.max(picture.width, picture.height)
  let past(side) = if side in picture.open and picture.kind != "chart" { far } else { 0 }
  area(
    -past("left"),
    -past("top"),
    picture.width + past("left") + past("right"),
    picture.height + past("top") + past("bottom"),
  )
}

// The picture at a scale with its subject on `point`, or as near to it as still fills `at`.
#let filling(picture, at, k, point) = {
  let (bounds, (across, down)) = (reach(picture), middle(picture.subject))
  let held(wanted, start, length, from, span) = calc.min(
    start - from * k,
    calc.max(wanted, start + length - (from + span) * k),
  )
  placement(
    picture,
    at,
    k,
    held(point.at(0) - across * k, at.x, at.width, bounds.x, bounds.width),
    held(point.at(1) - down * k, at.y, at.height, bounds.y, bounds.height),
  )
}

#let scale-to-cover(picture, at) = calc.max(
  at.width / reach(picture).width,
  at.height / reach(picture).height,
)

// Fills all of `at`, with the product inside `within`. It is none if that would crop the product.
// A large view and a close-up may crop, and so always succeed.
#let cover(picture, at, within: none) = {
  let within = if within == none { at } else { within }
  let wanted = scale-to-fit(picture.subject, within)
  if picture.view == "detail" {
    let least = scale-to-cover(picture, at)
    let nearer = if picture.kind == "footage" { wanted } else { calc.max(wanted, 1.45 * least) }
    let k = calc.max(least, calc.min(nearer, most-scale))
    let (x, y) = middle(within)
    // A person is shown from the shoulders down, so that no face is cut.
    if picture.stands {
      k = calc.max(1.2 * k, at.height / (picture.height - picture.subject.y))
      y = at.y + picture.subject.height * k / 2
    }
    return filling(picture, at, k, (x, y))
  }
  if "core" in picture {
    // A large view reaches the edges. A wide product runs off them if it would else sit low down.
    let (subject, (x, y)) = (picture.subject, middle(within))
    let lifted = 0.8 * (foot(at) - y) / (foot(reach(picture)) - middle(subject).at(1))
    let k = calc.min(
      calc.max(1.08 * wanted, lifted),
      1.7 * wanted,
      within.height / subject.height,
      most-scale,
    )
    let k = calc.max(scale-to-cover(picture, at), k)
    let is-whole = subject.height * k <= at.height
    return filling(
      if is-whole { picture } else { picture + (subject: picture.core) },
      at,
      k,
      (x, y),
    )
  }
  let k = calc.max(scale-to-cover(picture, at), calc.min(0.9 * wanted, most-scale))
  let (x, y) = middle(within)
  let spare = calc.max(0, within.height - picture.subject.height * k)
  let placed = filling(picture, at, k, (x, if is-tall { y - 0.2 * spare } else { y }))
  let (subject, room) = (placed.subject, inset(at, -4))
  let is-inside = (
    subject.x >= room.x
      and subject.y >= room.y
      and (
        subject.x + subject.width <= room.x + room.width and foot(subject) <= foot(room)
      )
  )
  // A picture that is held to an edge may leave its product far from where it should be.
  let is-near = calc.abs(middle(subject).at(1) - y) <= 0.16 * at.height
  if is-inside and is-near and picture.kind != "chart" { placed }
}

// The largest window in `at` that shows all of the product. `margin` is the share of the window
// to leave around it, and `headroom` more of that above it.
#let fit(picture, at, margin: 0.065, headroom: 0) = {
  if picture.view == "detail" {
    let height = calc.min(at.height, 1.2 * at.width)
    return cover(picture, area(at.x, at.y + (at.height - height) / 2, at.width, height))
  }
  let (subject, bounds) = (picture.subject, reach(picture))
  // The camera needs a little room to move in.
  let most = scale-to-fit(subject, at) * if picture.kind in ("footage", "chart") { 1 } else { 0.96 }
  let roomy = scale-to-fit(subject, (
    width: at.width * (1 - 2 * margin),
    height: at.height * (1 - 2 * margin - headroom),
  ))
  let k = calc.min(most, calc.max(calc.min(roomy, most-scale), scale-to-cover(picture, at)))
  let width = calc.min(at.width, bounds.width * k, calc.max(3 * subject.width * k, at.height))
  let height = calc.min(at.height, bounds.height * k, calc.max(
    1.8 * subject.height * k,
    0.8 * width,
  ))
  let lift = if is-tall { 0.36 } else { 0.5 }
  let window = area(
    at.x + (at.width - width) / 2,
    at.y + (at.height - height) * lift,
    width,
    height,
  )
  let (x, y) = middle(window)
  filling(picture, window, k, (x, y + headroom * height / 2))
}

// The picture all over the frame, if the words then stand on its plain ground and can be read.
// The placement also has the `ground` under the words.
#let behind-words(picture, column) = if picture.ground != () and picture.view != "detail" {
  let placed = cover(picture, frame, within: column.stage)
  let (low, ground, high) = picture.ground.map(rgb)
  let ink = colors-on(ground).ink
  let is-clear = placed != none and not overlaps(placed.busy, inset(column.words, -12))
  // A feed's caption would hide a product at the foot of a tall frame.
  if is-clear and is-tall { is-clear = middle(placed.subject).at(1) < 0.7 * scene.height }
  let keeps-ink = not scene.branded.ink or ink == palette.ink
  if is-clear and keeps-ink and calc.min(contrast(ink, low), contrast(ink, high)) >= 4 {
    placed + (ground: ground)
  }
}

#let nearer-words(at, by) = if is-beside { moved(at, if scene.rtl { by } else { -by }, 0) } else {
  moved(at, 0, -by)
}

// The panel, with the edge that faces the words drawn by `edge`. That takes the edge's length and
// gives points, each as a distance along the edge and a depth into the panel.
#let edged(panel, edge, ..style) = {
  let (along, deep) = if is-beside { (panel.height, panel.width) } else {
    (panel.width, panel.height)
  }
  let points = (..edge(along), (along, deep), (0, deep))
  if is-beside {
    points = points.map(((at, depth)) => (if scene.rtl { deep - depth } else { depth }, at))
  }
  place(top + left, polygon(..style, ..points.map(point => point.map(each => each * 1pt))))
}

// A picture in its placement. `shape` is a drawing of the window, which by default is the whole
// area. `camera` is a motion of the picture inside it. A close-up of a cut-out stands on `backdrop`.
#let window(picture, placed, shape: none, camera: none, backdrop: palette.stage, ..options) = {
  // A chart has words up to its corners.
  let shape = if picture.kind != "chart" { shape }
  (
    layer(placed.area, shape, name: "picture", ..options)
      + (
        fill: if shape == none { black },
        picture: picture.index,
        whole: placed.whole,
        backdrop: backdrop,
        camera: if camera != none and picture.kind != "chart" { known-motion(camera) },
      )
  )
}

// A cut-out as large as fits in `at`. One that runs off its photo stands on `floor`, and a
// large view runs off the frame.
#let stand(picture, at, floor: scene.height + 14) = {
  let subject = picture.subject
  let at = if picture.stands { at + (height: floor - at.y) } else { at }
  if picture.stands and is-beside and not is-wide {
    at = mirrored(mirrored(at) + (width: at.width + 36))
  }
  let k = scale-to-fit(subject, at) * if picture.stands { 0.98 } else { 0.9 }
  if picture.view == "large" { k *= 1.42 }
  let (width, height) = (subject.width * k, subject.height * k)
  let x = at.x + (at.width - width) / 2
  if width > at.width and (is-beside or not picture.stands) {
    x = if scene.rtl { at.x + at.width - width } else { at.x }
  }
  let spare = at.height - height
  let y = (
    at.y
      + if spare < 0 { 14 } else if picture.stands { spare } else {
        // In a tall frame it keeps to the upper part of its stage, clear of a feed's caption.
        if is-tall {
          calc.max(0.3 * spare, (calc.min(at.height, at.width + 10) - height) / 2)
        } else { spare / 2 }
      }
  )
  placement(picture, area(x, y, width, height), k, x - subject.x * k, y - subject.y * k)
}

// A cut-out in its placement. `outline` is a width and a colour.
#let cutout(picture, placed, outline: none, ..options) = (
  layer(
    placed.area,
    none,
    name: "picture",
    pivot: (0.5, if picture.stands { 1 } else { 0.7 }),
    ..options,
  )
    + (
      picture: picture.index,
      whole: placed.whole,
      outline: if outline != none { (outline.at(0), rgb(outline.at(1)).to-hex()) },
    )
)

// A soft shadow on the floor under a cut-out.
#let floor-shadow(picture, placed, strength: 34%, ..options) = if not picture.stands {
  let at = placed.area
  layer(
    around((middle(at).at(0), foot(at) + 6), at.width * 0.78, 26),
    oval(fill: black.transparentize(100% - strength)),
    blur: 15,
    ..options,
  )
}

// The square for a disc behind a cut-out. It keeps clear of the words.
#let disc-behind(placed, column, share: 1) = {
  let (at, stage) = (placed.area, column.stage)
  let most = if is-beside {
    calc.min(stage.width + if is-wide { 16 } else { 70 }, stage.height + 20)
  } else {
    calc.min(
      stage.width + 20,
      column.panel.height + if foot(at) > scene.height { 120 } else { -40 },
    )
  }
  let side = share * calc.min(most, 1.25 * calc.max(at.width, at.height))
  let (x, y) = (middle(stage).at(0), calc.min(middle(at).at(1), middle(stage).at(1) + 40))
  // Beside the words, a disc that is too wide for its stage runs off the frame.
  if is-beside { x += calc.max(0, side - stage.width - 16) / if scene.rtl { -2 } else { 2 } }
  around(
    (x, if is-beside { middle(stage).at(1) } else { calc.max(y, stage.y + side / 2 - 6) }),
    side,
    side,
  )
}

// Every picture of the shot, each on a card. The cards enter one after another.
#let line-up(at, color, radius: 0, gap: 16, stagger: 0.14, ..options) = {
  let (pictures, subject) = (scene.pictures, scene.pictures.first().subject)
  let cell(columns) = {
    let rows = calc.ceil(pictures.len() / columns)
    (width: (at.width + gap) / columns - gap, height: (at.height + gap) / rows - gap, rows: rows)
  }
  let columns = range(1, pictures.len() + 1)
    .sorted(key: n => -scale-to-fit(subject, cell(n)))
    .first()
  let (width, height, rows) = cell(columns)
  let height = calc.min(height, width * calc.max(1.1, 1.12 * subject.height / subject.width))
  let top = at.y + (at.height + gap - rows * (height + gap)) * if is-tall { 0.2 } else { 0.5 }
  pictures.map(picture => {
    let (row, place) = (calc.quo(picture.index, columns), calc.rem(picture.index, columns))
    let spare = columns - calc.min(columns, pictures.len() - row * columns)
    let place = if scene.rtl { columns - 1 - place - spare / 2 } else { place + spare / 2 }
    let card = area(at.x + place * (width + gap), top + row * (height + gap), width, height)
    let timing = (delay: 0.1 + stagger * picture.index, ..options.named())
    let shape = rounded(radius: radius * 1pt, fill: color)
    if picture.kind != "cutout" {
      return window(picture, fit(picture, card), shape: shape, ..timing)
    }
    let placed = stand(picture, inset(card, 14), floor: foot(card))
    let pivot = (0.5, (middle(card).at(1) - placed.area.y) / placed.area.height)
    (layer(card, shape, ..timing), cutout(picture, placed, ..timing) + (pivot: pivot))
  })
}
