#include "net/guest/HostPaths.h"

#include "core/base/Text.h"

namespace kiln::net {

bool staysInProject(std::string_view path)
{
    path.remove_prefix(path.starts_with("kiln:") ? 5 : 0);
    const std::string_view start = path.substr(0, path.find_first_of("/\\"));
    return !path.starts_with('/') && !path.starts_with('\\') && start.find(':') == std::string_view::npos
           && path.find("..") == std::string_view::npos;
}

Error outsideProject(std::string_view path)
{
    return {{}, concat("the host has named a file outside the project: ", path)};
}

} // namespace kiln::net
