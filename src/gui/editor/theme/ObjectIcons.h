#pragma once

#include "core/base/Name.h"

#include <QIcon>

namespace kiln {
class Record;
}

namespace kiln::theme {

/// The icon named as the component is, in lower case, or else a general one.
QIcon componentIcon(Name component);

/// For what an object mainly is: its kind of light or shape, or else its first component.
QIcon objectIcon(const Record& object);

} // namespace kiln::theme
