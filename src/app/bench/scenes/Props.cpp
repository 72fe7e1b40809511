#include "app/bench/scenes/Props.h"

#include "app/bench/scenes/SceneParts.h"
#include "core/base/Text.h"
#include "core/files/FileIo.h"
#include "gui/player/PngFile.h"

#include <QImage>

#include <glm/gtc/constants.hpp>

namespace kiln::bench {
namespace {

/// `uv` goes once around and from the foot to the top. Y is up, as in an OBJ file.
glm::vec3 pointOn(int prop, glm::vec2 uv)
{
    const float around = glm::two_pi<float>() * uv.x;
    const float rise = glm::pi<float>() * uv.y;
    const float ripple = 0.15f * std::sin(rise * static_cast<float>(2 + prop % 5) + static_cast<float>(prop));
    const float flutes =
        0.06f * std::sin(around * static_cast<float>(2 + prop % 7) + rise * static_cast<float>(prop % 3));
    const float radius = (0.7f + 0.1f * static_cast<float>(prop % 8)) * std::sin(rise) * (1.0f + ripple + flutes);
    const float height = 1.5f + 0.05f * static_cast<float>(prop);
    return {radius * std::sin(around), height * (0.4f - 0.5f * std::cos(rise)), radius * std::cos(around)};
}

std::string objText(int prop)
{
    constexpr int columns = 48;
    constexpr int rows = 24;
    constexpr float nudge = 1e-3f;
    std::string text;
    for (int row = 0; row <= rows; ++row) {
        for (int column = 0; column <= columns; ++column) {
            const glm::vec2 uv = glm::vec2(column, row) / glm::vec2(columns, rows);
            const glm::vec3 point = pointOn(prop, {static_cast<float>(column % columns) / columns, uv.y});
            const glm::vec2 inner(uv.x, std::clamp(uv.y, 10 * nudge, 1 - 10 * nudge)); // A pole has no slope.
            const auto slope = [&](glm::vec2 step) {
                return pointOn(prop, inner + step) - pointOn(prop, inner - step);
            };
            const glm::vec3 normal = glm::normalize(glm::cross(slope({nudge, 0}), slope({0, nudge})));
            text += concat("v ", point.x, ' ', point.y, ' ', point.z, "\nvt ", 2 * uv.x, ' ', uv.y, "\nvn ", normal.x,
                           ' ', normal.y, ' ', normal.z, '\n');
        }
    }
    const auto corner = [](int vertex) { return concat(' ', vertex, '/', vertex, '/', vertex); };
    for (int cell = 0; cell < rows * columns; ++cell) {
        const int low = 1 + cell + cell / columns;
        const int high = low + columns + 1;
        text += concat('f', corner(low), corner(low + 1), corner(high + 1), "\nf", corner(low), corner(high + 1),
                       corner(high), '\n');
    }
    return text;
}

/// Courses of stones.
QImage masonry(int prop)
{
    constexpr int side = 256;
    const int course = 16 << prop % 2;
    QImage image(side, side, QImage::Format_RGB32);
    for (int y = 0; y < side; ++y) {
        for (int x = 0; x < side; ++x) {
            const int along = (x + y / course % 2 * course) % side;
            const bool isJoint = y % course < 2 || along % (2 * course) < 2;
            const glm::vec3 stone = glm::mix(colorOf(prop), colorOf(y / course * 8 + along / (2 * course)), 0.15f);
            const glm::ivec3 color(255.0f * (isJoint ? glm::vec3(0.3f) : glm::mix(stone, glm::vec3(0.7f), 0.5f)));
            image.setPixel(x, y, qRgb(color.r, color.g, color.b));
        }
    }
    return image;
}

} // namespace

std::string propModel(int prop)
{
    return concat("prop-", prop, ".obj");
}

std::string propTexture(int prop)
{
    return concat("prop-", prop, ".png");
}

Result<> writeProps(const std::filesystem::path& folder)
{
    Result<> written;
    for (int prop = 0; prop < propCount && written; ++prop) {
        written = writeAtomically(folder / propModel(prop), objText(prop));
        if (written)
            written = writePng(masonry(prop), folder / propTexture(prop));
    }
    return written;
}

} // namespace kiln::bench
