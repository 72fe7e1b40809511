#pragma once

class QAbstractItemView;
class QString;

namespace kiln {

/// Shows a text in the middle of a view while it has no rows. The view must have its model.
void addEmptyHint(QAbstractItemView& view, const QString& text);

} // namespace kiln
