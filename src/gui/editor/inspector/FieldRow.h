#pragma once

#include "core/reflect/Value.h"

#include <QWidget>

class QLabel;
class QMimeData;
class QToolButton;

namespace kiln {

class FieldEditor;

/// A label, an editor and an arrow that resets the value. Its objectName() is the value's key.
class FieldRow : public QWidget {
    Q_OBJECT

public:
    /// `button` takes the arrow's place, for a value that has no default.
    explicit FieldRow(FieldEditor* editor, QToolButton* button = nullptr);

    /// For a row that offers a second way to a value that has its own row.
    void removeRevertArrow();
    /// Marks the label, and says why in its tooltip.
    void warn(const QString& why);
    /// Shows the row only while this is true, in place of the field's own condition.
    void setCondition(std::function<bool()> condition) { m_condition = std::move(condition); }

    /// It is hidden unless its label or its key has `filter` in it.
    void refresh(const QString& filter = {});

protected:
    void contextMenuEvent(QContextMenuEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    /// Whether the active object's value replaces its prefab's.
    bool isOverridden() const;
    /// Empty unless the data is one file of the project that suits the field.
    std::string suitablePath(const QMimeData& data) const;

    FieldEditor* m_editor;
    QLabel* m_label;
    QToolButton* m_revert = nullptr;
    std::function<bool()> m_condition;
    std::optional<Value> m_displayed;
};

} // namespace kiln
