#include "import/legacy/assets/TextureSlots.h"

#include "core/base/Text.h"
#include "import/legacy/Conversion.h"
#include "import/legacy/ObjectType.h"
#include "import/legacy/assets/Assets.h"

namespace kiln::legacy {
namespace {

/// The fields of Kiln's material that a slot's image may be in.
StringList fieldsFedBy(Struct slot)
{
    constexpr std::pair<unsigned, const char*> influences[] = {
        {1, "base_color_texture"}, {2, "normal_texture"}, {64, "emission_texture"}};
    StringList fields;
    for (const auto& [bit, field] : influences) {
        if (slot.flag("mapto", bit))
            fields.emplace_back(field);
    }
    return fields;
}

std::string slotTablesOf(Struct material, Assets& assets)
{
    constexpr int slots = 18;
    constexpr int imageTexture = 8;
    std::string text;
    for (int index = 0; index < slots; ++index) {
        const Struct slot = material.follow("mtex", index);
        const Struct texture = slot.follow("tex");
        const Struct image = texture.follow("ima");
        if (texture.integer("type") != imageTexture || !image)
            continue;
        text += concat("\n[[materials.", Value(material.name()).toml(), "]]\nslot = ", index,
                       "\nname = ", Value(texture.name()).toml(), "\nimage = ", Value(image.name()).toml(),
                       "\npath = ", Value(assets.image(image)).toml(), "\nfields = ", Value(fieldsFedBy(slot)).toml(),
                       '\n');
    }
    return text;
}

} // namespace

std::string textureSlotTables(Conversion& conversion, Assets& assets)
{
    std::set<Struct> seen;
    std::map<std::string, Struct> materials; // Scripts know them by name alone.
    for (const Struct object : conversion.objects) {
        for (const Struct holder : {object, object.follow("data")}) {
            if (typeOf(object) != ObjectType::Mesh || !seen.insert(holder).second)
                continue;
            for (const Struct material : holder.pointers("mat", holder.integer("totcol")))
                materials.emplace(material.name(), material);
        }
    }
    std::string text;
    for (const auto& [name, material] : materials)
        text += slotTablesOf(material, assets);
    return text;
}

} // namespace kiln::legacy
