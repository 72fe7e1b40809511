#pragma once

#include "core/base/Address.h"
#include "core/base/Text.h"
#include "core/draw/Quality.h"
#include "game/PlayOptions.h"
#include "tools/export/ExportOptions.h"

#include <CLI/CLI.hpp>
#include <glm/vec3.hpp>

// The kinds of value that commands take.

namespace kiln {

/// How an option's value is written and read. Kiln's own parsers are stricter than CLI11's, and ignore the locale.
template <class T> struct Syntax {
    const char* placeholder;
    const char* description;
    std::optional<T> (*parse)(std::string_view);
};

extern const Syntax<PixelSize> sizeSyntax;
extern const Syntax<glm::vec3> pointSyntax;
extern const Syntax<std::uint64_t> countSyntax;
extern const Syntax<Quality> qualitySyntax;
extern const Syntax<os::Platform> platformSyntax;
extern const Syntax<float> fovSyntax;
extern const Syntax<float> secondsSyntax;

template <class Target, class T>
void addValue(CLI::App& app, const std::string& name, Target& target, const Syntax<T>& syntax, const std::string& help)
{
    const auto store = [name, &target, &syntax](const std::string& text) {
        const std::optional<T> value = syntax.parse(text);
        if (!value)
            throw CLI::ValidationError(concat(name, " needs ", syntax.description, ", not '", text, "'"));
        const T& parsed = *value;
        target = parsed;
    };
    app.add_option_function<std::string>(name, store, help)->type_name(syntax.placeholder);
}

CLI::Option* addFile(CLI::App& app, const std::string& name, std::string& target, const std::string& help);
/// Refuses a name that would overwrite one of a project's own files, or that promises another kind of picture.
CLI::Option* addOutput(CLI::App& app, const std::string& name, std::string& target, const std::string& help);
CLI::Option* addAddress(CLI::App& app, const std::string& name, std::optional<std::string>& target, Address::Use use,
                        const std::string& help);
/// One that is required.
void addArgument(CLI::App& app, const std::string& name, std::string& target, const std::string& help);

} // namespace kiln
