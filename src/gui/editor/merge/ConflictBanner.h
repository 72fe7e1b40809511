#pragma once

#include <QFrame>

namespace kiln {

class Workspace;

class ConflictBanner : public QFrame {
public:
    explicit ConflictBanner(Workspace& /*workspace*/) { hide(); }
};

} // namespace kiln
