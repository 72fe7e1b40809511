#include "game/StateReport.h"

#include "core/base/Overloaded.h"
#include "core/base/Text.h"
#include "game/Game.h"

#include <nlohmann/json.hpp>

namespace kiln {
namespace {

using Json = nlohmann::ordered_json;

Json toJson(const Value& value)
{
    return std::visit(Overloaded{
                          [](bool flag) { return Json(flag); },
                          [](std::int64_t whole) { return Json(whole); },
                          [](double real) { return Json(real); },
                          [](const std::string& text) { return Json(text); },
                          [](const auto&) { return Json(); },
                      },
                      value.variant());
}

Json propertiesOf(Object object)
{
    const World& world = object.world();
    Json properties = Json::object();
    for (const Name name : world.propertyNames()) {
        if (const Value* value = world.findProperty(name)->find(object.slot()))
            properties[name.text()] = toJson(*value);
    }
    return properties;
}

Json toJson(Object object)
{
    const World& world = object.world();
    const glm::vec4 position = world.worldMatrix(object.slot())[3];
    return {{"id", object.id().text()},
            {"name", object.name()},
            {"parent", object.parent() ? Json(object.parent().id().text()) : Json()},
            {"position", {widen(position.x), widen(position.y), widen(position.z)}},
            {"properties", propertiesOf(object)}};
}

} // namespace

std::string stateReport(Game& game, const std::optional<FrameStats>& stats)
{
    Json report{{"tick", game.ticks()}};
    if (stats)
        report["stats"] = {{"draw_calls", stats->drawCalls}, {"programs_linked", stats->programsLinked}};
    report["game"] = propertiesOf(game.globals());
    for (const auto& scene : game.scenes().all())
        report["scenes"].push_back(scene->file());
    Json& objects = report["objects"] = Json::array();
    for (const auto& scene : game.scenes().all()) {
        World& world = scene->stage().world();
        for (Slot slot = world.first(); slot != noSlot; slot = world.next(slot))
            objects.push_back(toJson(world.at(slot)));
    }
    return report.dump(-1, ' ', false, Json::error_handler_t::replace) + '\n';
}

} // namespace kiln
