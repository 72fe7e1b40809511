#include "core/graph/NodeKind.h"

#include "core/graph/kinds/NodeCatalogue.h"

#include <algorithm>

namespace kiln {

const FieldInfo* NodeKind::findOption(Name option) const
{
    const auto found = std::ranges::find(options, option, &FieldInfo::name);
    return found == options.end() ? nullptr : &*found;
}

std::span<const NodeKind> nodeKinds()
{
    static const std::vector<NodeKind> kinds = NodeCatalogue::build();
    return kinds;
}

const NodeKind* findNodeKind(Name name)
{
    const std::span<const NodeKind> kinds = nodeKinds();
    const auto found = std::ranges::find(kinds, name, &NodeKind::name);
    return found == kinds.end() ? nullptr : &*found;
}

const NodeSocket* findSocket(std::span<const NodeSocket> sockets, Name name)
{
    const auto found = std::ranges::find(sockets, name, &NodeSocket::name);
    return found == sockets.end() ? nullptr : &*found;
}

StringList socketNames(std::span<const NodeSocket> sockets)
{
    StringList names;
    for (const NodeSocket& socket : sockets)
        names.push_back(socket.name().text());
    return names;
}

} // namespace kiln
