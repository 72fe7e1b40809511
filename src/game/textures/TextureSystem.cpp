#include "game/textures/TextureSystem.h"

#include "core/base/Text.h"
#include "core/textures/Canvas.h"
#include "game/SceneContext.h"
#include "game/materials/TextureLibrary.h"
#include "game/textures/TextureFile.h"
#include "game/textures/TextureSeat.h"

#include <charconv>

namespace kiln {
namespace {

Name savedTextureGroup(int index)
{
    return concat("texture_", index);
}

template <class T> const T* savedField(const Record& record, Name group, Name field)
{
    const Value* value = record.find({group, field});
    return value ? value->getIf<T>() : nullptr;
}

/// Runs of equal pixels, row after row: "ff0000ff*12 ffffffff".
std::string encodeRuns(const Canvas& canvas)
{
    constexpr std::string_view digits = "0123456789abcdef";
    const std::span<const std::uint8_t> bytes = canvas.image().pixels;
    std::string text;
    for (std::size_t first = 0, next = 0; first < bytes.size(); first = next) {
        const std::span<const std::uint8_t> pixel = bytes.subspan(first, 4);
        while (next < bytes.size() && std::ranges::equal(pixel, bytes.subspan(next, 4)))
            next += 4;
        for (const std::uint8_t level : pixel)
            text.append({digits[level / 16], digits[level % 16]});
        text += next - first > 4 ? concat('*', (next - first) / 4, ' ') : " ";
    }
    return text;
}

/// Stops at anything that encodeRuns() would not write, or that goes past `most` bytes.
std::vector<std::uint8_t> decodeRuns(std::string_view text, std::size_t most)
{
    constexpr std::size_t colorDigits = 8;
    std::vector<std::uint8_t> bytes;
    for (const std::string_view run : split(trim(text), ' ')) {
        std::uint32_t color = 0;
        const std::int64_t count = run.size() > colorDigits ? parseInteger(run.substr(colorDigits + 1)).value_or(0) : 1;
        if (run.size() < colorDigits || count < 1 || static_cast<std::size_t>(count) > (most - bytes.size()) / 4
            || std::from_chars(&run.front(), &run.front() + colorDigits, color, 16).ec != std::errc())
            break;
        const Canvas::Pixel pixel(color >> 24, color >> 16, color >> 8, color);
        for (std::int64_t index = 0; index < count; ++index)
            bytes.insert(bytes.end(), {pixel.r, pixel.g, pixel.b, pixel.a});
    }
    return bytes;
}

} // namespace

TextureSystem::TextureSystem(const SceneContext& context)
    : m_world(&context.world)
    , m_library(context.world.service<TextureSeat>().library)
{
    context.world.service<TextureSeat>().isInPlay = true;
}

void TextureSystem::save(const Object& object, Record& record) const
{
    if (object.slot() != m_world->first())
        return;
    int index = 0;
    for (const std::unique_ptr<TextureFile>& file : m_library->files()) {
        const Canvas* canvas = file->paintedCanvas();
        if (!canvas && file->cue == FlipBookCue())
            continue;
        const Name group = savedTextureGroup(index++);
        record.add({{group, "file"}, file->path()});
        if (canvas) {
            record.add({{group, "width"}, canvas->size().x});
            record.add({{group, "pixels"}, encodeRuns(*canvas)});
        } else {
            record.add({{group, "frame"}, file->cue.frame});
            record.add({{group, "plays"}, file->cue.plays});
            record.add({{group, "since"}, file->cue.since});
        }
    }
}

void TextureSystem::restore(const Object& /*object*/, const Record& record)
{
    static const Name firstGroup = savedTextureGroup(0);
    if (!record.hasGroup(firstGroup))
        return;
    for (int index = 0; const auto* path = savedField<std::string>(record, savedTextureGroup(index), "file"); ++index) {
        const Name group = savedTextureGroup(index);
        const auto* frame = savedField<std::int64_t>(record, group, "frame");
        const auto* plays = savedField<bool>(record, group, "plays");
        const auto* since = savedField<double>(record, group, "since");
        if (frame && plays && since)
            m_library->file(*path).cue = {static_cast<int>(*frame), *plays, *since};

        // A canvas that has been given another size since then starts afresh.
        const auto* width = savedField<std::int64_t>(record, group, "width");
        const auto* runs = savedField<std::string>(record, group, "pixels");
        const Result<Canvas*> canvas = width && runs ? m_library->canvas(*path) : Error();
        if (canvas && (*canvas)->size().x == *width) {
            Canvas& target = **canvas;
            static_cast<void>(target.write({0, 0}, target.size(), decodeRuns(*runs, target.image().pixels.size())));
        }
    }
}

} // namespace kiln
