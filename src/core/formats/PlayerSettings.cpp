#include "core/formats/PlayerSettings.h"

#include "core/base/Diagnostics.h"
#include "core/base/Text.h"
#include "core/formats/toml/TomlValues.h"
#include "core/reflect/TomlText.h"

namespace kiln {

PlayerSettings PlayerSettings::parse(std::string_view text, const std::string& file, Diagnostics& diagnostics)
{
    const Result<toml::table> root = parseToml(text, file);
    if (!root) {
        diagnostics.warning(root.error());
        return {};
    }
    // `take` returns whether it could use the value.
    const auto read = [&](std::string_view name, const auto& take) {
        const toml::table none;
        for (const auto& [key, node] : (*root)[name].is_table() ? *(*root)[name].as_table() : none) {
            if (!take(std::string(key.str()), toValue(node))) {
                diagnostics.warning({{file, static_cast<int>(node.source().begin.line)},
                                     concat(name, '.', key.str(), " cannot be ", toValue(node).toml())});
            }
        }
    };

    PlayerSettings settings{(*root)["fullscreen"].value<bool>(), (*root)["language"].value_or(std::string())};
    read("volume", [&settings](const std::string& bus, const Value& value) {
        const double level = value.number().value_or(-1.0);
        return level >= 0.0 && level <= 1.0 && settings.volumes.emplace(bus, level).second;
    });
    read("input", [&settings](const std::string& action, const Value& value) {
        const auto* names = value.getIf<StringList>();
        const Result<std::vector<Control>> controls = names ? parseControls(*names) : Error{};
        return controls && settings.bindings.emplace(action, *controls).second;
    });
    read("values", [&settings](const std::string& name, const Value& value) {
        return settings.values.emplace(name, value).second;
    });
    return settings;
}

std::string PlayerSettings::text() const
{
    std::string text = "format = 1\n";
    if (fullscreen)
        text += concat("fullscreen = ", Value(*fullscreen).toml(), '\n');
    if (!language.empty())
        text += concat("language = ", tomlString(language), '\n');
    const auto write = [&text](std::string_view name, const auto& entries, const auto& valueOf) {
        if (!entries.empty())
            text += concat("\n[", name, "]\n");
        for (const auto& [key, each] : entries)
            text += concat(tomlKey(key), " = ", Value(valueOf(each)).toml(), '\n');
    };
    write("volume", volumes, std::identity());
    write("input", bindings, namesOf);
    write("values", values, std::identity());
    return text;
}

} // namespace kiln
