#include "import/legacy/logic/PythonControllers.h"

#include "core/base/Text.h"
#include "import/legacy/Job.h"

#include <nlohmann/json.hpp>

namespace kiln::legacy {
namespace {

nlohmann::ordered_json argumentOf(Struct argument)
{
    enum { Int, Float, String, Bool, Choice, Vec2, Vec3, Vec4, Color3, Color4 };
    const int type = argument.integer("type");
    const std::vector<Struct> choices = type == Choice ? argument.list("enumval") : std::vector<Struct>();
    const auto chosen = static_cast<std::size_t>(argument.integer("itemval"));
    switch (type) {
    case Int: return argument.integer("intval");
    case Float: return widen(argument.number("floatval"));
    case String: return argument.text("strval");
    case Bool: return argument.integer("boolval") != 0;
    case Choice: return chosen < choices.size() ? choices[chosen].text("data") : "";
    default: break;
    }
    auto parts = nlohmann::ordered_json::array();
    for (int index = 0; index < (type == Vec2 ? 2 : type == Vec3 || type == Color3 ? 3 : 4); ++index)
        parts.push_back(widen(argument.number("vec", 0.0f, index)));
    return parts;
}

} // namespace

std::optional<BrickText> translatePython(const OldBrick& controller)
{
    const Scripts& scripts = controller.job.scripts;
    const Struct text = controller.data.follow("text");
    const std::string function(trim(controller.data.text("module")));
    const std::string module = function.substr(0, function.rfind('.'));
    const bool runsText = controller.data.integer("mode") == 0;
    if (runsText ? !text : function.empty()) {
        controller.converted("it has no script, so it needs no rule");
        return std::nullopt;
    }
    if (!runsText && (module == function || function.ends_with('.') || !scripts.hasModule(module))) {
        controller.leftOut("", concat("'", function, "' names no module that is in the file or beside it"));
        return std::nullopt;
    }
    BrickText brick =
        controller.make("Bge").given(runsText ? "script" : "function", runsText ? scripts.fileOf(text) : function);
    return brick.with("name", controller.brick.name() == "Python" ? "" : controller.brick.name())
        .with("first", controller.brick.flag("flag", 16));
}

std::optional<BrickText> translateComponent(Job& job, Struct object, Struct component)
{
    const std::string name = concat(component.text("module"), '.', component.name());
    const std::string part = concat("component '", name, "'");
    if (!job.scripts.hasModule(component.text("module")) || component.name().empty()) {
        job.conversion.report.leftOut(object.name(), part, "its module is neither in the file nor beside it");
        return std::nullopt;
    }
    nlohmann::ordered_json arguments;
    for (const Struct argument : component.list("properties"))
        arguments[argument.name()] = argumentOf(argument);
    job.conversion.report.converted(object.name(), part, "a Bge controller starts it");
    return BrickText(BrickKind::Controller, "Bge")
        .given("component", name)
        .with("args", arguments.empty() ? "" : arguments.dump());
}

} // namespace kiln::legacy
