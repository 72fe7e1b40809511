#pragma once

#include "gui/editor/widgets/Banner.h"

namespace kiln {

class Teamwork;

/// Says above the viewport what must not be missed: code waits to be trusted, or the host is out of reach or gone.
class TeamBanner : public Banner {
    Q_OBJECT

public:
    explicit TeamBanner(Teamwork& teamwork);

private:
    void refresh();

    Teamwork* m_teamwork;
    QPushButton* m_trust;
    QString m_dismissed;
};

} // namespace kiln
