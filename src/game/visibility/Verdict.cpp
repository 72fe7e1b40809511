#include "game/visibility/Verdict.h"

#include "core/base/Text.h"
#include "core/draw/Sighting.h"
#include "core/draw/View.h"

#include <cmath>

namespace kiln {
namespace {

/// To three significant digits, or to a whole number if that has more.
double shortened(double number)
{
    if (number == 0.0 || !std::isfinite(number))
        return 0.0;
    const double scale = std::pow(10.0, std::max(0.0, 2 - std::floor(std::log10(std::abs(number)))));
    return std::round(number * scale) / scale;
}

std::string counted(std::uint64_t count, std::string_view thing)
{
    return concat(count, ' ', thing, count == 1 ? "" : "s");
}

Finding outsideTheView(const Whereabouts& where, const View& view)
{
    using Side = Whereabouts::Side;
    const double metres = shortened(where.distance);
    const auto beside = [metres](const char* cause, std::string_view place, std::string_view turn) {
        return Finding{cause, metres, concat("It is ", metres, " m ", place, " the view."),
                       concat("Turn the camera ", turn, ", or move the object into the view.")};
    };
    switch (where.side) {
    case Side::Left: return beside("left", "to the left of", "left");
    case Side::Right: return beside("right", "to the right of", "right");
    case Side::Below: return beside("below", "below", "down");
    case Side::Above: return beside("above", "above", "up");
    case Side::Behind:
        return {"behind", metres, concat("It is ", metres, " m behind the camera."),
                "Turn the camera round, or move it back. A camera looks along its -Z."};
    default: break;
    }

    const bool isFar = where.side == Side::Far;
    if (where.distance > view.nearClip * 1.001f && where.distance < view.farClip * 0.999f) {
        return {
            "bad_depth", metres,
            concat("Its shader gives it a z that is ", isFar ? "above w" : "below -w", ", where w is ", metres, '.'),
            "Multiply its positions by qt_ModelViewProjectionMatrix."};
    }
    if (isFar) {
        return {"beyond_far", metres,
                concat("It is ", metres, " m away, and the view ends at ", shortened(view.farClip), " m."),
                "Move it nearer, or raise Camera.far."};
    }
    return {"too_near", metres,
            concat("It ends ", metres, " m from the camera, and the view begins at ", shortened(view.nearClip), " m."),
            "Move the camera back, or lower Camera.near."};
}

Finding transparentIn(int pixels)
{
    return {"transparent", static_cast<double>(pixels),
            concat("It lies on ", counted(pixels, "pixel"), ", and is fully transparent or discarded in all of them."),
            "Raise the alpha of its base colour, texture or shader, lower alpha_cutoff, or check when its shader "
            "discards."};
}

Finding whyNothingIsDrawn(const Sighting& sighting, const View& view)
{
    const Whereabouts& where = sighting.whereabouts;
    if (sighting.reached > 0)
        return transparentIn(sighting.reached);
    if (sighting.backFacing > 0) {
        return {"back_facing", static_cast<double>(sighting.backFacing),
                concat("Only its back faces are turned to the camera, on ", counted(sighting.backFacing, "pixel"),
                       ", and those are not drawn."),
                "Turn it round, move the camera out of it, or switch on Material.double_sided. "
                "A shader must emit its triangles anticlockwise."};
    }
    if (sighting.primitives == 0) {
        return {"no_primitives", 0, "Its stages emit 0 primitives.",
                "A geometry stage must emit whole primitives: 3 vertices for a triangle and 2 for a line. "
                "Tessellation levels must be above 0."};
    }
    if (where.side == Whereabouts::Side::Nowhere) {
        return {
            "no_position", static_cast<double>(sighting.primitives),
            concat("Its stages emit ", counted(sighting.primitives, "primitive"),
                   ", and each has a position that is (0, 0, 0, 0), infinite or not a number."),
            "Look for a division by 0, a uniform with no value, or a vertex that is emitted before it has a position."};
    }
    if (where.side != Whereabouts::Side::Within)
        return outsideTheView(where, view);
    const glm::vec2 extent = where.extent * glm::step(1e-4f, where.extent); // The rest is rounding.
    return {"too_small", shortened(std::min(extent.x, extent.y)),
            concat("It spans ", shortened(extent.x), " by ", shortened(extent.y),
                   " pixels, and is too small or too thin to cover one."),
            "Scale it up or move it nearer. If it is flat, turn it so that it is not seen edge-on."};
}

} // namespace

Finding verdictOn(const Sighting& sighting, const View& view, const std::string& coverName)
{
    if (sighting.drawn == 0)
        return whyNothingIsDrawn(sighting, view);
    if (sighting.isTransparent)
        return transparentIn(sighting.drawn);

    const std::string cover = sighting.cover ? concat('\'', coverName, '\'') : "other objects";
    if (sighting.uncovered == 0) {
        return {
            "covered", static_cast<double>(sighting.drawn),
            concat("It lies on ", counted(sighting.drawn, "pixel"), ", and is covered in all of them by ", cover, '.'),
            "Move it in front of what covers it, or move or hide that."};
    }
    if (sighting.contrast < Sighting::leastContrast) {
        return {"same_color", static_cast<double>(sighting.contrast),
                concat("It is drawn on ", counted(sighting.uncovered, "pixel"),
                       ", in the colour of what is behind it: they differ by at most ", sighting.contrast, " of 255."),
                "Give it another colour or more alpha. If both are black, add a light."};
    }
    std::string text = concat("It is visible, on ", counted(sighting.uncovered, "pixel"), '.');
    if (sighting.uncovered < sighting.drawn)
        text += concat(" Another ", sighting.drawn - sighting.uncovered, " lie behind ", cover, '.');
    return {"visible", static_cast<double>(sighting.uncovered), text};
}

} // namespace kiln
