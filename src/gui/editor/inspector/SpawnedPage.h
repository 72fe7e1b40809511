#pragma once

#include "core/scene/ObjectId.h"
#include "core/scene/Record.h"

#include <QWidget>

namespace kiln {

class FieldRow;
class PlaySession;
class Workspace;

/// The fields and properties of an object that only the running game has. Changes go to the game alone.
class SpawnedPage : public QWidget {
    Q_OBJECT

public:
    /// The game must have reported on the object. An empty id stands for the game-wide properties.
    SpawnedPage(Workspace& workspace, PlaySession& play, ObjectId object);

    ObjectId object() const { return m_object; }
    /// Whether it has a row for each of these values, and no other.
    bool fits(const Record& values) const;
    void refresh();

private:
    ObjectId m_object;
    Record m_shape;
    QList<FieldRow*> m_rows;
};

} // namespace kiln
