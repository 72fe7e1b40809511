#pragma once

#include "core/base/Result.h"
#include "core/scene/Record.h"

namespace kiln {

class Diagnostics;
struct TypeInfo;

/// A file that holds the fields of one reflected type: a .material or project.kiln.
/// A field named "window.width" is the key `width` of the table `window`. A material also has the table `uniforms`,
/// and a project the table `input`.
struct SettingsFile {
    const TypeInfo* type = nullptr;
    Record record;
    StringList footer; ///< Comments after the last key.

    /// Fails if the text is not TOML or has a newer format. Other faults are reported, and their text is kept.
    static Result<SettingsFile> parse(const TypeInfo& type, std::string_view text, const std::string& file,
                                      Diagnostics& diagnostics);

    /// Where a project keeps an action's controls, as a list of their names.
    static FieldKey actionKey(Name action) { return {"input", action}; }

    std::string canonicalText() const;

    /// As checkObjectValue(), for this file's keys.
    Result<Value> check(FieldKey key, const Value& value) const;

    /// Sets the fields that the file gives on an instance of its type.
    void applyTo(void* instance) const;
};

} // namespace kiln
