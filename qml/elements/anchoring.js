.pragma library

// `room` is how much larger than the element its window or pane is.

function left(fields, room) {
    const share = fields.anchor.endsWith("left") ? 0 : fields.anchor.endsWith("right") ? 1 : 0.5
    return Math.round(share * room) + fields.offset.x
}

function top(fields, room) {
    const share = fields.anchor.startsWith("top") ? 0 : fields.anchor.startsWith("bottom") ? 1 : 0.5
    return Math.round(share * room) + fields.offset.y
}
