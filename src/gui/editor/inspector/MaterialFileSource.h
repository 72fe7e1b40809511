#pragma once

#include "gui/editor/inspector/ValueSource.h"

namespace kiln {

/// The fields and uniforms of a .material file.
class MaterialFileSource : public ValueSource {
public:
    explicit MaterialFileSource(Name file) : m_file(file) {}

    /// The file's content is handed in, so that it is read once and not once for each field.
    void setContent(Record content) { m_content = std::move(content); }

    std::optional<Value> value(FieldKey key) const override;
    bool isChanged(FieldKey key) const override;
    Edits edits(FieldKey key, const Change& change) const override;

private:
    Name m_file;
    Record m_content;
};

} // namespace kiln
