// The texts of scenes and logic, so that lupdate finds them.
QT_TRANSLATE_NOOP("Scene", "Gems: {}")
QT_TRANSLATE_NOOP("Scene", "Refills: {}")
QT_TRANSLATE_NOOP("Scene", "That was the last gem!|Click the terminal for more.")
QT_TRANSLATE_NOOP("Scene", "Rival forward")
QT_TRANSLATE_NOOP("Scene", "Rival back")
QT_TRANSLATE_NOOP("Scene", "Rival left")
QT_TRANSLATE_NOOP("Scene", "Rival right")
