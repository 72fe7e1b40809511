#pragma once

#include "core/base/Result.h"

namespace kiln::net {

/// Whether a path that the host gives can lead only to the project's files or to Kiln's library.
bool staysInProject(std::string_view path);

/// For a file that the guest cannot do without.
Error outsideProject(std::string_view path);

} // namespace kiln::net
