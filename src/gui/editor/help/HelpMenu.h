#pragma once

class QMenu;
class QWidget;

namespace kiln {

/// The tutorial, the manual and the About boxes. The commands and what they open belong to `window`.
void fillHelpMenu(QMenu& menu, QWidget& window);

} // namespace kiln
