#include "import/legacy/scenes/Texts.h"

#include "import/legacy/GameProperties.h"
#include "import/legacy/Job.h"
#include "import/legacy/Numbers.h"

namespace kiln::legacy {
namespace {

void addWords(Struct object, const std::string& fixed, float size, Record& record)
{
    const std::optional<GameProperty> property = findProperty(object, "Text");
    setField(record, "Text", "text", property ? "{}" : fixed);
    if (property) {
        setField(record, "Text", "property", "Text");
        setField(record, "Text", "decimals", property->value.getIf<double>() ? 6 : 0);
    }
    setField(record, "Text", "size", size);
    setField(record, "Text", "align", "left"); // Whatever Blender showed.
    setField(record, "Text", "baseline", true);
    setField(record, "Text", "visible", !object.flag("restrictflag", 4));
}

} // namespace

void addText(Job& job, Struct object, glm::vec4 color, Record& record)
{
    // Kiln's own font is bold, and so wider than Blender's.
    constexpr float ownFontScale = 0.85f;
    const Struct curve = object.follow("data");
    const std::string font = job.assets.font(curve.follow("vfont"));
    addWords(object, curve.text("str"), curve.number("fsize", 1.0f) * (font.empty() ? ownFontScale : 1.0f), record);
    setField(record, "Text", "font", font);
    setField(record, "Text", "color", glm::vec4(job.assets.linear(color), color.a));
}

bool isBitmapText(Struct object)
{
    constexpr unsigned textMaterial = 64;
    constexpr unsigned textFace = 16384; // Before 2.60.
    const Struct mesh = object.follow("data");
    if (mesh.type() != "Mesh" || !findProperty(object, "Text"))
        return false;
    const auto showsText = [](Struct material) { return material.part("game").flag("flag", textMaterial); };
    return mesh.file().isBefore(260) ? mesh.follow("mtface").flag("mode", textFace)
                                     : std::ranges::any_of(mesh.pointers("mat", mesh.integer("totcol")), showsText);
}

void addBitmapText(Conversion& conversion, Struct object, const ModelFile& model, Record& record)
{
    if (!isBitmapText(object) || model.bounds.empty())
        return;
    const glm::vec3 size = model.bounds.max - model.bounds.min;
    addWords(object, {}, std::max(size.y, size.z), record);
    setField(record, "Mesh", "visible", false);
    conversion.report.approximated(object.name(), "bitmap text",
                                   "it is a Text in Kiln's own font, in the object's XY plane");
}

} // namespace kiln::legacy
