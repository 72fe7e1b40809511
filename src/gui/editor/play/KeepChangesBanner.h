#pragma once

#include <QFrame>

namespace kiln {

class PlaySession;

/// Shows itself after a play in which something was changed, until the user keeps or discards that.
/// Of several changes, each has a box to tick.
class KeepChangesBanner : public QFrame {
    Q_OBJECT

public:
    explicit KeepChangesBanner(PlaySession& play, QWidget* parent = nullptr);
};

} // namespace kiln
