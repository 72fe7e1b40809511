#pragma once

#include "core/glsl/ShaderParameter.h"
#include "gui/editor/inspector/ObjectSource.h"

#include <memory>

// The places where a shader's parameter has its value. Each gives values in the parameter's own type, and passes over
// one that does not fit, as drawing does.

namespace kiln {

/// The value in the parameter's type, if the shader would take it.
std::optional<Value> fitTo(const ShaderParameter& parameter, const Value& value);

/// Some objects' own `uniforms.NAME`.
class ObjectUniformSource : public ObjectSource {
public:
    /// With `inheritsFromFile`, an object that has no value shows that of its mesh's material file.
    ObjectUniformSource(Workspace& workspace, PlaySession& play, std::vector<ObjectId> objects,
                        ShaderParameter parameter, bool inheritsFromFile);

    void apply(const QString& label, FieldKey key, const Change& change) const override;

private:
    std::optional<Value> valueOrDefault(const Value* own, ObjectId id, FieldKey key) const override;
    std::optional<Value> valueInFileOf(ObjectId id) const;

    ShaderParameter m_parameter;
    bool m_inheritsFromFile;
};

/// A material file's `[uniforms]`.
class FileUniformSource : public ValueSource {
public:
    FileUniformSource(std::shared_ptr<const ValueSource> file, ShaderParameter parameter);

    std::optional<Value> value(FieldKey key) const override;
    bool isChanged(FieldKey key) const override { return m_file->value(key).has_value(); }
    void apply(const QString& label, FieldKey key, const Change& change) const override;

private:
    std::shared_ptr<const ValueSource> m_file;
    ShaderParameter m_parameter;
};

} // namespace kiln
