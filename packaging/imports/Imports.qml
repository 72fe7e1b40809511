// Qt's deployment tools copy the modules that this imports: all that a game's interface may use.
import QtQuick 2.15
import QtQuick.Controls 2.15
import QtQuick.Layouts 1.15
import QtQuick.Templates 2.15 as T
import QtQuick.Window 2.15

Item {}
