#pragma once

#include "gui/editor/inspector/ValueSource.h"

namespace kiln {

class Workspace;

/// The fields and uniforms of a .material file.
class MaterialFileSource : public ValueSource {
public:
    MaterialFileSource(Workspace& workspace, Name file) : m_workspace(&workspace), m_file(file) {}

    /// The file's content is handed in, so that it is read once and not once for each field.
    void setContent(Record content) { m_content = std::move(content); }

    std::optional<Value> value(FieldKey key) const override;
    bool isChanged(FieldKey key) const override;
    void apply(const QString& label, FieldKey key, const Change& change) const override;

private:
    Workspace* m_workspace;
    Name m_file;
    Record m_content;
};

} // namespace kiln
