#include "gui/editor/play/KeepChangesQuestion.h"

#include "gui/editor/play/PlaySession.h"
#include "gui/editor/widgets/dialogs/Dialogs.h"

namespace kiln {

bool settlePlayChanges(PlaySession& play, QWidget* window)
{
    if (!play.hasChanges())
        return true;
    const QString detail = play.offerSummary() + "\n\n" + PlaySession::tr("They will be lost otherwise.");
    const int answer = askUser(window, PlaySession::tr("Keep the changes made during play?"), detail.trimmed(),
                               {PlaySession::tr("Keep"), PlaySession::tr("Discard"), PlaySession::tr("Cancel")});
    if (answer == 0)
        play.keepChanges();
    else if (answer == 1)
        play.discardChanges();
    return !play.hasChanges();
}

} // namespace kiln
