// Classic: bold, plain type, with the product on a calm ground or on its photo's own.
#import "/video-queue/kit.typ": *

#let side = if is-beside { start } else { center }

// To draw an element in another way, add a function of its name here, as the other themes do.
#let look(c) = (
  plain-look(c, side: side)
    + (
      opening: (title: "nudge", badge: "pulse"),
      button-motion: "beckon",
    )
)

#let column-on(ground) = {
  let c = colors-on(ground)
  arrange(parts-of(c, look(c), align: side, enter: "rise", pop: "rise"), align: side)
}

#let draw() = {
  let picture = scene.pictures.first()
  let ground = if picture.view == "detail" and not is-dark(palette.ground) { palette.second } else {
    palette.ground
  }
  let column = column-on(ground)
  let camera = if scene.closes and not scene.opens { "settle" } else if calc.even(scene.shot) {
    "camera"
  } else { "draw-back" }
  // The brand's colour outranks a photo's own ground, but not that of footage.
  let may-fill = (
    picture.kind == "footage"
      or (
        picture.kind == "photo" and picture.view == "whole" and not scene.branded.ground
      )
  )
  let full = if may-fill and scene.kind != "colours" { behind-words(picture, column) }
  let light = mixed(palette.stage, white, if is-dark(palette.stage) { 14% } else { 62% })

  let pictures = if scene.kind == "colours" {
    line-up(column.stage, mixed(ground, white, 65%), radius: 24, enter: "rise")
  } else if full != none {
    ground = full.ground
    column = column-on(ground)
    window(picture, full, camera: camera)
  } else if picture.kind == "cutout" {
    let placed = stand(picture, column.stage)
    (
      layer(disc-behind(placed, column), oval(fill: light), enter: "grow", motion: if scene.opens {
        "open"
      }),
      floor-shadow(picture, placed, enter: "appear"),
      cutout(picture, placed, enter: "arrive", motion: if scene.closes and not scene.opens {
        ()
      } else { "approach" }),
    )
  } else {
    let panel = cover(picture, column.panel, within: column.stage)
    if panel != none { window(picture, panel, camera: camera, backdrop: light) } else {
      window(
        picture,
        fit(picture, inset(column.stage, -8)),
        shape: rounded(radius: 28pt, fill: black),
        camera: camera,
        enter: "arrive",
      )
    }
  }
  (
    fill-layer(frame, ground),
    pictures,
    column.layers,
    transition(
      motion => fill-layer(frame, palette.ground, name: "transition", motion: motion),
      head: "uncover",
      tail: "cover",
    ),
  )
}
