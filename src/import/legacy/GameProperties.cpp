#include "import/legacy/GameProperties.h"

#include "import/legacy/ObjectType.h"

#include <bit>
#include <cmath>
#include <set>

namespace kiln::legacy {
namespace {

GameProperty readProperty(Struct object, Struct saved)
{
    enum { Bool, Int, Float, String, Timer = 5 };
    const int type = saved.integer("type");
    const int data = saved.integer("data");
    const auto decimal = std::bit_cast<float>(data);
    GameProperty property{saved.name(), data, type == Timer};
    if (type == Bool)
        property.value = data != 0;
    else if (type == Float || type == Timer)
        property.value = std::isfinite(decimal) ? decimal : 0.0f;
    else if (type == String)
        property.value = typeOf(object) == ObjectType::Text && property.name == "Text"
                             ? object.follow("data").text("str")
                             : saved.text("poin");
    return property;
}

} // namespace

std::vector<GameProperty> propertiesOf(Struct object)
{
    std::vector<GameProperty> all;
    std::set<std::string> names{""};
    for (const Struct saved : object.list("prop")) {
        if (names.insert(saved.name()).second)
            all.push_back(readProperty(object, saved));
    }
    return all;
}

std::optional<GameProperty> findProperty(Struct object, const std::string& name)
{
    for (const Struct saved : object.list("prop")) {
        if (saved.name() == name && !name.empty())
            return readProperty(object, saved);
    }
    return std::nullopt;
}

} // namespace kiln::legacy
