#pragma once

#include "gui/editor/inspector/Binding.h"

#include <QCoreApplication>
#include <QWidget>

class QBoxLayout;

namespace kiln {

/// The controls for one bound value.
class FieldEditor : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(FieldEditor)

public:
    /// The editor that suits the field's type and hints.
    static FieldEditor* create(const Binding& binding);

    const Binding& binding() const { return m_binding; }

    /// Shows a value from Binding::value(). It edits nothing, and disturbs neither a drag nor typing.
    virtual void display(const Value& value) = 0;
    /// Whether it goes under its label, across the whole panel.
    virtual bool isWide() const { return false; }

protected:
    FieldEditor(Binding binding, Qt::Orientation orientation = Qt::Horizontal);

    QBoxLayout& box() const { return *m_box; }

    /// Makes each of the control's drags one undo step.
    template <class Control> void trackDrags(Control* control)
    {
        connect(control, &Control::dragStarted, this, &FieldEditor::beginDrag);
        connect(control, &Control::dragFinished, this, &FieldEditor::endDrag);
        connect(control, &Control::dragCancelled, this, &FieldEditor::cancelDrag);
    }

private:
    void beginDrag();
    void endDrag() const;
    void cancelDrag() const;

    Binding m_binding;
    QBoxLayout* m_box;
    Value m_beforeDrag;
};

} // namespace kiln
