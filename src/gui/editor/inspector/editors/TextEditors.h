#pragma once

#include "gui/editor/inspector/editors/FieldEditor.h"

// The editors that are typed into. Each applies its text when it loses the focus.

namespace kiln {

FieldEditor* makeLineEditor(const Binding& binding);
/// Several lines of logic text, with their errors beneath.
FieldEditor* makeLogicEditor(const Binding& binding);
/// Words such as tags, or files if the field names a kind of asset.
FieldEditor* makeListEditor(const Binding& binding);
/// Shows the field's default value, which cannot be changed, as a file spells it.
FieldEditor* makeRawEditor(const Binding& binding);
/// Shows a remark in place of the value.
FieldEditor* makeNoteEditor(const Binding& binding, const QString& text);

} // namespace kiln
