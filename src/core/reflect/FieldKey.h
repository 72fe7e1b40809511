#pragma once

#include "core/base/Name.h"

namespace kiln {

/// Names one value of an object or of a settings file, as the file spells it.
///
///     {"Light", "color"}     Light.color        a component's field
///     {"Light", {}}          Light = {}         the component itself
///     {"properties", "n"}    properties.n       a property
///     {"uniforms", "tint"}   uniforms.tint      a value for a shader
///     {{}, "name"}           name               a bare key
struct FieldKey {
    Name group;
    Name field;

    static FieldKey bare(Name name) { return {{}, name}; }
    static FieldKey component(Name type) { return {type, {}}; }
    static FieldKey property(Name name);
    static FieldKey uniform(Name name);

    bool isProperty() const;
    bool isUniform() const;
    bool isComponent() const { return field.empty(); }

    /// As written in a file, quoted where TOML needs that.
    std::string text() const;

    bool operator==(const FieldKey&) const = default;
};

} // namespace kiln
