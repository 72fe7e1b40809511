#include "script/authoring/Skeleton.h"

#include "core/base/Text.h"
#include "core/reflect/TomlText.h"

namespace kiln::script {
namespace {

/// In each, "@" stands for a name or for the parts within.
struct Phrases {
    std::string_view file;
    std::string_view head;
    std::string_view sensor;
    std::string_view conjunction;
    std::string_view choice;
    std::string_view activate;
    std::string_view deactivate;
    std::string_view tail;
    std::string_view nothing;
};

// clang-format off
constexpr std::array<Phrases, 4> phrases{{
    {"import kiln\n@", "\n\ndef @(controller: kiln.Controller) -> None:\n", "controller.sensors[@].positive", " and ",
     "    if @:\n@    else:\n@", "        controller.activate(@)\n", "        controller.deactivate(@)\n", "",
     "        pass\n"},
    {"#include <kiln/module.hpp>\n\nusing namespace kiln::module;\n@", "\nKILN_CONTROLLER(@)(Controller& controller)\n{\n",
     "controller.sensor(@).positive", " && ", "    if (@) {\n@    } else {\n@    }\n", "        controller.activate(@);\n",
     "        controller.deactivate(@);\n", "}\n", ""},
    {"@import kiln.*;\n\npublic class @ {@}\n", "\n    public static void @(Controller controller) {\n",
     "controller.sensor(@).positive()", " && ", "        if (@) {\n@        } else {\n@        }\n",
     "            controller.activate(@);\n", "            controller.deactivate(@);\n", "    }\n", ""},
    {"using Kiln;\n\n@public static class @\n{@}\n@", "\n    public static void @(Controller controller)\n    {\n",
     "controller.Sensor(@).Positive", " && ", "        if (@)\n        {\n@        }\n        else\n        {\n@        }\n",
     "            controller.Activate(@);\n", "            controller.Deactivate(@);\n", "    }\n", ""},
}};
// clang-format on

std::string filledIn(std::string_view pattern, const StringList& parts)
{
    std::string text;
    std::size_t next = 0;
    for (const char each : pattern)
        text += each == '@' ? parts[next++] : std::string(1, each);
    return text;
}

std::string functionOf(const Phrases& words, const std::string& name, const Links& links)
{
    StringList tests;
    for (const std::string& sensor : links.sensors)
        tests.push_back(filledIn(words.sensor, {tomlString(sensor)}));
    const auto signals = [&](std::string_view pattern) {
        std::string lines(links.actuators.empty() ? words.nothing : "");
        for (const std::string& actuator : links.actuators)
            lines += filledIn(pattern, {tomlString(actuator)});
        return lines;
    };
    const std::string test = !tests.empty() ? join(tests, words.conjunction) : words.nothing.empty() ? "true" : "True";
    return concat(filledIn(words.head, {name}),
                  filledIn(words.choice, {test, signals(words.activate), signals(words.deactivate)}), words.tail);
}

} // namespace

std::string skeletonOf(LanguageKind language, const std::string& module, const std::map<std::string, Links>& functions)
{
    const Phrases& words = phrases[static_cast<std::size_t>(language)];
    std::string body;
    for (const auto& [name, links] : functions)
        body += functionOf(words, name, links);
    const std::size_t dot = module.rfind('.');
    const std::string package = dot == std::string::npos ? "" : module.substr(0, dot);
    const std::string type = module.substr(dot + 1);
    for (std::size_t at = 0; type == "Controller" && language >= LanguageKind::Java
                             && (at = body.find("(Controller", at)) != std::string::npos;)
        body.insert(++at, language == LanguageKind::Java ? "kiln." : "Kiln.");
    if (language == LanguageKind::Java)
        return filledIn(words.file, {package.empty() ? "" : concat("package ", package, ";\n\n"), type, body});
    if (language == LanguageKind::CSharp)
        return filledIn(words.file, {package.empty() ? "" : concat("namespace ", package, " {\n\n"), type, body,
                                     package.empty() ? "" : "\n}\n"});
    return filledIn(words.file, {body});
}

} // namespace kiln::script
