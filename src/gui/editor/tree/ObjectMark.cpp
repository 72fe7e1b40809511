#include "gui/editor/tree/ObjectMark.h"

#include "gui/editor/QtText.h"
#include "gui/editor/theme/Theme.h"

#include <QObject>

namespace kiln {

QIcon changeIcon(Change::Kind kind)
{
    switch (kind) {
    case Change::Kind::Added: return theme::icon("git-added", theme::playing);
    case Change::Kind::Removed: return theme::icon("git-removed", theme::error);
    case Change::Kind::Changed: break;
    }
    return theme::icon("git-changed", theme::accent);
}

QString markToolTip(const Change& change)
{
    constexpr std::size_t mostDetails = 6;
    constexpr int longestDetail = 160;
    QString text = QObject::tr("Since the last commit: %1").arg(toQt(change.summary));
    for (const std::string& detail : std::span(change.details).first(std::min(change.details.size(), mostDetails)))
        text += '\n' + toQt(detail).left(longestDetail);
    return change.details.size() > mostDetails ? text + "\n…" : text;
}

} // namespace kiln
