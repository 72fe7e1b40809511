#pragma once

#include "gui/editor/inspector/editors/FieldEditor.h"

// The editors that pick one of some values.

namespace kiln {

FieldEditor* makeSwitchEditor(const Binding& binding);
FieldEditor* makeChoiceEditor(const Binding& binding);
/// Lists the project's files of the field's kind.
FieldEditor* makeAssetEditor(const Binding& binding);
/// Lists the animations in the object's model.
FieldEditor* makeClipEditor(const Binding& binding);
/// Whether that list has any. False while the model is loading.
bool hasClips(const Binding& binding);
/// A link that sets one value.
FieldEditor* makeLinkEditor(const Binding& binding, const QString& text, const Value& value);

} // namespace kiln
