#pragma once

#include "core/base/Name.h"

#include <QString>

namespace kiln {

/// "base_color" as "Base Color".
QString displayName(Name name);

} // namespace kiln
