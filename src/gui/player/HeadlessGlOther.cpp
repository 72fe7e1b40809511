#include "gui/player/HeadlessGl.h"

#include <QVariant>

namespace kiln {

/// Qt's usual platform makes a context without showing a window.
QVariant HeadlessGl::choosePlatform()
{
    return {};
}

} // namespace kiln
