#pragma once

class QPainter;

namespace kiln {

class Card;

/// Paints what changes only with the node: not its sockets, its picture or its outline. The painter's origin is the
/// card's top left corner. Without `detail`, its only text is a large title.
void paintCard(QPainter& painter, const Card& card, bool detail);

} // namespace kiln
